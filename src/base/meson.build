core_sources += files(
  'heap.c',
  'job.c',
  'parallel.c',
  'remarks.c',
  'settings.c',
  'settings_table.c',
  'spelling.c',
  'style_values.c',
  'utf8.c',
  'values.c',
  'writer.c',
)
codec_sources += files('file_read.c', 'file_write.c')
