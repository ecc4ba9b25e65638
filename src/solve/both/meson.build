core_sources += files('compare.c', 'judge.c', 'opinions.c')
