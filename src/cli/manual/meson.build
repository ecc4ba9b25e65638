# The man page and the completions are filled in from the command's own tables, by a program that
# must therefore run on the machine that builds.
manuals = []
if not meson.can_run_host_binaries()
  warning('The man page and the completions are left out of a cross build')
  subdir_done()
endif

fill_template = executable(
  'fill-template',
  files('completions.c', 'main.c', 'man.c'),
  dependencies: cli_dep,
)

foreach template, target : {
  'mizmaze.1.in': ['mizmaze.1', get_option('mandir') / 'man1'],
  'mizmaze.bash.in': ['mizmaze', get_option('datadir') / 'bash-completion' / 'completions'],
  'mizmaze.zsh.in': ['_mizmaze', get_option('datadir') / 'zsh' / 'site-functions'],
}
  manuals += custom_target(
    template,
    input: template,
    output: target[0],
    command: [fill_template, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: target[1],
    install_mode: 'rw-r--r--',
  )
endforeach
