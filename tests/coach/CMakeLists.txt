luofang_tests(KIND CORE USES training_qt engine_qt)
add_dependencies(coach_commands_test luofang-cli)
add_dependencies(people_test luofang-cli)
