file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
luofang_program(luofang KIND WIDGETS SOURCES ${sources} USES options window)
target_compile_definitions(luofang PRIVATE LUOFANG_VERSION="${PROJECT_VERSION}")
set_target_properties(luofang PROPERTIES WIN32_EXECUTABLE ON)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
qt_add_resources(luofang icons PREFIX /icons BASE ${icons}
    FILES ${icons}/luofang-32.png ${icons}/luofang-128.png OPTIONS --no-compress)
if(WIN32)
    # There Qt renames `main`, with a macro that the precompiled header has not seen.
    set_target_properties(luofang PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
