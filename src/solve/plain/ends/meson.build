core_sources += files(
  'doors.c',
  'enclosure.c',
  'ends.c',
  'given.c',
  'outline.c',
  'own.c',
  'signs.c',
)
