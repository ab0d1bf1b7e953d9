luofang_tests(KIND CORE)
