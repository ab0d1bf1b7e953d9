# What `cmake --install` adds on Linux, and the .deb that the target `package` makes of it.

set(app_id org.luofang.Luofang)
set(package_files ${PROJECT_SOURCE_DIR}/resources/package)
set(icon_files ${PROJECT_SOURCE_DIR}/resources/icons)
set(icon_theme ${CMAKE_INSTALL_DATADIR}/icons/hicolor)

install(FILES ${package_files}/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${package_files}/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${package_files}/${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(DIRECTORY resources/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${icon_files}/luofang.svg DESTINATION ${icon_theme}/scalable/apps RENAME ${app_id}.svg)
foreach(size 16 32 48 64 128 256)
    install(FILES ${icon_files}/luofang-${size}.png
        DESTINATION ${icon_theme}/${size}x${size}/apps RENAME ${app_id}.png)
endforeach()

# Debian wants every library to name libc, also one that calls nothing in it.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(luofang-speaker PRIVATE LINKER:--push-state,--no-as-needed,-lc,--pop-state)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME luofang)
set(CPACK_PACKAGE_CONTACT "The Luofang authors <authors@luofang.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "falling-block game with a coach")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${package_files}/description.txt)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/..)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_files.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" would ask for /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Linked libraries are found by themselves; what is loaded while running is listed here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qt6-qpa-plugins qt6-translations-l10n libqt6sql6-sqlite hicolor-icon-theme
    "fonts-wqy-microhei | fonts-noto-cjk | fonts-wqy-zenhei")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libsdl2-2.0-0, qt6-wayland")

include(CPack)
