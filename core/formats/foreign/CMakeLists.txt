luofang_part(foreign KIND STANDARD USES base field)
