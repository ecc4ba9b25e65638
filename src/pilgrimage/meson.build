core_sources += files(
  'board.c',
  'map.c',
  'openings.c',
  'outlook.c',
  'pilgrimage.c',
  'sweep.c',
  'tour.c',
  'walker.c',
)
