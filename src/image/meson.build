core_sources += files('bits.c', 'morphology.c', 'pieces.c', 'plane.c', 'resample.c')
core_sources += files('image.c')
