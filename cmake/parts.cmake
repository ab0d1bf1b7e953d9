# A part is one folder built as one static library. It sees only the headers of the parts that it
# USES, so an include that points the wrong way does not compile.
#
# Each target is of one KIND, which says how much of Qt it may use and picks its precompiled header:
# STANDARD (none), CORE (Qt Core) or WIDGETS.

set(LUOFANG_QT_STANDARD "")
set(LUOFANG_QT_CORE Qt6::Core)
set(LUOFANG_QT_WIDGETS Qt6::Widgets)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
if(LUOFANG_PCH)
    foreach(kind CORE WIDGETS)
        string(TOLOWER ${kind} name)
        add_library(luofang_pch_${kind} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
        target_link_libraries(luofang_pch_${kind} PRIVATE ${LUOFANG_QT_${kind}})
        # Naming the header in angle brackets keeps the checkout's path out of the compiler cache.
        target_include_directories(luofang_pch_${kind} PRIVATE ${PROJECT_SOURCE_DIR}/cmake)
        target_precompile_headers(luofang_pch_${kind} PRIVATE <precompiled_${name}.h>)
    endforeach()
endif()

function(luofang_set_kind target kind)
    if(kind STREQUAL "STANDARD")
        # Searches and replays are too slow to test unoptimised.
        if(NOT MSVC)
            target_compile_options(${target} PRIVATE $<$<CONFIG:Dev>:-O2>)
        endif()
        return()
    endif()
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PUBLIC ${LUOFANG_QT_${kind}})
    if(LUOFANG_PCH)
        target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake)
        target_precompile_headers(${target} REUSE_FROM luofang_pch_${kind})
    endif()
endfunction()

# Links parts by their short names, and other libraries by their full ones.
function(luofang_use target)
    list(TRANSFORM ARGN PREPEND luofang_ REGEX "^[a-z_]+$")
    target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

# luofang_part(<name> KIND <kind> USES <parts and libraries>...) builds the calling folder.
function(luofang_part name)
    cmake_parse_arguments(PART "" "KIND" "USES" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    if(NOT sources MATCHES "[.]cpp")
        list(APPEND sources ${PROJECT_BINARY_DIR}/empty.cpp)
    endif()
    add_library(luofang_${name} STATIC ${sources})
    target_include_directories(luofang_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    luofang_set_kind(luofang_${name} ${PART_KIND})
    luofang_use(luofang_${name} ${PART_USES})
endfunction()

# luofang_program(<name> KIND <kind> SOURCES <files>... USES <parts and libraries>...)
function(luofang_program name)
    cmake_parse_arguments(PROGRAM "" "KIND" "SOURCES;USES" ${ARGN})
    add_executable(${name} ${PROGRAM_SOURCES})
    luofang_set_kind(${name} ${PROGRAM_KIND})
    luofang_use(${name} ${PROGRAM_USES})
endfunction()
