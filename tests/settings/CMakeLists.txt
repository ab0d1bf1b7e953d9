luofang_tests(KIND WIDGETS USES settings)
