luofang_part(tbp KIND CORE USES formats engine)
