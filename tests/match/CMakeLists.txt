luofang_tests(KIND CORE USES seats mock_bots)
add_dependencies(bot_commands_test luofang-cli)
