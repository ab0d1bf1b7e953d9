luofang_tests(KIND WIDGETS USES window)
