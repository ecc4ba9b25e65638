core_support = static_library('core-support', 'grids.c', 'plot.c', 'answer.c', dependencies: test_dep)

foreach name : [
  'bits',
  'pieces',
  'morphology',
  'mount',
  'resample',
  'route',
  'sources',
  'solve',
  'bitmaps',
  'checks',
  'overrides',
  'printables',
  'plates',
  'degenerate',
]
  test(
    'core-' + name,
    executable('test_' + name, 'test_' + name + '.c', link_with: core_support, dependencies: test_dep),
    suite: 'unit',
    timeout: 300,
  )
endforeach
