#include "codec/png_filter.h"

#include "base/geometry.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Bytes: the lag of a band's last row at four bytes a pixel, and a vector more. */
enum { MARGIN = 5 * MIZ_BAND_ROWS };

bool miz_unfilter_new(miz_job *job, size_t row_size, size_t step, int height, miz_unfilter *band)
{
    *band = (miz_unfilter){row_size, step, MARGIN + row_size + MARGIN, NULL};
    band->rows = miz_alloc(job, (size_t)miz_min(height, MIZ_BAND_ROWS) + 1, band->stride);
    return band->rows != NULL;
}

uint8_t *miz_unfiltered_row(const miz_unfilter *band, int y)
{
    return band->rows + (size_t)(y + 1) * band->stride + MARGIN;
}

/* ---- A row at a time --------------------------------------------------------------------- */

/* Whichever of the three is nearest to left + above - corner. That is the corner only when it lies
 * between the other two, in the middle third; otherwise it is the one farther from the corner. Put
 * so, there is no branch for noise to defeat. */
static inline int paeth(int left, int above, int corner)
{
    int least = left < above ? left : above;
    int most = left < above ? above : left;
    int balance = 3 * corner - above - left;
    int nearest = most <= balance ? least : corner;
    return balance <= least ? most : nearest;
}

static inline int predict(int filter, int left, int above, int corner)
{
    if (filter == MIZ_FILTER_SUB)
        return left;
    return filter == MIZ_FILTER_AVERAGE ? (left + above) >> 1 : paeth(left, above, corner);
}

/* With `filter` and `step` constant, the pixel to the left stays in registers. */
static inline __attribute__((always_inline)) void
undo_leftward(int filter, const uint8_t *restrict bytes, const uint8_t *restrict above, size_t size,
              size_t step, uint8_t *restrict row)
{
    int left[4] = {0};
    int corner[4] = {0};
    for (size_t at = 0; at < size; at += step)
        for (size_t c = 0; c < step; c++) {
            left[c] = (bytes[at + c] + predict(filter, left[c], above[at + c], corner[c])) & 255;
            corner[c] = above[at + c];
            row[at + c] = (uint8_t)left[c];
        }
}

static inline __attribute__((always_inline)) void undo(const uint8_t *restrict filtered,
                                                       const uint8_t *restrict above, size_t size,
                                                       size_t step, uint8_t *restrict row)
{
    if (filtered[0] == MIZ_FILTER_SUB)
        undo_leftward(MIZ_FILTER_SUB, filtered + 1, above, size, step, row);
    else if (filtered[0] == MIZ_FILTER_AVERAGE)
        undo_leftward(MIZ_FILTER_AVERAGE, filtered + 1, above, size, step, row);
    else
        undo_leftward(MIZ_FILTER_PAETH, filtered + 1, above, size, step, row);
}

static void undo_row(const uint8_t *restrict filtered, const uint8_t *restrict above, size_t size,
                     size_t step, uint8_t *restrict row)
{
    if (filtered[0] == MIZ_FILTER_NONE)
        memcpy(row, filtered + 1, size);
    else if (filtered[0] == MIZ_FILTER_UP)
        for (size_t i = 0; i < size; i++)
            row[i] = (uint8_t)(filtered[i + 1] + above[i]);
    else if (step == 1)
        undo(filtered, above, size, 1, row);
    else if (step == 2)
        undo(filtered, above, size, 2, row);
    else if (step == 3)
        undo(filtered, above, size, 3, row);
    else
        undo(filtered, above, size, 4, row);
}

/* ---- Sixteen rows at once ---------------------------------------------------------------- */

#ifdef __SSE2__

/* A byte waits for the one to its left, so a row cannot be split among the lanes of a vector. But
 * if each lane takes a row, and lags a pixel behind the lane above, all that it needs is ready. */

typedef __m128i lanes;

static inline void transpose(lanes square[MIZ_BAND_ROWS])
{
#pragma GCC unroll 4
    for (int round = 0; round < 4; round++) {
        lanes woven[MIZ_BAND_ROWS];
        for (int i = 0; i < 8; i++) {
            woven[2 * i] = _mm_unpacklo_epi8(square[i], square[i + 8]);
            woven[2 * i + 1] = _mm_unpackhi_epi8(square[i], square[i + 8]);
        }
        memcpy(square, woven, sizeof woven);
    }
}

static inline lanes apart(lanes a, lanes b)
{
    return _mm_subs_epu8(a, b) | _mm_subs_epu8(b, a);
}

static inline lanes at_most(lanes a, lanes b)
{
    return _mm_cmpeq_epi8(_mm_min_epu8(a, b), a);
}

static inline lanes either(lanes mask, lanes a, lanes b)
{
    return (mask & a) | (~mask & b);
}

static inline lanes paeth_lanes(lanes left, lanes above, lanes corner)
{
    lanes left_misses = apart(above, corner);
    lanes above_misses = apart(left, corner);
    lanes same_side = _mm_cmpeq_epi8(at_most(corner, left), at_most(corner, above));
    lanes corner_misses =
        same_side | apart(left_misses, above_misses); /* on one side, never best */
    lanes better = either(at_most(left_misses, above_misses), left, above);
    return either(at_most(_mm_min_epu8(left_misses, above_misses), corner_misses), better, corner);
}

/* Paeth with some neighbours hidden is None, Sub or Up. */
typedef struct {
    lanes left, above, corner, average;
} masks;

static masks masks_of(const uint8_t filters[MIZ_BAND_ROWS])
{
    lanes kinds = _mm_loadu_si128((const void *)filters);
    lanes all = _mm_cmpeq_epi8(kinds, _mm_set1_epi8(MIZ_FILTER_PAETH));
    return (masks){all | _mm_cmpeq_epi8(kinds, _mm_set1_epi8(MIZ_FILTER_SUB)),
                   all | _mm_cmpeq_epi8(kinds, _mm_set1_epi8(MIZ_FILTER_UP)), all,
                   _mm_cmpeq_epi8(kinds, _mm_set1_epi8(MIZ_FILTER_AVERAGE))};
}

static inline lanes predict_lanes(const masks *use, lanes left, lanes above, lanes corner)
{
    lanes average = _mm_sub_epi8(_mm_avg_epu8(left, above), (left ^ above) & _mm_set1_epi8(1));
    return (average & use->average) |
           paeth_lanes(left & use->left, above & use->above, corner & use->corner);
}

/* In place. The left margins hold zeros, and so give them; the right ones fill with nonsense. */
static inline __attribute__((always_inline)) void undo_aslant(const miz_unfilter *band,
                                                              const masks *use, size_t step)
{
    const uint8_t *top = miz_unfiltered_row(band, -1);
    uint8_t *first = miz_unfiltered_row(band, 0);
    size_t slant = band->stride - step;
    lanes left[4] = {0};
    lanes corner[4] = {0};
    for (size_t at = 0; at < band->row_size + (MIZ_BAND_ROWS - 1) * step; at += MIZ_BAND_ROWS) {
        lanes square[MIZ_BAND_ROWS];
        for (size_t y = 0; y < MIZ_BAND_ROWS; y++)
            square[y] = _mm_loadu_si128((const void *)(first + at + y * slant));
        transpose(square);
        for (size_t x = 0; x < MIZ_BAND_ROWS; x++) {
            lanes above = _mm_slli_si128(left[0], 1) | _mm_cvtsi32_si128(top[at + x]);
            square[x] = _mm_add_epi8(square[x], predict_lanes(use, left[0], above, corner[0]));
            for (size_t c = 1; c < step; c++) {
                left[c - 1] = left[c];
                corner[c - 1] = corner[c];
            }
            left[step - 1] = square[x];
            corner[step - 1] = above;
        }
        transpose(square);
        for (size_t y = 0; y < MIZ_BAND_ROWS; y++)
            _mm_storeu_si128((void *)(first + at + y * slant), square[y]);
    }
}

/* False, with nothing done, if a row at a time is quicker. */
static bool undo_together(const miz_unfilter *band, const uint8_t *filtered)
{
    static const int costs[] = {0, 1, 0, 2, 4}; /* of each filter alone, roughly... */
    enum { COST_TOGETHER = 8 };                 /* ...and of a whole band */
    uint8_t filters[MIZ_BAND_ROWS];
    int cost = 0;
    for (size_t y = 0; y < MIZ_BAND_ROWS; y++) {
        filters[y] = filtered[y * (band->row_size + 1)];
        cost += costs[filters[y]];
    }
    if (cost <= COST_TOGETHER || band->row_size < MIZ_BAND_ROWS)
        return false;
    for (int y = 0; y < MIZ_BAND_ROWS; y++, filtered += band->row_size + 1)
        memcpy(miz_unfiltered_row(band, y), filtered + 1, band->row_size);
    masks use = masks_of(filters);
    if (band->step == 1)
        undo_aslant(band, &use, 1);
    else if (band->step == 2)
        undo_aslant(band, &use, 2);
    else if (band->step == 3)
        undo_aslant(band, &use, 3);
    else
        undo_aslant(band, &use, 4);
    return true;
}

#else

static bool undo_together(const miz_unfilter *band, const uint8_t *filtered)
{
    (void)band;
    (void)filtered;
    return false;
}

#endif

void miz_unfilter_band(const miz_unfilter *band, const uint8_t *filtered, int count)
{
    if (count < MIZ_BAND_ROWS || !undo_together(band, filtered))
        for (int y = 0; y < count; y++, filtered += band->row_size + 1)
            undo_row(filtered, miz_unfiltered_row(band, y - 1), band->row_size, band->step,
                     miz_unfiltered_row(band, y));
    memcpy(miz_unfiltered_row(band, -1), miz_unfiltered_row(band, count - 1), band->row_size);
}
