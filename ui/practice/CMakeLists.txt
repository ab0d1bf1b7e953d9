luofang_part(practice KIND WIDGETS USES board input audio lessons analysis seats)
