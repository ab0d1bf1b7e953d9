luofang_part(formats KIND CORE USES base_qt match data)
luofang_folders()
