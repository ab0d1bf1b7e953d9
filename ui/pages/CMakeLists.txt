luofang_part(pages KIND WIDGETS USES play coach fumen)
