luofang_part(analysis KIND CORE USES coach fumen store)
