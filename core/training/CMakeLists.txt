luofang_part(training KIND STANDARD
    FILES clear_training coming_pieces drill finesse_trainer four_wide rehearsal USES coach)
luofang_part(training_qt KIND CORE USES training coach_qt match_qt store)
