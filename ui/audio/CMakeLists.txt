luofang_part(synth KIND STANDARD USES game
    FILES samples sound note instruments voice reverb ensemble mixer effects effect_mixer
        notation tunes tune_player music_mixer)
# Its loops are several times as fast once vectorised, which GCC does only in part at -O2.
if(NOT MSVC)
    target_compile_options(luofang_synth PRIVATE -O3)
endif()
luofang_part(audio KIND WIDGETS USES synth store)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Decoding REQUIRED IMPORTED_TARGET sndfile soxr)
luofang_module(luofang-speaker FOR audio SOURCES speaker/qt_speaker.cpp USES Qt6::Multimedia)
luofang_module(luofang-decoder FOR audio SOURCES decoder/sndfile_decoder.cpp
    USES Qt6::Core PkgConfig::Decoding)
