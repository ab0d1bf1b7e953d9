luofang_tests(KIND CORE USES match_qt engine_qt mock_bots)
add_dependencies(bot_commands_test luofang-cli)
add_dependencies(match_test luofang-cli)
