foreach name : ['search', 'against_plain']
  test(
    'pilgrimage-' + name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: test_dep),
    suite: 'unit',
    timeout: 180,
  )
endforeach
