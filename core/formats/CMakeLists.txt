luofang_part(formats KIND CORE USES game data)
