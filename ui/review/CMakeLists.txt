luofang_part(review KIND WIDGETS USES board analysis)
