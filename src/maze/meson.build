core_sources += files(
  'bitmap.c',
  'contours.c',
  'faint.c',
  'furniture.c', 'gates.c',
  'outline.c',
  'outside.c',
  'reach.c',
  'reading.c',
  'recipe.c',
  'regions.c',
  'snap.c',
  'widths.c',
)

subdir('graph')
subdir('route')
subdir('weave')
