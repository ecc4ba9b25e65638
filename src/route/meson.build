core_sources += files('shape.c', 'wave.c')
