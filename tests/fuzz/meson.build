# Each target is a folder with a target.c and a corpus/, and here whatever else it depends on.
# With -Dfuzz=true they are linked with libFuzzer; tests/fuzz/run sets that up.
fuzz_targets = {
  'bmp': [],
  'decode': [],
  'dot': [],
  'exif': [],
  'flags': cli_dep,
  'pipeline': [],
  'plan': cli_dep,
  'pnm': [],
}

fuzzing = get_option('fuzz')
foreach name, extra : fuzz_targets
  test(
    'fuzz-' + name,
    executable(
      'fuzz_' + name,
      [name / 'target.c', fuzzing ? [] : 'replay.c'],
      include_directories: include_directories('..'),
      dependencies: [internal_dep, extra],
      link_args: fuzzing ? '-fsanitize=fuzzer' : [],
    ),
    args: [fuzzing ? '-runs=0' : [], meson.current_source_dir() / name / 'corpus'],
    suite: 'fuzz',
    timeout: 120,
  )
endforeach
