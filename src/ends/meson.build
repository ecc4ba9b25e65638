core_sources += files(
  'centre.c',
  'drawn.c',
  'ends.c',
  'far.c',
  'foothold.c',
  'outline.c',
  'signs.c',
  'site.c',
)
