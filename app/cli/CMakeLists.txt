file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
luofang_program(luofang-cli KIND CORE SOURCES ${sources} USES analysis fumen options seats store)
target_compile_definitions(luofang-cli PRIVATE LUOFANG_VERSION="${PROJECT_VERSION}")
