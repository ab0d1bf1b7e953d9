# A program that speaks the protocol well or badly, as its argument says.
luofang_program(mock_bot KIND CORE SOURCES mock_bot.cpp USES tbp)
set_target_properties(mock_bot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_library(luofang_mock_bots INTERFACE)
add_dependencies(luofang_mock_bots mock_bot)

luofang_tests(KIND CORE USES tbp mock_bots)
