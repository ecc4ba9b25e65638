core_sources += files('bitmap.c','clutter.c','colour.c','hedges.c','light.c','marks.c','measure.c','mend.c','necks.c','sheet.c','survey.c')
