luofang_part(rules KIND STANDARD USES field)
