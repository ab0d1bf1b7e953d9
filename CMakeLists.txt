cmake_minimum_required(VERSION 3.22)
project(Luofang VERSION 1.0.0 DESCRIPTION "A falling-block game with a coach" LANGUAGES CXX)

option(LUOFANG_TESTS "Build the tests, benchmarks and development tools" OFF)

include(GNUInstallDirs)
# Where the modules and the licences are installed. On Windows the programs have a folder to themselves.
if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
    set(LUOFANG_MODULE_DIR .)
    set(LUOFANG_LICENCE_DIR licences)
else()
    set(LUOFANG_MODULE_DIR ${CMAKE_INSTALL_LIBDIR}/luofang/modules)
    set(LUOFANG_LICENCE_DIR ${CMAKE_INSTALL_DATADIR}/luofang)
endif()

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

# The programs carry their data inside them, so they work from any prefix.
install(TARGETS luofang luofang-cli)
if(WIN32)
    include(cmake/windows/install.cmake)
elseif(NOT APPLE)
    include(cmake/install.cmake)
endif()
