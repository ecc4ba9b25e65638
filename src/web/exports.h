/* The files of `mizmaze export` that the page offers. */
#ifndef MIZ_WEB_EXPORTS_H
#define MIZ_WEB_EXPORTS_H

#include "mizmaze.h"

typedef struct export_file {
    miz_bytes *bytes; /* NULL on failure */
    size_t doubts;    /* of the walls of cells */
} export_file;

/* `kind` is "cells", "graph" or "outline". `solution` is that of `image` under `settings`. */
export_file export_as(const char *kind, const char *format, const miz_image *image,
                      const miz_settings *settings, const miz_solution *solution, miz_error *error);

#endif
