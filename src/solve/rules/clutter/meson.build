core_sources += files('clutter.c', 'marks.c', 'specks.c', 'stones.c', 'tracks.c')
