core_sources += files(
  'changes.c',
  'colours.c',
  'drawing.c',
  'easel.c',
  'font.c',
  'ladder.c',
  'line.c',
  'plan.c',
  'solution.c',
  'stages.c',
  'text.c',
  'tile.c',
)
