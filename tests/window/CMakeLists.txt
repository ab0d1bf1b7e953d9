luofang_tests(KIND WIDGETS USES window)
# A mode that no code knows of.
qt_add_resources(stages_test modes PREFIX / FILES modes/puddle.json OPTIONS --no-compress)
