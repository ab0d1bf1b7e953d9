luofang_part(window KIND WIDGETS USES pages help records settings)
