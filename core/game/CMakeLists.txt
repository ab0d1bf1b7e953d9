luofang_part(game KIND STANDARD USES rules)
