luofang_folders()
