luofang_tests(KIND WIDGETS USES window)
add_dependencies(desktop_test luofang luofang-cli)
