cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

python = find_program('python3')
test_dep = declare_dependency(
  dependencies: [internal_dep, cmocka],
  include_directories: include_directories('.'),
)

subdir('unit')
subdir('cli')
subdir('fuzz')
subdir('kinds')
subdir('project')
