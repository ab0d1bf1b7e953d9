# Qt Test's own target would put the build folder's path on every command line, and so defeat the
# compiler cache.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

luofang_part(test_support KIND CORE USES formats Qt6::Sql Qt6::Test)
set_source_files_properties(test_paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "LUOFANG_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";LUOFANG_BIN_DIR=\"${PROJECT_BINARY_DIR}/bin\"")

add_library(luofang_plain_clone OBJECT start/plain_clone.cpp)

add_library(luofang_own_home OBJECT start/own_home.cpp)
luofang_set_kind(luofang_own_home CORE)
