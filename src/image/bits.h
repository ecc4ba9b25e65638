/* A grid of bits, 64 to a word, the leftmost in the lowest bit. Spare bits are always 0. */
#ifndef MIZ_IMAGE_BITS_H
#define MIZ_IMAGE_BITS_H

#include "base/geometry.h"

typedef struct miz_bits {
    int width, height;
    size_t stride; /* words in a row */
    uint64_t *words;
} miz_bits;

/* These two overwrite their result without freeing it. A new grid is all 0. */
bool miz_bits_new(miz_job *job, int width, int height, miz_bits *bits);
bool miz_bits_copy(miz_job *job, const miz_bits *original, miz_bits *copy);

/* New grids: all 0 and of the same size; and the opposite of every cell. */
bool miz_bits_like(miz_job *job, const miz_bits *model, miz_bits *bits);
bool miz_bits_inverse(miz_job *job, const miz_bits *original, miz_bits *inverse);

/* A new grid of the cells in `box`, which may reach past the edges; it is 0 there. */
bool miz_bits_cut(miz_job *job, const miz_bits *bits, miz_box box, miz_bits *part);

/* Safe on a zeroed or already freed grid. */
void miz_bits_free(miz_bits *bits);

/* Free `to` and give it the words of `from`, which is left empty. */
static inline void miz_bits_move(miz_bits *to, miz_bits *from)
{
    miz_bits_free(to);
    *to = *from;
    *from = (miz_bits){0};
}

static inline uint64_t *miz_bits_row(const miz_bits *bits, int y)
{
    return bits->words + (size_t)y * bits->stride;
}

static inline bool miz_bits_holds(const miz_bits *bits, int x, int y)
{
    return (unsigned)x < (unsigned)bits->width && (unsigned)y < (unsigned)bits->height;
}

/* False off the grid. */
static inline bool miz_bit(const miz_bits *bits, int x, int y)
{
    return miz_bits_holds(bits, x, y) && (miz_bits_row(bits, y)[x >> 6] >> (x & 63) & 1);
}

/* Does nothing off the grid. */
static inline void miz_bit_put(miz_bits *bits, int x, int y, bool value)
{
    if (!miz_bits_holds(bits, x, y))
        return;
    uint64_t *word = &miz_bits_row(bits, y)[x >> 6];
    *word = (*word & ~(1ULL << (x & 63))) | (uint64_t)value << (x & 63);
}

/* In place, on grids of one size. */
void miz_bits_invert(miz_bits *bits);
void miz_bits_and(miz_bits *bits, const miz_bits *other);
void miz_bits_or(miz_bits *bits, const miz_bits *other);
void miz_bits_subtract(miz_bits *bits, const miz_bits *other);

size_t miz_bits_count(const miz_bits *bits);
size_t miz_bits_count_both(const miz_bits *bits, const miz_bits *other);

/* How many stretches of set cells the rows have: a measure of the length of thin strokes. */
size_t miz_bits_count_runs(const miz_bits *bits);

/* Append every set cell, row by row. */
bool miz_bits_list(miz_job *job, const miz_bits *bits, miz_cells *cells);

/* The share of the cells round the inside of `box` that are set; 0 if it is empty. */
double miz_bits_rim_share(const miz_bits *bits, miz_box box);

/* The box round the set cells; all zero if there are none. */
miz_box miz_bits_bounds(const miz_bits *bits);

/* The builtin is a slow call where the processor is not known to count bits itself. */
static inline unsigned miz_ones(uint64_t word)
{
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (unsigned)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/* The first x' >= x in row y whose bit is `value`, or the width. */
int miz_bits_seek(const miz_bits *bits, int x, int y, bool value);

/* Painting is clipped to the grid. A span stops before `right`. A stroke has round ends, and
 * however thin it is its cells share edges, so that nothing slips through it. */
void miz_bits_span(miz_bits *bits, int left, int right, int y, bool value);
void miz_bits_box(miz_bits *bits, miz_box box, bool value);
void miz_bits_beyond(miz_bits *bits, miz_box box, bool value);
void miz_bits_disc(miz_bits *bits, miz_point centre, double radius, bool value);
void miz_bits_stroke(miz_bits *bits, miz_point from, miz_point to, double width, bool value);

/* Whether every cell that the straight line between two points passes through is set. */
bool miz_bits_sees(const miz_bits *bits, miz_point from, miz_point to);

/* The set cell nearest to `point`, if there is one within `reach`. */
bool miz_bits_nearest(const miz_bits *bits, miz_point point, double reach, miz_cell *found);

#endif
