luofang_part(records KIND WIDGETS USES theme store)
