include_directories(../coach ../practice)
luofang_tests(KIND WIDGETS USES review)
