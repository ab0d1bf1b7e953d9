# Each language is one catalogue here, which is compiled into the programs. English has one for its
# plurals only. `cmake --build <dir> --target update_translations` brings them all up to date with
# the sources.

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_custom_target(update_translations)

foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM language)
    add_custom_command(TARGET update_translations POST_BUILD
        COMMAND Qt6::lupdate -silent -no-obsolete -locations none -disable-heuristic similartext
            $<$<STREQUAL:${language},en>:-pluralonly> app core ui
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
