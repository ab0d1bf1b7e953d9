luofang_tests(KIND CORE)
add_dependencies(command_line_test luofang luofang-cli)
add_dependencies(shared_cases_test luofang-cli)
