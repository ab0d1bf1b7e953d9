luofang_part(jstris KIND STANDARD USES foreign)
luofang_exact_arithmetic(jstris)
