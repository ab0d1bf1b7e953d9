# Data that both programs carry inside them, under ":/".
file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json)
add_library(luofang_data STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(luofang_data PUBLIC Qt6::Core luofang_translations)
qt_add_resources(luofang_data data PREFIX / FILES ${data} OPTIONS --no-compress)

add_subdirectory(typeface)
