luofang_tests(KIND CORE USES engine formats)
if(NOT MSVC)
    # Its plain search visits millions of positions.
    target_compile_options(generator_test PRIVATE $<$<CONFIG:Dev>:-O1>)
    set_target_properties(generator_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
