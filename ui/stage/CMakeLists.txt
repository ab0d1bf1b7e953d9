luofang_part(stage KIND WIDGETS USES board audio engine_qt)
