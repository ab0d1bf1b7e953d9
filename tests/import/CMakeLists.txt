luofang_tests(KIND CORE USES store)
add_dependencies(imported_games_test luofang-cli)
