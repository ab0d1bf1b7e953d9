luofang_part(settings KIND WIDGETS USES board input audio)
