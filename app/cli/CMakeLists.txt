file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
luofang_program(luofang-cli KIND CORE SOURCES ${sources} USES book_qt coach_qt engine_qt net_qt options profile_qt store)
target_compile_definitions(luofang-cli PRIVATE LUOFANG_VERSION="${PROJECT_VERSION}")
