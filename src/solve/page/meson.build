core_sources += files('clean.c', 'confine.c', 'gutters.c', 'mazes.c', 'others.c', 'patches.c', 'texture.c')
