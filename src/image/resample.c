#include "image/resample.h"

#include "base/parallel.h"
#include "base/vector.h"
#include "image/source.h"

enum { PIXELS_A_TASK = 1 << 20 };

typedef struct {
    const miz_image *from;
    miz_box box;
    int factor, channels, rows_a_task;
    miz_image *to;
} reduction;

MIZ_VECTOR static void add_row(uint16_t *restrict sums, const uint8_t *restrict row, size_t count)
{
    for (size_t i = 0; i < count; i++)
        sums[i] = (uint16_t)(sums[i] + row[i]);
}

static void sum_columns(const reduction *work, int y, uint8_t *unpacked, uint16_t *sums)
{
    int width = work->box.right - work->box.left;
    size_t channels = (size_t)work->channels;
    size_t count = (size_t)width * channels;
    memset(sums, 0, count * sizeof *sums);
    for (int i = 0; i < work->factor; i++) {
        int from_y = miz_min(work->box.top + y * work->factor + i, work->box.bottom - 1);
        const uint8_t *row = unpacked;
        if (work->from->layout == MIZ_LAYOUT_BIT)
            miz_image_read_grey(work->from, work->box.left, from_y, width, unpacked);
        else
            row = miz_image_row(work->from, from_y) + (size_t)work->box.left * channels;
        add_row(sums, row, count);
    }
    for (size_t i = count; i < (size_t)work->to->width * (size_t)work->factor * channels; i++)
        sums[i] = sums[i - channels];
}

static inline void average_squares(const uint16_t *sums, size_t factor, size_t channels,
                                   size_t width, uint8_t *row)
{
    uint64_t reciprocal = (1ULL << 32) / (factor * factor);
    for (size_t x = 0; x < width; x++, sums += factor * channels) {
        uint32_t totals[3] = {0, 0, 0};
        for (size_t i = 0; i < factor; i++)
            for (size_t channel = 0; channel < channels; channel++)
                totals[channel] += sums[i * channels + channel];
        for (size_t channel = 0; channel < channels; channel++)
            *row++ = (uint8_t)((totals[channel] * reciprocal + (1U << 31)) >> 32);
    }
}

static bool reduce_band(miz_job *job, void *context, size_t band)
{
    const reduction *work = context;
    size_t factor = (size_t)work->factor;
    size_t width = (size_t)work->to->width;
    MIZ_SCOPED_MEMORY uint8_t *unpacked = miz_alloc_raw(job, width, factor);
    MIZ_SCOPED_MEMORY uint16_t *sums = miz_alloc_raw(job, width, factor * 3 * sizeof *sums);
    if (!unpacked || !sums)
        return false;
    int top = (int)band * work->rows_a_task;
    for (int y = top; y < top + miz_min(work->rows_a_task, work->to->height - top); y++) {
        uint8_t *row = miz_image_row(work->to, y);
        if (factor == 1 && work->channels == 1) {
            miz_image_read_grey(work->from, work->box.left, work->box.top + y, (int)width, row);
        } else if (factor == 1) {
            miz_image_read_rgb(work->from, work->box.left, work->box.top + y, (int)width, row);
        } else {
            sum_columns(work, y, unpacked, sums);
            if (work->channels == 1)
                average_squares(sums, factor, 1, width, row);
            else
                average_squares(sums, factor, 3, width, row);
        }
    }
    return true;
}

static int reduced_side(int side, int factor)
{
    return (side - 1) / factor + 1;
}

static bool reduce_into(miz_job *job, const miz_image *from, miz_box box, int factor, miz_image *to)
{
    int rows = miz_max(1, PIXELS_A_TASK / factor / (box.right - box.left));
    reduction work = {from, box, factor, from->layout == MIZ_LAYOUT_RGB ? 3 : 1, rows, to};
    return miz_parallel(job, (size_t)reduced_side(to->height, rows), reduce_band, &work);
}

miz_image *miz_image_reduce(miz_job *job, const miz_image *image, miz_box box, int factor)
{
    miz_image *reduced = miz_image_new(
        job, reduced_side(box.right - box.left, factor), reduced_side(box.bottom - box.top, factor),
        image->layout == MIZ_LAYOUT_RGB ? MIZ_LAYOUT_RGB : MIZ_LAYOUT_GREY);
    if (reduced && !reduce_into(job, image, box, factor, reduced)) {
        miz_image_free(reduced);
        return NULL;
    }
    return reduced;
}

/* For each cell along one side, the run of pixels that it covers and their weights. */
typedef struct {
    int taps;
    int *first;
    uint16_t *weights; /* out of WHOLE */
} filter;

enum { WHOLE = 256 };

static void filter_free(filter *along)
{
    free(along->first);
    free(along->weights);
}

/* A cell is the mean of its own span, or of one pixel's if that is more: so enlarging is linear. */
static bool make_filter(miz_job *job, double origin, double cell, int cells, int side,
                        filter *along)
{
    double span = fmax(cell, 1);
    int taps = along->taps = (int)fmin(ceil(span) + 1, side);
    along->first = miz_alloc_raw(job, (size_t)cells, sizeof *along->first);
    along->weights = miz_alloc(job, (size_t)cells, (size_t)taps * sizeof *along->weights);
    if (!along->first || !along->weights)
        return false;
    for (int i = 0; i < cells; i++) {
        double start = origin + i * cell + 0.5 - span / 2;
        int first = along->first[i] = (int)fmin(fmax(start, 0), side - taps);
        for (int tap = 0, given = 0; tap < taps; tap++) {
            double share = tap == taps - 1 ? 1 : fmin(fmax((first + tap + 1 - start) / span, 0), 1);
            int so_far = (int)(WHOLE * share + 0.5);
            along->weights[(size_t)i * (size_t)taps + (size_t)tap] = (uint16_t)(so_far - given);
            given = so_far;
        }
    }
    return true;
}

MIZ_VECTOR static void add_weighted(uint16_t *restrict sums, const uint8_t *restrict row,
                                    uint16_t weight, size_t count)
{
    for (size_t i = 0; i < count; i++)
        sums[i] = (uint16_t)(sums[i] + row[i] * weight);
}

static inline void filter_row(const uint16_t *sums, const filter *across, int taps, int width,
                              uint8_t *row)
{
    const uint16_t *weights = across->weights;
    for (int x = 0; x < width; x++, weights += taps) {
        const uint16_t *from = sums + (size_t)(across->first[x] - across->first[0]);
        uint32_t total = WHOLE * WHOLE / 2;
        for (int tap = 0; tap < taps; tap++)
            total += (uint32_t)from[tap] * weights[tap];
        *row++ = (uint8_t)(total / (WHOLE * WHOLE));
    }
}

/* The three colours of a pixel at once. `sums` has a spare value at its end. */
MIZ_VECTOR static void filter_colours(const uint16_t *sums, const filter *across, int width,
                                      uint8_t *row)
{
    typedef uint16_t narrow __attribute__((vector_size(8)));
    typedef uint32_t wide __attribute__((vector_size(16)));
    const uint16_t *weights = across->weights;
    for (int x = 0, taps = across->taps; x < width; x++, weights += taps) {
        const uint16_t *from = sums + (size_t)(across->first[x] - across->first[0]) * 3;
        wide total = (wide){0} + WHOLE * WHOLE / 2;
        for (int tap = 0; tap < taps; tap++, from += 3) {
            narrow pixel;
            memcpy(&pixel, from, sizeof pixel);
            total += __builtin_convertvector(pixel, wide) * weights[tap];
        }
        total /= WHOLE * WHOLE;
        for (int channel = 0; channel < 3; channel++)
            *row++ = (uint8_t)total[channel];
    }
}

static bool resample_into(miz_job *job, const miz_image *from, miz_frame frame, miz_image *to)
{
    MIZ_SCOPED(filter) across = {0};
    MIZ_SCOPED(filter) down = {0};
    if (!make_filter(job, frame.origin.x, frame.cell, to->width, from->width, &across) ||
        !make_filter(job, frame.origin.y, frame.cell, to->height, from->height, &down))
        return false;
    size_t channels = from->layout == MIZ_LAYOUT_RGB ? 3 : 1;
    size_t left = (size_t)across.first[0] * channels;
    size_t count = (size_t)(across.first[to->width - 1] + across.taps) * channels - left;
    MIZ_SCOPED_MEMORY uint16_t *sums = miz_alloc(job, count + 1, sizeof *sums);
    if (!sums)
        return false;
    const uint16_t *weight = down.weights;
    for (int y = 0; y < to->height; y++) {
        memset(sums, 0, count * sizeof *sums);
        for (int tap = 0; tap < down.taps; tap++, weight++)
            if (*weight)
                add_weighted(sums, miz_image_row(from, down.first[y] + tap) + left, *weight, count);
        if (channels == 3)
            filter_colours(sums, &across, to->width, miz_image_row(to, y));
        else if (across.taps == 2)
            filter_row(sums, &across, 2, to->width, miz_image_row(to, y));
        else if (across.taps == 3)
            filter_row(sums, &across, 3, to->width, miz_image_row(to, y));
        else
            filter_row(sums, &across, across.taps, to->width, miz_image_row(to, y));
    }
    return true;
}

miz_image *miz_image_resample(miz_job *job, const miz_image *image, miz_window window)
{
    miz_image *resampled = miz_image_new(job, window.width, window.height, image->layout);
    if (resampled && !resample_into(job, image, window.frame, resampled)) {
        miz_image_free(resampled);
        return NULL;
    }
    return resampled;
}

static miz_image viewed_as_image(const miz_plane *plane)
{
    return (miz_image){.width = plane->width,
                       .height = plane->height,
                       .layout = MIZ_LAYOUT_GREY,
                       .stride = (size_t)plane->width,
                       .pixels = plane->values};
}

bool miz_plane_resample(miz_job *job, const miz_plane *plane, miz_window window, miz_plane *result)
{
    if (!miz_plane_new(job, window.width, window.height, result))
        return false;
    miz_image from = viewed_as_image(plane);
    miz_image to = viewed_as_image(result);
    return resample_into(job, &from, window.frame, &to);
}

bool miz_plane_reduce(miz_job *job, const miz_plane *plane, int factor, miz_plane *reduced)
{
    if (!miz_plane_new(job, reduced_side(plane->width, factor), reduced_side(plane->height, factor),
                       reduced))
        return false;
    miz_image from = viewed_as_image(plane);
    miz_image to = viewed_as_image(reduced);
    return reduce_into(job, &from, (miz_box){0, 0, plane->width, plane->height}, factor, &to);
}

/* Where a cell of the enlargement lies between two of the original. */
typedef struct {
    int first, second;
    unsigned weight; /* of the second, out of 256 */
} blend;

static blend blend_at(int cell, int factor, int side)
{
    double at = fmin(fmax((cell + 0.5) / factor - 0.5, 0), side - 1);
    return (blend){(int)at, miz_min((int)at + 1, side - 1), (unsigned)(256 * (at - (int)at) + 0.5)};
}

bool miz_plane_enlarge(miz_job *job, const miz_plane *plane, int factor, miz_plane *enlarged)
{
    MIZ_SCOPED(miz_plane) wide = {0};
    int width = plane->width * factor;
    if (!miz_plane_new(job, width, plane->height * factor, enlarged) ||
        !miz_plane_new(job, width, plane->height, &wide))
        return false;
    MIZ_SCOPED_MEMORY blend *columns = miz_alloc_raw(job, (size_t)width, sizeof *columns);
    if (!columns)
        return false;
    for (int x = 0; x < width; x++)
        columns[x] = blend_at(x, factor, plane->width);
    for (int y = 0; y < plane->height; y++) {
        const uint8_t *from = miz_plane_row(plane, y);
        uint8_t *to = miz_plane_row(&wide, y);
        for (int x = 0; x < width; x++) {
            blend at = columns[x];
            to[x] =
                (uint8_t)((from[at.first] * (256 - at.weight) + from[at.second] * at.weight) >> 8);
        }
    }
    for (int y = 0; y < enlarged->height; y++) {
        blend at = blend_at(y, factor, plane->height);
        const uint8_t *upper = miz_plane_row(&wide, at.first);
        const uint8_t *lower = miz_plane_row(&wide, at.second);
        uint8_t *to = miz_plane_row(enlarged, y);
        for (int x = 0; x < width; x++)
            to[x] = (uint8_t)((upper[x] * (256 - at.weight) + lower[x] * at.weight + 128) >> 8);
    }
    return true;
}

typedef struct {
    miz_source source;
    int rim;
    uint8_t value;
} padding;

static int padded_at(const miz_source *source, int x, int y)
{
    const padding *pad = (const padding *)source;
    miz_cell at = {x - pad->rim, y - pad->rim};
    return miz_box_holds((miz_box){0, 0, source->from.width, source->from.height}, at)
               ? miz_plane_at(&source->from, at.x, at.y)
               : pad->value;
}

/* Fill `padded` with `value`, and lay `plane` on it at `corner`. */
static void lay_on(const miz_plane *plane, miz_cell corner, uint8_t value, miz_plane *padded)
{
    memset(padded->values, value, miz_plane_area(padded));
    for (int y = 0; y < plane->height; y++)
        memcpy(miz_plane_row(padded, corner.y + y) + corner.x, miz_plane_row(plane, y),
               (size_t)plane->width);
}

static bool read_padded(miz_job *job, const miz_source *source, int top, miz_plane *band)
{
    const padding *pad = (const padding *)source;
    MIZ_SCOPED(miz_plane) inner = {0};
    int first = miz_max(top - pad->rim, 0);
    int rows = miz_min(top + band->height - pad->rim, source->from.height) - first;
    if (rows > 0 && !(miz_plane_new(job, source->from.width, rows, &inner) &&
                      miz_plane_read(job, &source->from, first, &inner)))
        return false;
    lay_on(&inner, (miz_cell){pad->rim, first + pad->rim - top}, pad->value, band);
    return true;
}

bool miz_plane_pad(miz_job *job, const miz_plane *plane, int rim, uint8_t value, miz_plane *padded)
{
    int width = plane->width + 2 * rim;
    int height = plane->height + 2 * rim;
    if (plane->source) {
        miz_source model = {padded_at, read_padded, .from = *plane};
        padding *pad = miz_plane_with_source(job, width, height, model, sizeof *pad, padded);
        if (pad)
            *pad = (padding){pad->source, rim, value};
        return pad != NULL;
    }
    if (!miz_plane_new(job, width, height, padded))
        return false;
    lay_on(plane, (miz_cell){rim, rim}, value, padded);
    return true;
}
