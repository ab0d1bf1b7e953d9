luofang_part(window KIND WIDGETS USES pages help import_dialogs records settings)
