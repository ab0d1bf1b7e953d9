luofang_part(options KIND CORE USES formats)
