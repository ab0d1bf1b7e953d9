luofang_part(pages KIND WIDGETS USES board input audio analysis seats)
