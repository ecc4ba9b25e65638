# The pictures need Pillow, numpy and the DejaVu fonts. The system's Python is the one that
# its packages serve, and may not be the first on PATH.
kinds_probe = 'import numpy, PIL.ImageFont as f; f.truetype("DejaVuSerif-Bold.ttf")'
kinds_python = disabler()
foreach name : ['python3', '/usr/bin/python3']
  candidate = find_program(name, required: false)
  if candidate.found() and run_command(candidate, '-c', kinds_probe, check: false).returncode() == 0
    kinds_python = candidate
  endif
endforeach

if not kinds_python.found()
  test(
    'kinds',
    python,
    args: ['-c', 'print("needs Pillow, numpy and the DejaVu fonts"); raise SystemExit(77)'],
    suite: 'kinds',
  )
  subdir_done()
endif

generator = meson.project_source_root() / 'tools' / 'mazes'

foreach name : ['judge', 'misleading', 'samples', 'varied']
  script = files('test_@0@.py'.format(name))
  env = {'PYTHONPATH': generator, 'MIZMAZE': mizmaze.full_path()}
  test(name, kinds_python, args: ['-B', script], env: env, depends: mizmaze, suite: 'kinds', timeout: 180)
endforeach

test(
  'kinds',
  kinds_python,
  args: [
    '-B',
    generator / 'score.py',
    mizmaze,
    ['--list', files('expected.txt')],
    ['--keep', meson.current_build_dir() / 'pictures'],
  ],
  suite: 'kinds',
  timeout: 900,
)
