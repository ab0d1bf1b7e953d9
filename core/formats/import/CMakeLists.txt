luofang_part(import KIND CORE USES formats jstris tetrio)
