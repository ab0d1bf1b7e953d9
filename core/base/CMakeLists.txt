luofang_part(base KIND STANDARD FILES game_time random)
luofang_part(base_qt KIND CORE USES base translations)

cmake_path(APPEND CMAKE_INSTALL_PREFIX ${CMAKE_INSTALL_BINDIR} OUTPUT_VARIABLE programs)
cmake_path(APPEND CMAKE_INSTALL_PREFIX ${LUOFANG_MODULE_DIR} OUTPUT_VARIABLE modules)
cmake_path(RELATIVE_PATH modules BASE_DIRECTORY ${programs})
set_source_files_properties(module.cpp PROPERTIES
    COMPILE_DEFINITIONS "LUOFANG_MODULE_DIR=\"${modules}\"")
