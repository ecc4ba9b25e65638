core_sources += files(
  'attempt.c',
  'doubts.c',
  'ladder.c',
  'solution.c',
)

subdir('checks')
subdir('ends')
subdir('reading')
