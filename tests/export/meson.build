# These need Python packages that the system's Python has, and the first on PATH may not.
export_python = find_program('/usr/bin/python3', 'python3')
export_probe = run_command(export_python, '-c', 'import networkx, numpy, PIL', check: false)
export_skip = ['-c', 'print("1..0 # SKIP needs NetworkX, NumPy and Pillow")']

# Python cannot load a library that was built with a sanitizer, nor a static one.
loadable = not instrumented and get_option('default_library') != 'static'
foreach name : loadable ? ['export', 'print', 'python'] : ['export', 'print']
  test(
    name,
    export_python,
    args: export_probe.returncode() == 0 ? ['-B', cli_runner, 'test_' + name] : export_skip,
    env: {
      'PYTHONPATH': ':'.join(
        meson.current_source_dir(),
        meson.project_source_root() / 'tests' / 'cli',
        meson.project_source_root() / 'tests' / 'project',
      ),
      'MIZMAZE': mizmaze.full_path(),
      'MIZMAZE_LIBRARY': libmizmaze.full_path(),
    },
    depends: [mizmaze, libmizmaze],
    protocol: 'tap',
    suite: 'export',
    timeout: 600,
  )
endforeach
