core_sources += files('blind.c', 'checks.c', 'course.c', 'ends.c', 'faint.c', 'ladder.c', 'order.c', 'plot.c', 'tiles.c')
