# What `cmake --install` adds on Windows: all that the programs need to run on a machine without Qt.
# The target `package` makes a zip of that, and an installer if NSIS is there.

enable_language(RC)
set(programs luofang luofang-cli)
set(descriptions "Luofang" "Luofang without a window")
foreach(program description IN ZIP_LISTS programs descriptions)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc
        $<$<BOOL:${MSVC}>:${PROJECT_SOURCE_DIR}/resources/package/luofang.manifest>)
endforeach()

# Qt looks for each kind of plugin in a folder of that name beside the program. Later versions of Qt
# find the sound devices through the last one.
find_package(Qt6 REQUIRED COMPONENTS Network)
foreach(plugin QWindowsIntegration QSQLiteDriver QJpeg QSchannelBackend QWindowsMedia)
    if(TARGET Qt6::${plugin}Plugin)
        get_target_property(kind Qt6::${plugin}Plugin QT_PLUGIN_TYPE)
        install(IMPORTED_RUNTIME_ARTIFACTS Qt6::${plugin}Plugin LIBRARY DESTINATION ${kind})
    endif()
endforeach()

find_package(SDL2 CONFIG QUIET)
if(LUOFANG_GAMEPADS AND TARGET SDL2::SDL2)
    install(IMPORTED_RUNTIME_ARTIFACTS SDL2::SDL2)
endif()

# The words of Qt's own buttons and dialogs, in our languages.
file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(TRANSFORM languages REPLACE "(.*)[.]ts" "qtbase_\\1.qm")
foreach(catalogue ${languages})
    find_file(LUOFANG_${catalogue} ${catalogue} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
        PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
    if(LUOFANG_${catalogue})
        install(FILES ${LUOFANG_${catalogue}} DESTINATION translations)
    endif()
endforeach()
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = .\nPlugins = .\nTranslations = translations\n")
install(FILES ${PROJECT_BINARY_DIR}/qt.conf DESTINATION .)

install(FILES LICENSE DESTINATION ${LUOFANG_LICENCE_DIR} RENAME luofang.txt)
if(LUOFANG_NOTICES)
    install(DIRECTORY ${LUOFANG_NOTICES}/ DESTINATION ${LUOFANG_LICENCE_DIR})
endif()

# The DLLs that those files name, and the compiler's own.
set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
include(InstallRequiredSystemLibraries)
set(dll_folders ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
foreach(file ${CMAKE_CXX_COMPILER} ${LUOFANG_SNDFILE} ${LUOFANG_SOXR})
    cmake_path(GET file PARENT_PATH folder)
    list(APPEND dll_folders ${folder}/../bin)
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/copy_dlls.cmake.in copy_dlls.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/copy_dlls.cmake)

find_program(LUOFANG_MAKENSIS makensis PATHS "$ENV{ProgramFiles\(x86\)}/NSIS")
add_custom_target(package USES_TERMINAL VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dbuild=${PROJECT_BINARY_DIR} -Dconfig=$<CONFIG>
        -Dversion=${PROJECT_VERSION} -Dmakensis=${LUOFANG_MAKENSIS}
        -P ${CMAKE_CURRENT_LIST_DIR}/package.cmake)
add_dependencies(package ${programs})
