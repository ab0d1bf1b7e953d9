find_path(LUOFANG_EBUR128_HEADERS ebur128.h REQUIRED)
find_library(LUOFANG_EBUR128 ebur128 REQUIRED)
# To measure sounds and to write sound files. A benchmark uses it too.
add_library(luofang_listening INTERFACE)
target_include_directories(luofang_listening SYSTEM INTERFACE
    ${LUOFANG_EBUR128_HEADERS} ${LUOFANG_SNDFILE_HEADERS})
target_link_libraries(luofang_listening INTERFACE ${LUOFANG_EBUR128} ${LUOFANG_SNDFILE})
luofang_tests(KIND WIDGETS USES audio listening)
luofang_use(game_sounds_test stage)
