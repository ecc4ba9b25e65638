core_sources += files('confine.c', 'gutters.c', 'mazes.c', 'others.c', 'patches.c')
