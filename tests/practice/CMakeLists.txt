luofang_tests(KIND WIDGETS USES learn)
