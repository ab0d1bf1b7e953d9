find_package(Qt6 REQUIRED COMPONENTS Test)

# luofang_tests(KIND <kind> USES <parts>...) makes a Qt Test program of each *_test.cpp in the
# calling folder. They run without a display, and with folders of their own for the user's data.
function(luofang_tests)
    cmake_parse_arguments(TESTS "" "KIND" "USES" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        luofang_program(${name} KIND ${TESTS_KIND} SOURCES ${source} USES test_support ${TESTS_USES})
        set_target_properties(${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        if(LUOFANG_SANITIZE STREQUAL "thread")
            target_link_libraries(${name} PRIVATE luofang_plain_clone)
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set(home ${CMAKE_CURRENT_BINARY_DIR}/${name}_home)
        set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en LUOFANG_NETWORK=loopback
            XDG_CONFIG_HOME=${home}/config XDG_DATA_HOME=${home}/data)
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
    endforeach()
endfunction()

add_subdirectory(support)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER folders EXCLUDE REGEX "/support/CMakeLists.txt$")
foreach(folder ${folders})
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

if(EXISTS ${PROJECT_SOURCE_DIR}/tools/CMakeLists.txt)
    add_subdirectory(${PROJECT_SOURCE_DIR}/tools ${PROJECT_BINARY_DIR}/tools)
endif()
