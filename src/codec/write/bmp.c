/* BMP, through stb_image_write. */
#include "codec/encode.h"

#include <limits.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_ASSERT(condition) ((void)0)
#include <stb_image_write.h>

enum { MOST_PIXELS = INT_MAX / 4 }; /* stb counts bytes in an int */

typedef struct {
    miz_job *job;
    miz_writer *writer;
    bool failed;
} sink;

static void write_to_sink(void *context, void *bytes, int size)
{
    sink *to = context;
    to->failed = to->failed || !miz_write(to->job, to->writer, bytes, (size_t)size);
}

bool miz_encode_bmp(miz_job *job, miz_writer *writer, const miz_raster *raster)
{
    /* The 1 allows for what a row is padded with. */
    if (raster->width < 1 || raster->height < 1 ||
        ((int64_t)raster->width + 1) * raster->height > MOST_PIXELS)
        return miz_fail_unwritable(job, raster, "BMP");
    MIZ_SCOPED_MEMORY uint8_t *pixels = miz_raster_draw(job, raster, 0, raster->height);
    sink to = {job, writer, false};
    return pixels &&
           stbi_write_bmp_to_func(write_to_sink, &to, raster->width, raster->height,
                                  miz_raster_channels(raster), pixels) &&
           !to.failed;
}
