luofang_tests(KIND CORE USES training_qt)
