/* A drawing as SVG. */
#ifndef MIZ_DRAW_SAVE_SVG_H
#define MIZ_DRAW_SAVE_SVG_H

#include "base/file.h"
#include "draw/shapes.h"

bool miz_write_svg(miz_job *job, miz_writer *writer, const miz_drawing *drawing);

/* The part of a drawing that makes a page of print. */
typedef struct miz_svg_page {
    miz_point least, most; /* in pixels from its top left edge */
    double points;         /* to a pixel */
    bool bare;             /* without its ground */
} miz_svg_page;

/* Its picture has its own pixels, and all of its colours. */
bool miz_write_svg_page(miz_job *job, miz_writer *writer, const miz_drawing *drawing,
                        const miz_svg_page *page);

#endif
