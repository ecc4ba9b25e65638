#include "evidence/light.h"

#include "base/vector.h"
#include "image/source.h"

/* The light is worked out on square blocks, this many to half a window. */
enum { BLOCKS_TO_A_RADIUS = 3, SMALLEST_BLOCK = 4, EVENLY_LIT = 254 };

MIZ_VECTOR static bool brightest_of_blocks(miz_job *job, const miz_plane *grey, int block,
                                           miz_plane *light)
{
    int width = grey->width;
    MIZ_SCOPED(miz_rows) rows = {.plane = grey};
    MIZ_SCOPED_MEMORY uint8_t *most = miz_alloc_raw(job, (size_t)width, 1);
    if (!most ||
        !miz_plane_new(job, (width - 1) / block + 1, (grey->height - 1) / block + 1, light))
        return false;
    for (int row = 0; row < light->height; row++) {
        memset(most, 0, (size_t)width);
        for (int y = row * block; y < miz_min((row + 1) * block, grey->height); y++) {
            const uint8_t *values = miz_rows_at(job, &rows, y);
            if (!values)
                return false;
            for (int x = 0; x < width; x++)
                most[x] = values[x] > most[x] ? values[x] : most[x];
        }
        for (int column = 0; column < light->width; column++) {
            uint8_t brightest = 0;
            for (int x = column * block; x < miz_min((column + 1) * block, width); x++)
                brightest = most[x] > brightest ? most[x] : brightest;
            miz_plane_row(light, row)[column] = brightest;
        }
    }
    return true;
}

/* Give each block the brightest value among itself and the eight round it. */
MIZ_VECTOR static void spread_brightest(miz_plane *light, miz_plane *spare)
{
    int last = light->width - 1;
    for (int y = 0; y < light->height; y++) {
        const uint8_t *above = miz_plane_row(light, miz_max(y - 1, 0));
        const uint8_t *level = miz_plane_row(light, y);
        const uint8_t *below = miz_plane_row(light, miz_min(y + 1, light->height - 1));
        uint8_t *to = miz_plane_row(spare, y);
        for (int x = 0; x <= last; x++)
            to[x] = (uint8_t)miz_max(level[x], miz_max(above[x], below[x]));
    }
    for (int y = 0; y < light->height; y++) {
        const uint8_t *from = miz_plane_row(spare, y);
        uint8_t *to = miz_plane_row(light, y);
        for (int x = 1; x < last; x++)
            to[x] = (uint8_t)miz_max(from[x], miz_max(from[x - 1], from[x + 1]));
        to[0] = (uint8_t)miz_max(from[0], from[miz_min(1, last)]);
        to[last] = (uint8_t)miz_max(from[last], from[miz_max(last - 1, 0)]);
    }
}

/* A closing: it wipes out what is dark and narrow, and leaves a shadow's edge where it is. */
static bool wipe_out_lines(miz_job *job, miz_plane *light, int radius)
{
    MIZ_SCOPED(miz_plane) spare = {0};
    if (!miz_plane_new(job, light->width, light->height, &spare))
        return false;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < radius; i++)
            spread_brightest(light, &spare);
        miz_plane_invert(light);
    }
    return true;
}

typedef struct {
    miz_plane light;
    int block;
    uint16_t gain_of[256]; /* each level of light, in 256ths */
} lighting;

/* The last block whose middle is not past a cell: from -1. */
static int block_before(const lighting *lit, int cell)
{
    return (cell + lit->block - lit->block / 2) / lit->block - 1;
}

/* The gains at `count` columns from `left` on, along one row of blocks. */
static inline void gains_along(const lighting *lit, int row, int left, int count, uint16_t *gains)
{
    const miz_plane *light = &lit->light;
    const uint8_t *values = miz_plane_row(light, miz_clamp(row, 0, light->height - 1));
    int block = lit->block;
    for (int column = block_before(lit, left), x = left; x < left + count; column++) {
        int from = lit->gain_of[values[miz_clamp(column, 0, light->width - 1)]];
        int to = lit->gain_of[values[miz_min(column + 1, light->width - 1)]];
        int step = (to - from) * 256 / block;
        int middle = column * block + block / 2;
        for (int end = miz_min(middle + block, left + count); x < end; x++)
            gains[x - left] = (uint16_t)(from + step * (x - middle) / 256);
    }
}

static inline uint8_t brighter(uint8_t value, uint16_t upper, uint16_t lower, float weight)
{
    float gain = (float)upper + weight * (float)(lower - upper);
    return (uint8_t)miz_min((int)((float)value * gain * (1.0F / 256) + 0.5F), 255);
}

MIZ_VECTOR static void brighten(uint8_t *restrict values, const uint16_t *upper,
                                const uint16_t *lower, float weight, int width)
{
    for (int x = 0; x < width; x++)
        values[x] = brighter(values[x], upper[x], lower[x], weight);
}

static bool divide_band(miz_job *job, const lighting *lit, int top, miz_plane *band)
{
    MIZ_SCOPED_MEMORY uint16_t *gains = miz_alloc_raw(job, (size_t)band->width, 2 * sizeof *gains);
    if (!gains)
        return false;
    int block = lit->block;
    int row = block_before(lit, top);
    uint16_t *upper = gains;
    uint16_t *lower = gains + band->width;
    gains_along(lit, row, 0, band->width, lower);
    for (int y = 0; y < band->height; row++) {
        uint16_t *done = upper;
        upper = lower;
        lower = done;
        gains_along(lit, row + 1, 0, band->width, lower);
        int middle = row * block + block / 2 - top;
        for (int end = miz_min(middle + block, band->height); y < end; y++)
            brighten(miz_plane_row(band, y), upper, lower, (float)(y - middle) / (float)block,
                     band->width);
    }
    return true;
}

typedef struct {
    miz_source source;
    lighting lit;
    uint8_t light[];
} levelling;

static int levelled_at(const miz_source *source, int x, int y)
{
    const lighting *lit = &((const levelling *)source)->lit;
    int row = block_before(lit, y);
    int middle = row * lit->block + lit->block / 2;
    uint16_t gains[2] = {0};
    gains_along(lit, row, x, 1, &gains[0]);
    gains_along(lit, row + 1, x, 1, &gains[1]);
    return brighter((uint8_t)miz_plane_at(&source->from, x, y), gains[0], gains[1],
                    (float)(y - middle) / (float)lit->block);
}

static bool read_levelled(miz_job *job, const miz_source *source, int top, miz_plane *band)
{
    return miz_plane_read(job, &source->from, top, band) &&
           divide_band(job, &((const levelling *)source)->lit, top, band);
}

static bool divide_by_light(miz_job *job, miz_plane *grey, const miz_plane *light, int block,
                            int dimmest)
{
    lighting lit = {.light = *light, .block = block};
    for (int level = 0; level < 256; level++)
        lit.gain_of[level] = (uint16_t)(255 * 256 / miz_max(level, dimmest) + 1);
    if (!grey->source)
        return divide_band(job, &lit, 0, grey);
    MIZ_SCOPED(miz_plane) unlevelled = *grey;
    miz_source model = {levelled_at, read_levelled, .from = unlevelled};
    levelling *own = miz_plane_with_source(job, grey->width, grey->height, model,
                                           sizeof *own + miz_plane_area(light), grey);
    if (!own)
        return false;
    own->lit = lit;
    own->lit.light.values = memcpy(own->light, light->values, miz_plane_area(light));
    return true;
}

bool miz_level_light(miz_job *job, miz_plane *grey, double window, double dimmest)
{
    int block = miz_max(SMALLEST_BLOCK, (int)(window / (2 * BLOCKS_TO_A_RADIUS + 1)));
    int radius = miz_clamp((int)(window / block / 2), 1, BLOCKS_TO_A_RADIUS);
    MIZ_SCOPED(miz_plane) light = {0};
    if (!brightest_of_blocks(job, grey, block, &light) || !wipe_out_lines(job, &light, radius))
        return false;
    size_t histogram[256] = {0};
    for (size_t i = 0; i < (size_t)light.width * (size_t)light.height; i++)
        histogram[light.values[i]]++;
    if (miz_quantile(histogram, 0) >= EVENLY_LIT)
        return true;
    int floor = miz_max((int)(dimmest * miz_quantile(histogram, 0.95)), 8);
    return divide_by_light(job, grey, &light, block, floor);
}
