luofang_part(input KIND WIDGETS USES store match_qt)

# SDL is loaded at run time, so only its headers are needed here.
option(LUOFANG_GAMEPADS "Support gamepads, if SDL2's headers are found" ON)
if(LUOFANG_GAMEPADS)
    find_package(SDL2 CONFIG QUIET)
endif()
if(SDL2_FOUND)
    set_source_files_properties(pad_driver.cpp PROPERTIES COMPILE_DEFINITIONS LUOFANG_SDL
        INCLUDE_DIRECTORIES "${SDL2_INCLUDE_DIRS}")
else()
    message(STATUS "Building without gamepads")
endif()

# Qt's X11 platform loads both libraries anyway.
find_path(LUOFANG_XCB_HEADERS xcb/xcb.h)
find_path(LUOFANG_XKBCOMMON_HEADERS xkbcommon/xkbcommon.h)
find_library(LUOFANG_XCB xcb)
find_library(LUOFANG_XKBCOMMON xkbcommon)
if(LUOFANG_XCB_HEADERS AND LUOFANG_XKBCOMMON_HEADERS AND LUOFANG_XCB AND LUOFANG_XKBCOMMON)
    target_link_libraries(luofang_input PRIVATE ${LUOFANG_XCB} ${LUOFANG_XKBCOMMON})
    set_source_files_properties(x11_keyboard.cpp PROPERTIES COMPILE_DEFINITIONS LUOFANG_XCB
        INCLUDE_DIRECTORIES "${LUOFANG_XCB_HEADERS};${LUOFANG_XKBCOMMON_HEADERS}")
endif()
