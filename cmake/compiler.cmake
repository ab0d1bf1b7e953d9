# The language, warnings and build-speed helpers for every target.

option(LUOFANG_WERROR "Treat warnings as errors" OFF)
option(LUOFANG_PCH "Use precompiled headers" ON)
set(LUOFANG_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# The moc of Qt 6.4 cannot parse parts of libstdc++; these keep it out of them.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CHRONO -D_GLIBCXX_CONCEPTS)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj /Zc:preprocessor $<$<BOOL:${LUOFANG_WERROR}>:/WX>)
else()
    # One code model for all targets lets libraries and programs share a precompiled header.
    # A fused multiply-add rounds once where the two steps round twice, and only some processors have
    # it. Without it, an import or a review comes out the same on all.
    add_compile_options(-fPIC -ffp-contract=off -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
        $<$<BOOL:${LUOFANG_WERROR}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
        # Both are false alarms: the first takes joined sources for headers, and the second misreads
        # optimised std::optional.
        add_compile_options(-Wno-subobject-linkage -Wno-maybe-uninitialized)
    endif()
    if(LUOFANG_SANITIZE)
        add_compile_options(-fsanitize=${LUOFANG_SANITIZE} -fno-sanitize-recover=all
            -fno-omit-frame-pointer)
        add_link_options(-fsanitize=${LUOFANG_SANITIZE})
    endif()
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
    # As much stack as Linux gives, for the searches.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC cannot align the stack for AVX on Windows (its bug 54412), yet spills as if it had. And a
    # part that is compiled as one unit has more sections than a plain object file holds.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
endif()

find_program(LUOFANG_CCACHE ccache)
if(LUOFANG_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${LUOFANG_CCACHE})
endif()

find_program(LUOFANG_MOLD mold)
if(LUOFANG_MOLD AND LUOFANG_TESTS AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()

# MinGW's own linker takes up to a minute for each test. Debian's GCC for it ignores -fuse-ld, so lld
# stands in for the program that would call the linker.
find_program(LUOFANG_LLD ld.lld)
if(LUOFANG_LLD AND LUOFANG_TESTS AND MINGW AND CMAKE_CROSSCOMPILING)
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/linker/collect2
        CONTENT "#!/bin/sh\nexec '${LUOFANG_LLD}' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    add_link_options(-B${PROJECT_BINARY_DIR}/linker)
endif()
