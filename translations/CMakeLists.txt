# Each language is one catalogue here, which is compiled into the programs. English has one for its
# plurals only. `cmake --build <dir> --target update_translations` brings them all up to date with
# the sources.

# lupdate reads only code, so the texts of the data files are dressed up as such.
file(GLOB_RECURSE data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.json)
list(FILTER data EXCLUDE REGEX "/resources/rules/")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data})
set(LUOFANG_DATA_TEXTS ${CMAKE_CURRENT_BINARY_DIR}/data_texts.cpp CACHE INTERNAL "")
file(WRITE ${LUOFANG_DATA_TEXTS} "")
foreach(file ${data})
    file(READ ${file} json)
    string(REGEX REPLACE [["(name|summary|title|tip)" *: *("([^"\\]|\\.)*")]]
        [[QT_TRANSLATE_NOOP("Data", \2)]] code "${json}")
    file(APPEND ${LUOFANG_DATA_TEXTS} "${code}")
endforeach()

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_custom_target(update_translations)

foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM language)
    add_custom_command(TARGET update_translations POST_BUILD
        COMMAND Qt6::lupdate -silent -no-obsolete -locations none -disable-heuristic similartext
            $<$<STREQUAL:${language},en>:-pluralonly> app core ui ${LUOFANG_DATA_TEXTS}
            -source-language en -target-language ${language} -ts ${catalogue}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM COMMAND_EXPAND_LISTS)

    set(qm ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
    add_custom_command(OUTPUT ${qm} DEPENDS ${catalogue}
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${qm} VERBATIM)
    list(APPEND compiled ${qm})
endforeach()

add_library(luofang_translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(luofang_translations PUBLIC Qt6::Core)
qt_add_resources(luofang_translations translations PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled} OPTIONS --no-compress)
