luofang_tests(KIND WIDGETS USES window)
# A mode that no code knows of.
qt_add_resources(stages_test modes PREFIX / FILES modes/puddle.json OPTIONS --no-compress)
if(Qt6_VERSION VERSION_LESS 6.5 AND UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(system_scheme_test PRIVATE Qt6::DBus)
endif()
