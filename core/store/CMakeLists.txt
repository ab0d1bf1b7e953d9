luofang_part(store KIND CORE USES import Qt6::Sql)
