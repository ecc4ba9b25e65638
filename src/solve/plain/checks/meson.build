core_sources += files(
  'sealed.c',
  'strict.c',
  'trial.c',
  'width.c',
)
