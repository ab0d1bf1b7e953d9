luofang_tests(KIND CORE)
target_compile_definitions(translations_test PRIVATE
    LUOFANG_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" LUOFANG_DATA_TEXTS="${LUOFANG_DATA_TEXTS}")
