luofang_part(kit KIND WIDGETS USES store typeface)
