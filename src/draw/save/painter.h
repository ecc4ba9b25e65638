/* A drawing as a raster for the encoders. */
#ifndef MIZ_DRAW_SAVE_PAINTER_H
#define MIZ_DRAW_SAVE_PAINTER_H

#include "codec/encode.h"
#include "draw/pixels/palette.h"

typedef enum miz_purpose {
    MIZ_FOR_FULL_COLOUR,
    MIZ_FOR_OPAQUE, /* in a palette, if one will do */
    MIZ_FOR_CHANGES /* the same, with a clear colour for what does not change */
} miz_purpose;

typedef struct miz_painter {
    miz_purpose purpose;
    miz_canvas canvas;
    miz_palette palette;
    uint8_t palette_bytes[3 * (MIZ_MOST_COLOURS + 1)];

    miz_box area; /* starts as the whole drawing */
    float since;  /* the time of the frame beneath; starts negative, for none */
} miz_painter;

/* Safe to free after a failure. */
bool miz_painter_new(miz_job *job, const miz_drawing *drawing, miz_purpose purpose,
                     miz_painter *painter);
void miz_painter_free(miz_painter *painter);

/* The painter's area at its canvas's time. Borrows the painter. */
miz_raster miz_painter_raster(miz_painter *painter);

typedef bool miz_encode_fn(miz_job *job, miz_writer *writer, const miz_raster *raster);

/* The whole drawing, through one of the encoders. */
bool miz_write_painted(miz_job *job, miz_writer *writer, const miz_drawing *drawing,
                       miz_purpose purpose, miz_encode_fn *encode);

/* Its ground as an embedded PNG, and over that its shapes as vectors. */
#endif
