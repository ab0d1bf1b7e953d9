luofang_part(audio KIND WIDGETS USES store Qt6::Multimedia)
