core_sources += files('encoding.c', 'settings.c', 'spelling.c', 'values.c')
