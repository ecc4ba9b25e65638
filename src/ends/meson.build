core_sources += files(
  'bars.c',
  'centre.c',
  'drawn.c',
  'ends.c',
  'far.c',
  'foothold.c',
  'outline.c',
  'signs.c',
  'site.c',
  'stubs.c',
)
