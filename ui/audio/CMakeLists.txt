luofang_part(audio KIND WIDGETS USES store)

# Unoptimised, the synthesiser would take a third of a core.
if(NOT MSVC)
    set_source_files_properties(voice.cpp mixer.cpp PROPERTIES
        COMPILE_OPTIONS $<$<CONFIG:Dev>:-O2> SKIP_PRECOMPILE_HEADERS ON)
endif()

# Qt Multimedia stays in a module that is loaded for the first sound. It is found beside the
# program, or from there in the library folder of whatever prefix both were installed to.
add_library(luofang-speaker MODULE speaker/qt_speaker.cpp)
target_include_directories(luofang-speaker PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(luofang-speaker PRIVATE Qt6::Multimedia)
set_target_properties(luofang-speaker PROPERTIES AUTOMOC ON
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS luofang-speaker LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/luofang/modules)
add_dependencies(luofang_audio luofang-speaker)
set_target_properties(luofang_audio PROPERTIES OPTIMIZE_DEPENDENCIES OFF)

file(RELATIVE_PATH modules ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/luofang/modules)
set_source_files_properties(sound_worker.cpp PROPERTIES
    COMPILE_DEFINITIONS "LUOFANG_MODULE_DIR=\"${modules}\"")
