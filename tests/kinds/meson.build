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

test('judge', kinds_python, args: ['-B', files('test_judge.py')], suite: 'kinds', timeout: 180)
