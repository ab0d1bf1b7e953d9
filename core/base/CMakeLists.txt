luofang_part(base KIND STANDARD FILES game_time random)
luofang_part(base_qt KIND CORE USES base translations)
