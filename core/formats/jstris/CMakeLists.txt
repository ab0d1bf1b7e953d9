luofang_part(jstris KIND STANDARD USES foreign)
