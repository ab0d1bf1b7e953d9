luofang_part(versus KIND WIDGETS USES board input audio seats)
