luofang_part(coach KIND STANDARD USES bot)
