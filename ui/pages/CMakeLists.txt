luofang_part(pages KIND WIDGETS USES board input audio coach fumen seats)
