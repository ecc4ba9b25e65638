# The core again, for WebAssembly. A project has one C compiler, so clang is run as a program.
clang = find_program('clang')
find_program('wasm-ld')
wasm_flags = [
  '--target=wasm32-wasi',
  '-O3',
  '-msimd128',
  '-mbulk-memory',
  '-mnontrapping-fptoint',
  '-msign-ext',
]

compile_wasm = generator(
  clang,
  arguments: [
    wasm_flags,
    '-std=c17',
    '-fno-math-errno',
    '-ffp-contract=off',
    ['-Wall', '-Wextra', '-Wpedantic', '-Wshadow', get_option('werror') ? '-Werror' : []],
    '-D_XOPEN_SOURCE=700',
    '-DMIZ_NO_THREADS',
    '-DMIZ_VERSION="@0@"'.format(meson.project_version()),
    '-I' + meson.project_source_root() / 'src',
    ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  ],
  output: '@PLAINNAME@.o',
  depfile: '@PLAINNAME@.d',
)

bridge_sources = files('bridge.c', 'describe.c', 'exports.c', 'gaps.c', 'parts.c', 'wishes.c') + report_sources

# A generator would look for this source in the wrong folder.
weights_object = custom_target(
  'weights.o',
  input: network_weights,
  output: 'weights.o',
  command: [clang, wasm_flags, '-c', '@INPUT@', '-o', '@OUTPUT@'],
)

page_wasm = custom_target(
  'mizmaze.wasm',
  input: [
    compile_wasm.process(
      core_sources + bridge_sources,
      preserve_path_from: meson.project_source_root(),
    ),
    weights_object,
  ],
  output: 'mizmaze.wasm',
  command: [
    clang,
    wasm_flags,
    '-mexec-model=reactor',
    '-Wl,--export=malloc,--export=free,--strip-all',
    # An overflow of the stack then traps; and below 2 GB no address looks negative to JavaScript.
    '-Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147483648',
    ['@INPUT@', '-o', '@OUTPUT@'],
  ],
)

page_samples = files(
  '../../plans/hatfield.png',
  '../../plans/hampton-court.png',
  '../../plans/round.png',
  '../../plans/bower.png',
)
pack_page = [find_program('python3'), '-B', files('pack.py'), '--version', meson.project_version()]
