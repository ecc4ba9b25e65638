/* Writing pictures. None of these commits the writer. */
#ifndef MIZ_CODEC_ENCODE_H
#define MIZ_CODEC_ENCODE_H

#include "base/file.h"

typedef enum miz_samples {
    MIZ_SAMPLES_INDEX, /* a byte a pixel; PNG stores 1, 2, 4 or 8 bits, as `colours` allows */
    MIZ_SAMPLES_GREY,  /* a byte a pixel */
    MIZ_SAMPLES_RGB    /* three bytes a pixel */
} miz_samples;

/* Fill `count` rows from row `top` down, with no gap between them. Called once for each band, from
 * several threads at once. Where the bands fall depends on the raster alone. */
typedef bool miz_rows_fn(miz_job *job, void *context, int top, int count, uint8_t *rows);

/* A picture that is made a band at a time, and so never exists whole. */
typedef struct miz_raster {
    int width, height;
    miz_samples samples;
    const uint8_t *palette; /* MIZ_SAMPLES_INDEX: red, green and blue for each of... */
    int colours;            /* ...1 to 256 colours */
    bool last_is_clear;     /* PNG: the last colour is transparent, and shows the frame before */
    miz_rows_fn *rows;
    void *context;
} miz_raster;

static inline size_t miz_raster_row_size(const miz_raster *raster)
{
    return (size_t)raster->width * (raster->samples == MIZ_SAMPLES_RGB ? 3 : 1);
}

/* Of the pixels that miz_raster_draw gives: 1 for grey, or 3 for RGB. */
static inline int miz_raster_channels(const miz_raster *raster)
{
    return raster->samples == MIZ_SAMPLES_GREY ? 1 : 3;
}

/* Rows enough to share among threads. */
int miz_slab_height(const miz_raster *raster);

/* Rows with no gap between them, to be given to free(). They are one or more slabs, of which the
 * raster's last may be short. */
uint8_t *miz_raster_draw(miz_job *job, const miz_raster *raster, int top, int count);

/* Record that the format cannot hold a picture of this size. Always false. */
bool miz_fail_unwritable(miz_job *job, const miz_raster *raster, const char *format);

/* The same bytes for any number of threads. */
bool miz_encode_png(miz_job *job, miz_writer *writer, const miz_raster *raster);

bool miz_encode_jpeg(miz_job *job, miz_writer *writer, const miz_raster *raster);

/* Holds the whole picture in memory. */
bool miz_encode_bmp(miz_job *job, miz_writer *writer, const miz_raster *raster);

/* An animated PNG that repeats for ever. Set the first two fields and zero the rest. */
typedef struct miz_animation {
    miz_writer *writer;
    int frame_count;
    int frames_written;
    uint32_t sequence; /* of the next chunk */
} miz_animation;

/* Add a frame at left,top, shown for up to 65,535 milliseconds. The first is the whole picture, at
 * 0,0, and is what a still viewer shows. The others lie inside it and have its samples and palette.
 * The last one ends the file. */
bool miz_encode_frame(miz_job *job, miz_animation *animation, const miz_raster *raster, int left,
                      int top, int milliseconds);

#endif
