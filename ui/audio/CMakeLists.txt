luofang_part(synth KIND STANDARD USES game
    FILES samples sound note instruments voice reverb ensemble mixer effects effect_mixer
        notation tunes tune_player music_mixer)
# Its loops are several times as fast once vectorised, which GCC does only in part at -O2.
if(NOT MSVC)
    target_compile_options(luofang_synth PRIVATE -O3)
endif()
luofang_part(audio KIND WIDGETS USES synth store)

luofang_module(luofang-speaker FOR audio SOURCES speaker/qt_speaker.cpp USES Qt6::Multimedia)

find_path(LUOFANG_SNDFILE_HEADERS sndfile.h)
find_path(LUOFANG_SOXR_HEADERS soxr.h)
find_library(LUOFANG_SNDFILE sndfile)
find_library(LUOFANG_SOXR soxr)
if(LUOFANG_SNDFILE_HEADERS AND LUOFANG_SOXR_HEADERS AND LUOFANG_SNDFILE AND LUOFANG_SOXR)
    luofang_module(luofang-decoder FOR audio SOURCES decoder/sndfile_decoder.cpp
        USES Qt6::Core ${LUOFANG_SNDFILE} ${LUOFANG_SOXR})
    target_include_directories(luofang-decoder SYSTEM PRIVATE
        ${LUOFANG_SNDFILE_HEADERS} ${LUOFANG_SOXR_HEADERS})
else()
    message(WARNING "Without libsndfile and libsoxr, a skin's own sounds cannot be played.")
endif()
