luofang_tests(KIND WIDGETS USES practice)
