find_package(Qt6 REQUIRED COMPONENTS Test)

set(timeout 600)
if(CMAKE_CROSSCOMPILING)
    set(timeout 3000)
    set(patience QTEST_FUNCTION_TIMEOUT=${timeout}000)
endif()

set(platform QT_QPA_PLATFORM=offscreen)
if(WIN32)
    # Off the screen Windows has no fonts. Wine passes Qt's variables on only with its own prefix.
    set(platform QT_FORCE_STDERR_LOGGING=1 WINEQT_FORCE_STDERR_LOGGING=1)
endif()

# luofang_tests(KIND <kind> USES <parts>... [WITHOUT <tests>...]) makes a Qt Test program of each
# *_test.cpp in the calling folder. They run without a display, except on Windows.
function(luofang_tests)
    cmake_parse_arguments(TESTS "" "KIND" "USES;WITHOUT" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        if(name IN_LIST TESTS_WITHOUT)
            message(STATUS "Leaving out ${name}")
            continue()
        endif()
        luofang_program(${name} KIND ${TESTS_KIND} SOURCES ${source} USES test_support ${TESTS_USES})
        target_link_libraries(${name} PRIVATE luofang_own_home)
        set_target_properties(${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        if(LUOFANG_SANITIZE STREQUAL "thread")
            target_link_libraries(${name} PRIVATE luofang_plain_clone)
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set(environment LC_ALL=C.UTF-8 LANGUAGE=en LUOFANG_NETWORK=loopback ${platform} ${patience}
            XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/${name}_config)
        set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout} ENVIRONMENT "${environment}"
            LABELS ${TESTS_KIND})
        if(WIN32 AND TESTS_KIND STREQUAL "WIDGETS")
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK keyboard_focus)
        endif()
    endforeach()
endfunction()

add_subdirectory(support)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER folders EXCLUDE REGEX "/support/CMakeLists.txt$")
# The benchmarks and tools are for the machine that develops the game.
if(WIN32 OR CMAKE_CROSSCOMPILING)
    list(FILTER folders EXCLUDE REGEX "/bench/CMakeLists.txt$")
else()
    list(APPEND folders ${PROJECT_SOURCE_DIR}/tools/CMakeLists.txt)
endif()
foreach(folder ${folders})
    cmake_path(GET folder PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE place)
    add_subdirectory(${folder} ${PROJECT_BINARY_DIR}/${place})
endforeach()
