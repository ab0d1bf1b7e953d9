luofang_part(versus KIND WIDGETS USES play)
