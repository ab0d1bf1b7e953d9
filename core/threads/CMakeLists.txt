luofang_part(threads KIND CORE USES Threads::Threads)
