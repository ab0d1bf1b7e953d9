luofang_part(board KIND WIDGETS USES kit text input)
