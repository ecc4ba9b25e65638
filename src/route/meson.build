core_sources += files('route.c', 'shape.c', 'steps.c', 'wave.c')
