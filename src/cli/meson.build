cli_sources = files(
  'arguments.c',
  'book/pages.c',
  'book/proofs.c',
  'book/table.c',
  'command.c',
  'flags.c',
  'help.c',
  'interrupt.c',
  'paths.c',
  'task/advice.c',
  'task/batch.c',
  'task/destination.c',
  'task/input.c',
  'task/output.c',
  'task/overwrite.c',
  'task/plan_file.c',
  'task/report.c',
  'task/summary.c',
  'task/task.c',
  'terminal.c',
  'verbs/check.c',
  'verbs/ends.c',
  'verbs/export.c',
  'verbs/list.c',
  'verbs/pilgrimage.c',
  'verbs/pilgrimage_list.c',
  'verbs/pilgrimage_puzzle.c',
  'verbs/pilgrimage_report.c',
  'verbs/routes.c',
  'verbs/solution.c',
  'verbs/solve.c',
  'verbs/thread.c',
  'verbs/way.c',
)

# All but main(), so that the tests and the writer of the man page see the same tables.
cli_library = static_library('mizmaze-cli', cli_sources, report_sources, dependencies: internal_dep)
cli_dep = declare_dependency(link_with: cli_library, dependencies: internal_dep)
cli_main = files('main.c')

subdir('manual')
