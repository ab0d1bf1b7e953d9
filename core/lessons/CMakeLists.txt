luofang_part(lessons KIND CORE USES coach control fumen store)
