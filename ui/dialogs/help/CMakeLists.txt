luofang_part(help KIND WIDGETS USES board)
