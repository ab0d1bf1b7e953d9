file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
luofang_program(luofang-tune KIND CORE SOURCES ${sources} USES engine formats Threads::Threads)
if(NOT MSVC)
    # Training needs no exact arithmetic, and runs several times faster in vectors.
    set_source_files_properties(learner.cpp PROPERTIES COMPILE_OPTIONS "-O3;-ffast-math"
        SKIP_PRECOMPILE_HEADERS ON)
endif()
