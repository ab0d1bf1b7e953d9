# A part is a static library: one folder, or one half of a folder that has both plain C++ and Qt in
# it. It may include only the parts that it USES and those that they use, which .ci/layers.py proves
# from the list that is written here.
#
# Each target is of one KIND, which says how much of Qt it may use and picks its precompiled header:
# STANDARD (none), CORE (Qt Core) or WIDGETS.

set(LUOFANG_QT_STANDARD "")
set(LUOFANG_QT_CORE Qt6::Core)
set(LUOFANG_QT_WIDGETS Qt6::Widgets)

set(LUOFANG_PART_LIST ${PROJECT_BINARY_DIR}/parts.tsv)
file(WRITE ${LUOFANG_PART_LIST} "")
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
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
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

# luofang_part(<name> KIND <kind> [FOLDER <path>] [FILES <stems>...] USES <parts and libraries>...)
# builds those files of the folder, which is the calling one by default. Without FILES it takes all
# that no earlier part of the folder took.
function(luofang_part name)
    cmake_parse_arguments(PART "" "KIND;FOLDER" "FILES;USES" ${ARGN})
    if(NOT PART_FOLDER)
        set(PART_FOLDER ${CMAKE_CURRENT_SOURCE_DIR})
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${PART_FOLDER}/*.cpp ${PART_FOLDER}/*.h)
    if(PART_FILES)
        list(JOIN PART_FILES "|" stems)
        list(FILTER sources INCLUDE REGEX "/(${stems})[.][a-z]+$")
        set(taken_sources ${taken_sources} ${sources} PARENT_SCOPE)
    else()
        list(REMOVE_ITEM sources "" ${taken_sources})
    endif()
    file(APPEND ${LUOFANG_PART_LIST} "${name}\t${PART_KIND}\t${PART_USES}\t${sources}\n")

    if(NOT sources MATCHES "[.]cpp")
        list(APPEND sources ${PROJECT_BINARY_DIR}/empty.cpp)
    endif()
    add_library(luofang_${name} STATIC ${sources})
    luofang_set_kind(luofang_${name} ${PART_KIND})
    luofang_use(luofang_${name} ${PART_USES})
endfunction()

# Lets an interface library stand for this part too.
function(luofang_gather group part)
    target_link_libraries(luofang_${group} INTERFACE luofang_${part})
    file(APPEND ${LUOFANG_PART_LIST} "${group}\tWIDGETS\t${part}\t\n")
endfunction()

# Builds each folder in the calling one.
function(luofang_folders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# luofang_program(<name> KIND <kind> SOURCES <files>... USES <parts and libraries>...)
function(luofang_program name)
    cmake_parse_arguments(PROGRAM "" "KIND" "SOURCES;USES" ${ARGN})
    add_executable(${name} ${PROGRAM_SOURCES})
    file(APPEND ${LUOFANG_PART_LIST} "${name}\t${PROGRAM_KIND}\t${PROGRAM_USES}\t${PROGRAM_SOURCES}\n")
    luofang_set_kind(${name} ${PROGRAM_KIND})
    luofang_use(${name} ${PROGRAM_USES})
    # Tests start programs by their plain names, and qemu does not follow them there.
    if(LUOFANG_TESTS AND CMAKE_CROSSCOMPILING_EMULATOR AND UNIX)
        list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
        set_target_properties(${name} PROPERTIES SUFFIX .emulated)
        target_link_libraries(${name} PRIVATE luofang_plain_clone)
        file(GENERATE OUTPUT $<TARGET_FILE_DIR:${name}>/${name}
            CONTENT "#!/bin/sh\nexec '${emulator}' \"$0.emulated\" \"$@\"\n"
            FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    endif()
endfunction()

# luofang_module(<name> FOR <part> SOURCES <files>... USES <libraries>...)
# Libraries that would slow the launch stay in modules, which are loaded when first needed. One is
# found beside the program, or from there in the library folder of whatever prefix both were
# installed to.
function(luofang_module name)
    cmake_parse_arguments(MODULE "" "FOR" "SOURCES;USES" ${ARGN})
    add_library(${name} MODULE ${MODULE_SOURCES})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE ${MODULE_USES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${name} LIBRARY DESTINATION ${LUOFANG_MODULE_DIR})
    if(WIN32)
        # MinGW would put "lib" before the name, and Qt does not look for that.
        set_target_properties(${name} PROPERTIES PREFIX "")
    endif()
    add_dependencies(luofang_${MODULE_FOR} ${name})
    set_target_properties(luofang_${MODULE_FOR} PROPERTIES OPTIMIZE_DEPENDENCIES OFF)
endfunction()
