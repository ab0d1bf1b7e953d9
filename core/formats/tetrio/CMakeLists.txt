luofang_part(tetrio KIND STANDARD USES foreign)
