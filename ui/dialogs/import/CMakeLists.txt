luofang_part(import_dialogs KIND WIDGETS USES kit text)
