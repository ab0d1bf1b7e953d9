luofang_tests(KIND WIDGETS USES versus mock_bots)
