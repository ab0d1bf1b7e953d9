luofang_part(bot KIND STANDARD USES game)
