luofang_tests(KIND WIDGETS USES audio)
