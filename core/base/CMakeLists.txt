luofang_part(base KIND STANDARD FILES game_time random)
luofang_part(base_qt KIND CORE USES base translations)

file(RELATIVE_PATH modules ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/luofang/modules)
set_source_files_properties(module.cpp PROPERTIES
    COMPILE_DEFINITIONS "LUOFANG_MODULE_DIR=\"${modules}\"")
