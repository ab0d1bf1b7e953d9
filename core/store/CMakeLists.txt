luofang_part(store KIND CORE USES formats threads Qt6::Sql)
