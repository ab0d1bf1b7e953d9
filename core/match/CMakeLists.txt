luofang_part(match KIND STANDARD FILES match series targeting USES game)
luofang_part(match_qt KIND CORE USES match tbp)
