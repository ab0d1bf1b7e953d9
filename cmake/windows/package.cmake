# Run by the target `package`: installs into a folder, and makes the zip and the installer of it.

cmake_path(GET build PARENT_PATH output)
cmake_path(SET source NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
set(name luofang-${version}-windows-x64)
set(stage ${build}/stage/${name})

file(REMOVE_RECURSE ${build}/stage)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${build} --config ${config} --prefix ${stage} --strip
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${output}/${name}.zip --format=zip ${name}
    WORKING_DIRECTORY ${build}/stage COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Made ${output}/${name}.zip")

if(NOT makensis)
    message(WARNING "There is no installer, since NSIS was not found.")
    return()
endif()

# The uninstaller removes just what was installed, whatever else the folder holds.
file(GLOB_RECURSE entries LIST_DIRECTORIES ON RELATIVE ${stage} ${stage}/*)
list(SORT entries ORDER DESCENDING)
set(removal "")
foreach(entry ${entries})
    string(REPLACE / \\ path "$INSTDIR/${entry}")
    if(IS_DIRECTORY ${stage}/${entry})
        string(APPEND removal "RMDir \"${path}\"\n")
    else()
        string(APPEND removal "Delete \"${path}\"\n")
    endif()
endforeach()
file(WRITE ${build}/stage/removal.nsh "${removal}")

cmake_path(NATIVE_PATH stage stage)
cmake_path(NATIVE_PATH source source)
execute_process(COMMAND ${makensis} -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${version} -DSTAGE=${stage}
    -DSOURCE=${source} -DOUTPUT=${output}/${name}-setup.exe ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
    COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Made ${output}/${name}-setup.exe")
