luofang_part(store KIND CORE USES formats Qt6::Sql)
