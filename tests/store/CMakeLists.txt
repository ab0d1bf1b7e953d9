luofang_tests(KIND CORE USES store)
add_dependencies(history_test luofang-cli)
