#include "image/morphology.h"

#include "base/vector.h"

#include <stdlib.h>
#include <string.h>

/* Some rows laid end to end, far enough apart that none grows into the next, so that each step of
 * a dilation is one long loop. */
typedef struct {
    int reach;         /* rows */
    const int *chords; /* the half widths of the disc, ending in a 0 past its reach */
    size_t stride;
    uint64_t *source;   /* the rows, and `reach` more on each side */
    uint64_t *grown[2]; /* each between two words of 0 */
} band;

enum { BAND_WORDS = 768, FEWEST_ROWS = 4 };

static inline void widen(const uint64_t *restrict from, size_t words, uint64_t *restrict to)
{
    const uint64_t *before = from - 1;
    for (size_t i = 0; i < words; i++)
        to[i] = from[i] | from[i] << 1 | from[i] >> 1 | before[i] >> 63 | from[i + 1] << 63;
}

static inline void merge(const uint64_t *above, const uint64_t *below, size_t words,
                         uint64_t *restrict into)
{
    for (size_t i = 0; i < words; i++)
        into[i] |= above[i] | below[i];
}

/* The nearest rows go in first, so that they are widened the most. */
MIZ_VECTOR static const uint64_t *dilate_band(const band *work, int rows)
{
    size_t words = (size_t)rows * work->stride;
    const uint64_t *middle = work->source + (size_t)work->reach * work->stride;
    int now = 0;
    memcpy(work->grown[now], middle, words * sizeof *middle);
    work->grown[0][words] = work->grown[1][words] = 0;
    for (int offset = 0; offset <= work->reach; offset++) {
        size_t apart = (size_t)offset * work->stride;
        if (offset > 0)
            merge(middle - apart, middle + apart, words, work->grown[now]);
        for (int chord = work->chords[offset]; chord > work->chords[offset + 1]; chord--) {
            widen(work->grown[now], words, work->grown[!now]);
            now = !now;
        }
    }
    return work->grown[now];
}

static void dilate_rows(const miz_bits *bits, const band *work, int top, int rows, miz_bits *grown)
{
    size_t bytes = bits->stride * sizeof *bits->words;
    for (int i = 0; i < rows + 2 * work->reach; i++) {
        int y = top - work->reach + i;
        uint64_t *row = work->source + (size_t)i * work->stride;
        if (y >= 0 && y < bits->height)
            memcpy(row, miz_bits_row(bits, y), bytes);
        else
            memset(row, 0, bytes);
    }
    const uint64_t *result = dilate_band(work, rows);
    for (int i = 0; i < rows; i++) {
        uint64_t *row = miz_bits_row(grown, top + i);
        memcpy(row, result + (size_t)i * work->stride, bytes);
        if (bits->width % 64)
            row[bits->stride - 1] &= (1ULL << bits->width % 64) - 1;
    }
}

static int half_chord(double radius, int offset, int most)
{
    return (int)fmin(sqrt(fmax(0, radius * radius - (double)offset * offset) + 1e-9), most);
}

bool miz_dilate(miz_job *job, const miz_bits *bits, double radius, miz_bits *grown)
{
    if (!miz_bits_like(job, bits, grown))
        return false;
    radius = fmin(fmax(radius, 0), (double)bits->width + bits->height);
    int reach = half_chord(radius, 0, bits->height);
    size_t stride = ((size_t)bits->width + (size_t)half_chord(radius, 0, bits->width)) / 64 + 1;
    int rows = miz_max((int)(BAND_WORDS / stride), FEWEST_ROWS);
    size_t words = (size_t)rows * stride;
    MIZ_SCOPED_MEMORY int *chords = miz_alloc(job, (size_t)reach + 2, sizeof *chords);
    MIZ_SCOPED_MEMORY uint64_t *source =
        miz_alloc(job, (size_t)rows + 2 * (size_t)reach, stride * sizeof *source);
    MIZ_SCOPED_MEMORY uint64_t *spare = miz_alloc(job, 2 * words + 3, sizeof *spare);
    if (!chords || !source || !spare) {
        miz_bits_free(grown);
        return false;
    }
    for (int offset = 0; offset <= reach; offset++)
        chords[offset] = half_chord(radius, offset, bits->width);
    band work = {reach, chords, stride, source, {spare + 1, spare + words + 2}};
    for (int y = 0; bits->stride && y < bits->height; y += rows)
        dilate_rows(bits, &work, y, miz_min(rows, bits->height - y), grown);
    return true;
}

bool miz_erode(miz_job *job, const miz_bits *bits, double radius, miz_bits *shrunk)
{
    miz_bits rest;
    *shrunk = (miz_bits){0};
    if (!miz_bits_inverse(job, bits, &rest))
        return false;
    bool ok = miz_dilate(job, &rest, radius, shrunk);
    miz_bits_free(&rest);
    if (ok)
        miz_bits_invert(shrunk);
    return ok;
}

bool miz_open(miz_job *job, const miz_bits *bits, double radius, miz_bits *opened)
{
    miz_bits core;
    *opened = (miz_bits){0};
    bool ok = miz_erode(job, bits, radius, &core) && miz_dilate(job, &core, radius, opened);
    miz_bits_free(&core);
    return ok;
}

bool miz_close(miz_job *job, const miz_bits *bits, double radius, miz_bits *closed)
{
    MIZ_SCOPED(miz_bits) grown = {0};
    *closed = (miz_bits){0};
    return miz_dilate(job, bits, radius, &grown) && miz_erode(job, &grown, radius, closed);
}

bool miz_subtract_near(miz_job *job, miz_bits *bits, const miz_bits *other, double radius)
{
    MIZ_SCOPED(miz_bits) near = {0};
    if (!miz_dilate(job, other, radius, &near))
        return false;
    miz_bits_subtract(bits, &near);
    return true;
}

enum { STRAIGHT = MIZ_ROOM_UNIT, DIAGONAL = MIZ_ROOM_DIAGONAL };

static inline uint8_t least(uint8_t a, uint8_t b)
{
    return a < b ? a : b;
}

static inline uint8_t plus(uint8_t value, uint8_t step)
{
    return (uint8_t)(least(value, (uint8_t)(255 - step)) + step);
}

/* Start a row with each cell's distance along it to an unset cell. */
static void room_along(const miz_bits *bits, int y, const uint8_t *rising, const uint8_t *falling,
                       uint8_t *row)
{
    enum { RAMP = 255 / STRAIGHT };
    memset(row, 0, (size_t)bits->width);
    for (int x = miz_bits_seek(bits, 0, y, true); x < bits->width;) {
        int end = miz_bits_seek(bits, x, y, false);
        int half = miz_min((end - x + 1) / 2, RAMP);
        if (end - x > 2 * half)
            memset(row + x, 255, (size_t)(end - x));
        memcpy(row + x, rising, (size_t)half);
        memcpy(row + end - half, falling + RAMP - half, (size_t)half);
        x = miz_bits_seek(bits, end, y, true);
    }
}

/* Any shortest chamfer line can take its sideways steps first, so a row needs only its neighbour.
 * `beside` is NULL past the edge. */
MIZ_VECTOR static void room_across(uint8_t *restrict row, const uint8_t *restrict beside, int width)
{
    if (!beside) {
        for (int x = 0; x < width; x++)
            row[x] = least(row[x], STRAIGHT);
        return;
    }
    for (int x = 1; x < width - 1; x++) {
        uint8_t slant = plus(least(beside[x - 1], beside[x + 1]), DIAGONAL);
        row[x] = least(row[x], least(plus(beside[x], STRAIGHT), slant));
    }
}

bool miz_room(miz_job *job, const miz_bits *bits, miz_plane *room)
{
    if (!miz_plane_new(job, bits->width, bits->height, room))
        return false;
    uint8_t rising[255 / STRAIGHT];
    uint8_t falling[sizeof rising];
    for (size_t i = 0; i < sizeof rising; i++)
        rising[i] = falling[sizeof rising - 1 - i] = (uint8_t)(STRAIGHT * (i + 1));
    for (int y = 0; y < bits->height; y++) {
        uint8_t *row = miz_plane_row(room, y);
        room_along(bits, y, rising, falling, row);
        room_across(row, y ? row - bits->width : NULL, bits->width);
    }
    for (int y = bits->height - 1; y >= 0; y--) {
        uint8_t *row = miz_plane_row(room, y);
        room_across(row, y + 1 < bits->height ? row + bits->width : NULL, bits->width);
    }
    return true;
}
