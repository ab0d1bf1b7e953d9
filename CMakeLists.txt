cmake_minimum_required(VERSION 3.22)
project(Luofang VERSION 1.0.0 DESCRIPTION "A falling-block game with a coach" LANGUAGES CXX)

option(LUOFANG_TESTS "Build the tests, benchmarks and development tools" OFF)

include(GNUInstallDirs)
include(cmake/compiler.cmake)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Sql Multimedia WebSockets LinguistTools)

include(cmake/parts.cmake)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

if(LUOFANG_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/install.cmake)
