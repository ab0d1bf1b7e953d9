luofang_part(profile_qt KIND CORE USES book_qt training_qt)
