luofang_part(synth KIND STANDARD USES game
    FILES samples sound note instruments voice reverb ensemble mixer effects effect_mixer
        notation tunes tune_player music_mixer)
# Its loops are several times as fast once vectorised, which GCC does only in part at -O2.
if(NOT MSVC)
    target_compile_options(luofang_synth PRIVATE -O3)
endif()
luofang_part(audio KIND WIDGETS USES synth store)

# Libraries that would slow the launch stay in modules, which are loaded when first needed. One is
# found beside the program, or from there in the library folder of whatever prefix both were
# installed to.
function(luofang_sound_module name source)
    add_library(${name} MODULE ${source})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${name} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/luofang/modules)
    add_dependencies(luofang_audio ${name})
endfunction()

find_package(PkgConfig REQUIRED)
pkg_check_modules(Decoding REQUIRED IMPORTED_TARGET sndfile soxr)
luofang_sound_module(luofang-speaker speaker/qt_speaker.cpp Qt6::Multimedia)
luofang_sound_module(luofang-decoder decoder/sndfile_decoder.cpp Qt6::Core PkgConfig::Decoding)
set_target_properties(luofang_audio PROPERTIES OPTIMIZE_DEPENDENCIES OFF)

file(RELATIVE_PATH modules ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/luofang/modules)
set_source_files_properties(sound_module.cpp PROPERTIES
    COMPILE_DEFINITIONS "LUOFANG_MODULE_DIR=\"${modules}\"")
