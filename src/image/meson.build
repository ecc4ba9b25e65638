core_sources += files('bits.c', 'morphology.c', 'mount.c', 'pieces.c', 'plane.c', 'resample.c')
core_sources += files('image.c')
