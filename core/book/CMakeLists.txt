luofang_part(book KIND STANDARD FILES book construction first_bag follower opener silhouette stage_tree tilings
    USES engine)
luofang_part(book_qt KIND CORE USES book formats)
