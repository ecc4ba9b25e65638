core_sources += files(
  'alternatives.c',
  'attempt.c',
  'blockage.c',
  'checks.c',
  'doubts.c',
  'graph.c',
  'ladder.c',
  'maze.c',
  'risks.c',
  'solution.c',
  'solve.c',
  'stops.c',
  'trial.c',
  'ways.c',
)

subdir('both')
subdir('course')
subdir('ends')
subdir('page')
subdir('plain')
