luofang_tests(KIND CORE USES control)
