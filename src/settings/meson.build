core_sources += files('encoding.c', 'settings.c', 'spelling.c', 'table.c', 'values.c')
