luofang_part(rules KIND STANDARD USES base field)
