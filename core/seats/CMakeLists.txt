luofang_part(seats KIND CORE USES control tbp threads)
