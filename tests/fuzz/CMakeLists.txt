option(LUOFANG_FUZZ "Link luofang-fuzz against libFuzzer; tests/fuzz/run sets this" OFF)

add_library(luofang_fuzz_targets STATIC fuzz_targets.cpp room_targets.cpp fuzz_entry.cpp)
# The entry needs libFuzzer, so it must stay an object of its own that the tests leave out.
set_target_properties(luofang_fuzz_targets PROPERTIES UNITY_BUILD OFF)
luofang_set_kind(luofang_fuzz_targets CORE)
luofang_use(luofang_fuzz_targets test_support book_qt fumen import tbp store net_qt)

luofang_tests(KIND CORE USES fuzz_targets)

if(LUOFANG_FUZZ)
    luofang_program(luofang-fuzz KIND CORE SOURCES ${PROJECT_BINARY_DIR}/empty.cpp USES fuzz_targets)
    target_link_options(luofang-fuzz PRIVATE -fsanitize=fuzzer)
endif()
