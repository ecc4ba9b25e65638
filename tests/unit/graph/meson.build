graph_support = static_library('graph-support', 'support.c', 'garden.c', dependencies: test_dep)

graph_tests = {'count': [], 'dot': [], 'tremaux': [], 'thread': [], 'junctions': []}
wrap_allocations = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free'
if cc.has_link_argument('-Wl,--wrap=unused_name')
  graph_tests += {'memory': wrap_allocations}
endif

foreach name, link_args : graph_tests
  test(
    'graph-' + name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      link_with: graph_support,
      link_args: link_args,
      dependencies: test_dep,
    ),
    suite: 'unit',
    timeout: 180,
  )
endforeach
