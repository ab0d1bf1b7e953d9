luofang_part(review KIND WIDGETS USES board input analysis fumen)
