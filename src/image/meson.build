core_sources += files('bits.c', 'image.c', 'morphology.c', 'mount.c', 'pieces.c', 'plane.c')
core_sources += files('resample.c', 'room.c', 'source.c')
