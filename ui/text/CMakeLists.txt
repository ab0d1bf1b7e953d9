luofang_part(text KIND WIDGETS USES store)
