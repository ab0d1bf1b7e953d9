luofang_tests(KIND CORE USES analysis)
add_dependencies(coach_commands_test luofang-cli)
