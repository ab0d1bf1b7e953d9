luofang_tests(KIND CORE USES net_qt mock_bots)
target_link_libraries(sockets_test PRIVATE Qt6::WebSockets)
add_dependencies(room_commands_test luofang-cli)

find_program(LUOFANG_PYTHON python3)
if(LUOFANG_PYTHON AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME announcements_trial COMMAND ${LUOFANG_PYTHON} -B
        ${CMAKE_CURRENT_SOURCE_DIR}/trials.py announcements $<TARGET_FILE:luofang-cli>)
    set_tests_properties(announcements_trial PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
endif()
