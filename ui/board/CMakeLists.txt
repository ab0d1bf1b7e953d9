luofang_part(board KIND WIDGETS USES theme input control)
