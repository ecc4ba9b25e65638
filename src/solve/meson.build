core_sources += files('attempt.c','choose.c','ladder.c','merit.c','solution.c')
