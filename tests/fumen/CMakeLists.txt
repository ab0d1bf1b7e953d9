luofang_tests(KIND CORE USES fumen)
add_dependencies(fumen_test luofang-cli)
