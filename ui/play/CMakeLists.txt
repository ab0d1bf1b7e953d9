luofang_part(play KIND WIDGETS USES board audio seats)
