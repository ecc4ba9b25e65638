core_sources += files('job.c', 'parallel.c', 'remarks.c')
