# It runs lupdate, which a Windows program under Wine cannot wait for.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    luofang_tests(KIND CORE WITHOUT translations_test)
    return()
endif()
luofang_tests(KIND CORE)
target_compile_definitions(translations_test PRIVATE
    LUOFANG_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" LUOFANG_DATA_TEXTS="${LUOFANG_DATA_TEXTS}")
