luofang_part(control KIND CORE USES game)
