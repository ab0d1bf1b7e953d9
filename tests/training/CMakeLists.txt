luofang_tests(KIND CORE USES lessons)
