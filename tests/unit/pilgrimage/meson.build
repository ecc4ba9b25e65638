foreach name : ['search', 'against_plain', 'read', 'pictures']
  test(
    'pilgrimage-' + name,
    executable('test_' + name, 'test_' + name + '.c', 'printed_map.c', dependencies: test_dep),
    suite: 'unit',
    timeout: 180,
  )
endforeach
