luofang_part(settings KIND WIDGETS USES stage)
