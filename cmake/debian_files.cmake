# Run by CPack on the staged files: adds what Debian's policy asks for beyond a plain install.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH source)
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/${CPACK_PACKAGE_NAME})
set(readable OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(READ ${source}/LICENSE licence)
file(READ ${share}/luofang/typeface-licence.txt typeface)
file(WRITE ${doc}/copyright "${licence}\nThe typeface is cut from LXGW WenKai:\n\n${typeface}")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog
    "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Luofang ${CPACK_PACKAGE_VERSION}.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

file(CHMOD ${doc}/copyright ${doc}/changelog PERMISSIONS ${readable})
file(CHMOD ${share}/doc ${doc} PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})

file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${pages} ${doc}/changelog COMMAND_ERROR_IS_FATAL ANY)
