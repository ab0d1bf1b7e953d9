luofang_part(book_qt KIND CORE FILES built_in_book fumen_opener opener_file own_openers
    USES book fumen store)
luofang_part(book KIND STANDARD USES engine)
