luofang_tests(KIND WIDGETS USES review)
