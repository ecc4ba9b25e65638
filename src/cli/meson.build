verb_sources = files(
  'solve.c',
  'check.c',
  'thread.c',
  'thread_ends.c',
  'thread_way.c',
  'routes.c',
  'pilgrimage.c',
  'pilgrimage_list.c',
  'pilgrimage_puzzle.c',
  'pilgrimage_report.c',
)

# All but main(), so that the tests and the writer of the man page see the same tables.
cli_deps = [internal_dep, dependency('inih')]
cli_library = static_library(
  'mizmaze-cli',
  verb_sources,
  files(
    'arguments.c',
    'batch.c',
    'command.c',
    'destination.c',
    'flags.c',
    'help.c',
    'input.c',
    'interrupt.c',
    'json.c',
    'output.c',
    'paths.c',
    'plan.c',
    'plan_write.c',
    'report.c',
    'solution.c',
    'task.c',
    'terminal.c',
    'text.c',
    'verbs.c',
  ),
  dependencies: cli_deps,
)
cli_dep = declare_dependency(link_with: cli_library, dependencies: cli_deps)
cli_main = files('main.c')

subdir('manual')
