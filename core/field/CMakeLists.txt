luofang_part(field KIND STANDARD)
