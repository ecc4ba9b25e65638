codec_support = static_library(
  'codec-support',
  ['support.c', 'second_decoder.c'],
  dependencies: test_dep,
  build_by_default: false,
)

# Each test, and the functions of the C library that it stands in for.
codec_tests = {
  'converters': [],
  'encode': [],
  'file': ['access'],
  'image': [],
  'jpeg': [],
  'memory': ['malloc', 'calloc', 'realloc', 'free'],
  'png': [],
  'pngsuite': [],
  'small_formats': [],
}
if tiff_dep.found()
  codec_tests += {'tiff': []}
endif
if webp_dep.found()
  codec_tests += {'webp': []}
endif

foreach name, wrapped : codec_tests
  wraps = []
  foreach function : wrapped
    wraps += '-Wl,--wrap=' + function
  endforeach
  if wraps.length() > 0 and (get_option('b_lto') or not cc.has_multi_link_arguments(wraps))
    continue
  endif
  test(
    'codec-' + name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      c_args: '-DFUZZ_FOLDER="@0@"'.format(meson.project_source_root() / 'tests/fuzz'),
      link_args: wraps,
      link_with: codec_support,
      dependencies: test_dep,
    ),
    suite: 'unit',
    timeout: 180,
  )
endforeach
