luofang_part(training KIND STANDARD FILES coming_pieces drill finesse_trainer USES coach)
luofang_part(training_qt KIND CORE USES training coach_qt match_qt store)
