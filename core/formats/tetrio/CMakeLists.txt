luofang_part(tetrio KIND STANDARD USES foreign)
luofang_exact_arithmetic(tetrio)
