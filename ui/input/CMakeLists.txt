luofang_part(input KIND WIDGETS USES store control)
