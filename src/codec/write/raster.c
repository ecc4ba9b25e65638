/* Many rows of a raster at once, for the encoders that work on one thread. */
#include "base/geometry.h"
#include "base/parallel.h"
#include "codec/encode.h"

enum { BAND_PIXELS = 64 << 10 }; /* drawn by one task */
enum { BANDS_A_SLAB = 32 };

typedef struct {
    const miz_raster *raster;
    int top;
    size_t stride;
    uint8_t *pixels;
} canvas;

static int band_height(const miz_raster *raster)
{
    return BAND_PIXELS / raster->width + 1;
}

static bool draw_band(miz_job *job, void *context, size_t index)
{
    const canvas *slab = context;
    const miz_raster *raster = slab->raster;
    int top = slab->top + (int)index * band_height(raster);
    int count = miz_min(band_height(raster), raster->height - top);
    uint8_t *rows = slab->pixels + (size_t)(top - slab->top) * slab->stride;
    if (!miz_progress(job, "writing", (double)top / raster->height) ||
        !raster->rows(job, raster->context, top, count, rows))
        return false;
    if (raster->samples == MIZ_SAMPLES_INDEX)
        for (size_t i = (size_t)count * (size_t)raster->width; i-- > 0;)
            memcpy(rows + 3 * i, raster->palette + 3 * (size_t)rows[i], 3);
    return true;
}

int miz_slab_height(const miz_raster *raster)
{
    return BANDS_A_SLAB * band_height(raster);
}

uint8_t *miz_raster_draw(miz_job *job, const miz_raster *raster, int top, int count)
{
    canvas slab = {raster, top, (size_t)raster->width * (size_t)miz_raster_channels(raster), NULL};
    slab.pixels = miz_alloc_raw(job, (size_t)count, slab.stride);
    size_t bands = (size_t)(count - 1) / (size_t)band_height(raster) + 1;
    if (slab.pixels && miz_parallel(job, bands, draw_band, &slab))
        return slab.pixels;
    free(slab.pixels);
    return NULL;
}

bool miz_fail_unwritable(miz_job *job, const miz_raster *raster, const char *format)
{
    return miz_fail(job, MIZ_ERROR_LIMIT, "%d x %d pixels cannot be written as %s", raster->width,
                    raster->height, format);
}
