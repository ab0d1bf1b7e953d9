luofang_part(fumen KIND CORE USES formats)
