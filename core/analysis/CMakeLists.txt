luofang_part(analysis KIND CORE USES coach formats)
