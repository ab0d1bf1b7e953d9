# Builds for 64-bit Windows from Debian, against the libraries that `libraries` has built.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

# The compilers without "-posix" have no std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32 $ENV{LUOFANG_WINDOWS_LIBRARIES})
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/wine-test)
set(LUOFANG_NOTICES $ENV{LUOFANG_WINDOWS_LIBRARIES}/share/licences CACHE PATH
    "A folder with the licences of the libraries, to be installed beside the programs")

include(${CMAKE_CURRENT_LIST_DIR}/../crossing.cmake)
