include_directories(../coach)
luofang_tests(KIND WIDGETS USES review)
