core_sources += files('settings.c', 'spelling.c', 'values.c')
