luofang_part(lessons KIND CORE USES coach fumen)
