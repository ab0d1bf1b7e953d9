luofang_tests(KIND CORE USES net_qt mock_bots)
target_link_libraries(sockets_test PRIVATE Qt6::WebSockets)
add_dependencies(room_commands_test luofang-cli)
