# The window's typeface: the glyphs of LXGW WenKai that the catalogues and the seals use. Its licence
# reserves that name for the whole font, so the cut is called Luofang Kai.

add_library(luofang_typeface STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(luofang_typeface PUBLIC Qt6::Core)

find_path(LUOFANG_TYPEFACE_FOLDER LXGWWenKai-Bold.ttf PATHS /usr/share/fonts/truetype/lxgw-wenkai
    DOC "The folder with LXGWWenKai-Bold.ttf and its licence" NO_CMAKE_FIND_ROOT_PATH)
find_file(LUOFANG_TYPEFACE_LICENCE NAMES OFL.txt copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATHS ${LUOFANG_TYPEFACE_FOLDER} /usr/share/doc/fonts-lxgw-wenkai)
find_program(LUOFANG_PYFTSUBSET pyftsubset)
find_program(LUOFANG_TTX ttx)
if(NOT (LUOFANG_TYPEFACE_FOLDER AND LUOFANG_TYPEFACE_LICENCE AND LUOFANG_PYFTSUBSET AND LUOFANG_TTX))
    message(WARNING "The window will use the system's fonts. For its own, install fontTools, and set "
        "LUOFANG_TYPEFACE_FOLDER to a folder with LXGWWenKai-Bold.ttf and OFL.txt.")
    return()
endif()

file(GLOB texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(APPEND texts ${PROJECT_SOURCE_DIR}/ui/kit/seal_words.h)
list(TRANSFORM texts PREPEND --text-file= OUTPUT_VARIABLE text_options)

# The bold weight, which is no more than a medium one, serves for all. Latin letters, punctuation,
# arrows and a few signs come whole.
set(whole ${LUOFANG_TYPEFACE_FOLDER}/LXGWWenKai-Bold.ttf)
set(changes ${CMAKE_CURRENT_SOURCE_DIR}/changes.ttx)
add_custom_command(OUTPUT luofang-kai.ttf DEPENDS ${whole} ${texts} ${changes}
    COMMAND ${LUOFANG_PYFTSUBSET} ${whole} ${text_options} --layout-features=kern --no-hinting
        --unicodes=20-17F,2010-2026,202F,2190-2193,2212,25B6,25C0,2605,2713 --drop-tables+=FFTM
        --output-file=cut.ttf
    COMMAND ${LUOFANG_TTX} -q --no-recalc-timestamp -b -m cut.ttf -o luofang-kai.ttf ${changes}
    VERBATIM)

qt_add_resources(luofang_typeface typeface PREFIX /typeface BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${CMAKE_CURRENT_BINARY_DIR}/luofang-kai.ttf OPTIONS --no-compress)
install(FILES ${LUOFANG_TYPEFACE_LICENCE} DESTINATION ${LUOFANG_LICENCE_DIR} RENAME typeface-licence.txt)
