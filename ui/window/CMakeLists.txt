luofang_part(window KIND WIDGETS USES pages practice records review settings versus)
