luofang_tests(KIND CORE USES book_qt coach import)
