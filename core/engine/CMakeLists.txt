luofang_part(engine_qt KIND CORE FILES clear_finder hint_finder USES base_qt engine)
luofang_part(engine KIND STANDARD USES game)
