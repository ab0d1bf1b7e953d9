luofang_part(theme KIND WIDGETS USES store)
