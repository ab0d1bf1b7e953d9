luofang_part(records KIND WIDGETS USES kit text)
