luofang_tests(KIND CORE USES book_qt fumen import)
add_dependencies(openers_command_test luofang-cli)
