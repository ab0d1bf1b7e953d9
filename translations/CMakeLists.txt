# Each language has a folder of catalogues, one for each area of the product, which are compiled
# into one file inside the programs. English has catalogues for its plurals only.
# `cmake --build <dir> --target update_translations` brings them all up to date with the sources.

set(languages en zh_CN zh_TW)

file(GLOB_RECURSE unclaimed CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/ui/*.cpp
    ${PROJECT_SOURCE_DIR}/app/*.h ${PROJECT_SOURCE_DIR}/core/*.h ${PROJECT_SOURCE_DIR}/ui/*.h)
add_custom_target(update_translations)

# Gives a catalogue the sources whose paths match `pattern` and that no earlier one took.
macro(catalogue name pattern)
    set(sources ${unclaimed})
    list(FILTER sources INCLUDE REGEX "${pattern}")
    list(FILTER unclaimed EXCLUDE REGEX "${pattern}")
    set(lupdate Qt6::lupdate -silent -no-obsolete -locations none -disable-heuristic similartext
        -source-language en ${sources})
    add_custom_target(update_translations_${name}
        COMMAND ${lupdate} -pluralonly -target-language en -ts translations/en/${name}.ts
        COMMAND ${lupdate} -target-language zh_CN -ts translations/zh_CN/${name}.ts
        COMMAND ${lupdate} -target-language zh_TW -ts translations/zh_TW/${name}.ts
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
    add_dependencies(update_translations update_translations_${name})
endmacro()

catalogue(versus "^(core/(tbp|seats)|ui/versus)/|^app/cli/(perft|solo|match|tbp|bot)_")
catalogue(review "^(core/analysis|ui/review)/|^app/cli/(review|pc)_")
catalogue(practice "^(core/(fumen|lessons)|ui/practice)/|^app/cli/fumen_")
catalogue(records "^(core/store|ui/records)/|^app/cli/scores_")
catalogue(settings "^ui/(settings|input|audio)/")
catalogue(game ".")

foreach(language ${languages})
    file(GLOB catalogues CONFIGURE_DEPENDS ${language}/*.ts)
    set(qm ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
    add_custom_command(OUTPUT ${qm} DEPENDS ${catalogues}
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogues} -qm ${qm} VERBATIM)
    list(APPEND compiled ${qm})
endforeach()

add_library(luofang_translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(luofang_translations PUBLIC Qt6::Core)
qt_add_resources(luofang_translations translations PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled} OPTIONS --no-compress)
