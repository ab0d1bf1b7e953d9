luofang_tests(KIND WIDGETS USES records)
