project(
  'mizmaze',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=release'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DMIZ_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-fno-math-errno',
    '-ffp-contract=off',
    '-Wshadow',
    '-Wvla',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
  ),
  language: 'c',
)

subdir('src')

# Defined here so that it is built as build/mizmaze.
mizmaze = executable('mizmaze', cli_main, dependencies: cli_dep, install: true)

subdir('tests')
