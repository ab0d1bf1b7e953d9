luofang_part(coach_qt KIND CORE FILES coach_words game_reviewer judgement_fumen USES coach book_qt fumen)
luofang_part(coach KIND STANDARD USES book)
