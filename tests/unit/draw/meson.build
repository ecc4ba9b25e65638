draw_support = static_library('draw-support', 'support.c', dependencies: test_dep)

foreach name : ['shapes', 'overlay', 'palette', 'save']
  test(
    'draw-' + name,
    executable('test_' + name, 'test_' + name + '.c', link_with: draw_support, dependencies: test_dep),
    suite: 'unit',
    timeout: 180,
  )
endforeach
