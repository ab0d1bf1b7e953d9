luofang_tests(KIND CORE USES profile_qt)
add_dependencies(stats_command_test luofang-cli)
