core_sources += files('answers.c', 'bitmap.c', 'candidates.c', 'centre.c', 'features.c', 'given.c', 'rim.c', 'signs.c')
