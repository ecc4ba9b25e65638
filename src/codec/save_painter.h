/* Part of a drawing as a raster for the encoders, and the writers that are not among them. */
#ifndef MIZ_CODEC_SAVE_PAINTER_H
#define MIZ_CODEC_SAVE_PAINTER_H

#include "codec/encode.h"
#include "draw/easel.h"

typedef struct miz_painter {
    miz_easel easel;
    miz_box area; /* starts as the whole drawing */
} miz_painter;

/* Safe to free after a failure. */
bool miz_painter_new(miz_job *job, const miz_drawing *drawing, miz_painter *painter);
void miz_painter_free(miz_painter *painter);

/* The painter's area at its easel's time. Borrows the painter. */
miz_raster miz_painter_raster(miz_painter *painter);

bool miz_write_png(miz_job *job, miz_writer *writer, const miz_drawing *drawing);
bool miz_write_svg(miz_job *job, miz_writer *writer, const miz_drawing *drawing);

#endif
