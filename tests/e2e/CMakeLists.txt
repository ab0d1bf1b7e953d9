# desktop_test drives the real programs under an X server, with this machine's own tools.
if(WIN32 OR CMAKE_CROSSCOMPILING)
    luofang_tests(KIND WIDGETS USES window WITHOUT desktop_test)
else()
    luofang_tests(KIND WIDGETS USES window)
    add_dependencies(desktop_test luofang luofang-cli)
endif()
