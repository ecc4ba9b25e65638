#include "image/bits.h"

#include "base/vector.h"

#include <stdlib.h>
#include <string.h>

static size_t word_count(const miz_bits *bits)
{
    return bits->stride * (size_t)bits->height;
}

bool miz_bits_new(miz_job *job, int width, int height, miz_bits *bits)
{
    *bits = (miz_bits){width, height, ((size_t)width + 63) / 64, NULL};
    bits->words = miz_alloc(job, (size_t)height, bits->stride * sizeof *bits->words);
    return bits->words != NULL;
}

bool miz_bits_copy(miz_job *job, const miz_bits *original, miz_bits *copy)
{
    *copy = *original;
    copy->words = miz_alloc_raw(job, word_count(original), sizeof *copy->words);
    if (copy->words && original->words)
        memcpy(copy->words, original->words, word_count(original) * sizeof *copy->words);
    return copy->words != NULL;
}

bool miz_bits_like(miz_job *job, const miz_bits *model, miz_bits *bits)
{
    return miz_bits_new(job, model->width, model->height, bits);
}

bool miz_bits_inverse(miz_job *job, const miz_bits *original, miz_bits *inverse)
{
    if (!miz_bits_copy(job, original, inverse))
        return false;
    miz_bits_invert(inverse);
    return true;
}

void miz_bits_free(miz_bits *bits)
{
    free(bits->words);
    *bits = (miz_bits){0};
}

void miz_bits_invert(miz_bits *bits)
{
    uint64_t *words = bits->words;
    for (size_t i = 0, count = word_count(bits); i < count; i++)
        words[i] = ~words[i];
    for (int y = 0; bits->width % 64 && y < bits->height; y++)
        miz_bits_row(bits, y)[bits->stride - 1] &= (1ULL << bits->width % 64) - 1;
}

void miz_bits_and(miz_bits *bits, const miz_bits *other)
{
    for (size_t i = 0, count = word_count(bits); i < count; i++)
        bits->words[i] &= other->words[i];
}

void miz_bits_or(miz_bits *bits, const miz_bits *other)
{
    for (size_t i = 0, count = word_count(bits); i < count; i++)
        bits->words[i] |= other->words[i];
}

void miz_bits_subtract(miz_bits *bits, const miz_bits *other)
{
    for (size_t i = 0, count = word_count(bits); i < count; i++)
        bits->words[i] &= ~other->words[i];
}

MIZ_VECTOR static size_t count_both(const uint64_t *words, const uint64_t *others, size_t count)
{
    size_t set = 0;
    for (size_t i = 0; i < count; i++)
        set += miz_ones(words[i] & others[i]);
    return set;
}

size_t miz_bits_count(const miz_bits *bits)
{
    return miz_bits_count_both(bits, bits);
}

size_t miz_bits_count_both(const miz_bits *bits, const miz_bits *other)
{
    return count_both(bits->words, other->words, word_count(bits));
}

MIZ_VECTOR static size_t count_runs(const uint64_t *row, size_t words)
{
    size_t count = 0;
    uint64_t carry = 0;
    for (size_t i = 0; i < words; i++) {
        count += miz_ones(row[i] & ~(row[i] << 1 | carry));
        carry = row[i] >> 63;
    }
    return count;
}

size_t miz_bits_count_runs(const miz_bits *bits)
{
    size_t count = 0;
    for (int y = 0; y < bits->height; y++)
        count += count_runs(miz_bits_row(bits, y), bits->stride);
    return count;
}

bool miz_bits_list(miz_job *job, const miz_bits *bits, miz_cells *cells)
{
    for (int y = 0; y < bits->height; y++)
        for (int x = miz_bits_seek(bits, 0, y, true); x < bits->width;
             x = miz_bits_seek(bits, x + 1, y, true))
            if (!MIZ_PUSH(job, cells, (miz_cell){x, y}))
                return false;
    return true;
}

int miz_bits_seek(const miz_bits *bits, int x, int y, bool value)
{
    if (x >= bits->width)
        return bits->width;
    const uint64_t *row = miz_bits_row(bits, y);
    uint64_t flip = value ? 0 : UINT64_MAX;
    size_t index = (size_t)x / 64;
    uint64_t word = (row[index] ^ flip) & UINT64_MAX << x % 64;
    while (!word) {
        if (++index == bits->stride)
            return bits->width;
        word = row[index] ^ flip;
    }
    size_t found = index * 64 + (size_t)__builtin_ctzll(word);
    return found < (size_t)bits->width ? (int)found : bits->width;
}

void miz_bits_span(miz_bits *bits, int left, int right, int y, bool value)
{
    left = miz_max(left, 0);
    right = miz_min(right, bits->width);
    if (y < 0 || y >= bits->height || left >= right)
        return;
    uint64_t *row = miz_bits_row(bits, y);
    int first = left / 64;
    int last = (right - 1) / 64;
    for (int i = first; i <= last; i++) {
        uint64_t mask = i == first ? UINT64_MAX << left % 64 : UINT64_MAX;
        if (i == last)
            mask &= UINT64_MAX >> (63 - (right - 1) % 64);
        row[i] = value ? row[i] | mask : row[i] & ~mask;
    }
}

/* The first whole number from `value` up, held within 0 to `size`. */
static int clipped_ceil(double value, int size)
{
    return value <= 0 ? 0 : value >= size ? size : (int)ceil(value);
}

static void span_between(miz_bits *bits, double left, double right, int y, bool value)
{
    miz_bits_span(bits, clipped_ceil(left, bits->width), clipped_ceil(right + 1e-9, bits->width), y,
                  value);
}

void miz_bits_disc(miz_bits *bits, miz_point centre, double radius, bool value)
{
    int bottom = clipped_ceil(centre.y + radius + 1e-9, bits->height);
    for (int y = clipped_ceil(centre.y - radius, bits->height); y < bottom; y++) {
        double half = sqrt(fmax(0, radius * radius - (y - centre.y) * (y - centre.y)));
        span_between(bits, centre.x - half, centre.x + half, y, value);
    }
}

static void paint_convex(miz_bits *bits, const miz_point corners[4], bool value)
{
    double top = fmin(fmin(corners[0].y, corners[1].y), fmin(corners[2].y, corners[3].y));
    double foot = fmax(fmax(corners[0].y, corners[1].y), fmax(corners[2].y, corners[3].y));
    int bottom = clipped_ceil(foot + 1e-9, bits->height);
    for (int y = clipped_ceil(top, bits->height); y < bottom; y++) {
        double left = INFINITY;
        double right = -INFINITY;
        for (int i = 0; i < 4; i++) {
            miz_point a = corners[i];
            miz_point b = corners[(i + 1) % 4];
            if ((a.y - y) * (b.y - y) > 0 || a.y == b.y)
                continue;
            double x = miz_between(a, b, (y - a.y) / (b.y - a.y)).x;
            left = fmin(left, x);
            right = fmax(right, x);
        }
        span_between(bits, left, right, y, value);
    }
}

void miz_bits_stroke(miz_bits *bits, miz_point from, miz_point to, double width, bool value)
{
    double length = miz_distance(from, to);
    miz_point along = {1, 0};
    if (length > 0)
        along = (miz_point){(to.x - from.x) / length, (to.y - from.y) / length};
    /* A band as wide as a cell's shadow holds every cell that its middle line touches. */
    double radius = fmax(width, fabs(along.x) + fabs(along.y) + 1e-6) / 2;
    miz_point side = {-along.y * radius, along.x * radius};
    miz_point corners[4] = {{from.x + side.x, from.y + side.y},
                            {to.x + side.x, to.y + side.y},
                            {to.x - side.x, to.y - side.y},
                            {from.x - side.x, from.y - side.y}};
    paint_convex(bits, corners, value);
    miz_bits_disc(bits, from, fmax(radius, 0.71), value);
    miz_bits_disc(bits, to, fmax(radius, 0.71), value);
}

bool miz_bits_sees(const miz_bits *bits, miz_point from, miz_point to)
{
    miz_cell at = miz_cell_of(from);
    miz_cell end = miz_cell_of(to);
    int step_x = end.x > at.x ? 1 : -1;
    int step_y = end.y > at.y ? 1 : -1;
    double run = fabs(to.x - from.x);
    double rise = fabs(to.y - from.y);
    /* Negative while the line meets the next column before the next row. */
    double lead = (0.5 + step_x * (at.x - from.x)) * rise - (0.5 + step_y * (at.y - from.y)) * run;
    while (miz_bit(bits, at.x, at.y)) {
        if (at.x == end.x && at.y == end.y)
            return true;
        if (at.y == end.y || (at.x != end.x && lead < 0)) {
            at.x += step_x;
            lead += rise;
        } else {
            at.y += step_y;
            lead -= run;
        }
    }
    return false;
}

bool miz_bits_nearest(const miz_bits *bits, miz_point point, double reach, miz_cell *found)
{
    bool any = false;
    int middle = clipped_ceil(point.y - 0.5, bits->height - 1);
    /* Rows in order of distance, so that the reach shrinks early. */
    for (int turn = 0; turn / 2 <= bits->height && turn <= 2 * reach + 2; turn++) {
        int y = middle + (turn % 2 ? -(turn + 1) / 2 : turn / 2);
        if (y < 0 || y >= bits->height)
            continue;
        int x = miz_bits_seek(bits, clipped_ceil(point.x - reach, bits->width), y, true);
        while (x < bits->width && x <= point.x + reach) {
            int end = miz_bits_seek(bits, x, y, false);
            miz_cell cell = {miz_clamp(clipped_ceil(point.x - 0.5, bits->width), x, end - 1), y};
            double distance = miz_distance(point, miz_point_of(cell));
            if (distance < reach || (!any && distance == reach)) {
                reach = distance;
                *found = cell;
                any = true;
            }
            x = miz_bits_seek(bits, end, y, true);
        }
    }
    return any;
}

double miz_bits_rim_share(const miz_bits *bits, miz_box box)
{
    double set = 0;
    for (int x = box.left; x < box.right; x++)
        set += miz_bit(bits, x, box.top) + miz_bit(bits, x, box.bottom - 1);
    for (int y = box.top; y < box.bottom; y++)
        set += miz_bit(bits, box.left, y) + miz_bit(bits, box.right - 1, y);
    return set > 0 ? set / 2 / ((double)miz_box_long_side(box) + miz_box_short_side(box)) : 0;
}

miz_box miz_bits_bounds(const miz_bits *bits)
{
    miz_box box = {bits->width, bits->height, 0, 0};
    for (int y = 0; y < bits->height; y++) {
        int left = miz_bits_seek(bits, 0, y, true);
        if (left == bits->width)
            continue;
        const uint64_t *row = miz_bits_row(bits, y);
        size_t last = bits->stride - 1;
        while (!row[last])
            last--;
        int right = (int)(last * 64) + 64 - __builtin_clzll(row[last]);
        box = miz_box_union(box, (miz_box){left, y, right, y + 1});
    }
    return box.right ? box : (miz_box){0};
}

/* The 64 cells from `x` onwards, which may lie off either end of the row. */
static uint64_t word_from(const miz_bits *bits, const uint64_t *row, int64_t x)
{
    int64_t index = x >= 0 ? x / 64 : (x - 63) / 64;
    int shift = (int)(x - index * 64);
    uint64_t low = (uint64_t)index < bits->stride ? row[index] : 0;
    uint64_t high = (uint64_t)(index + 1) < bits->stride ? row[index + 1] : 0;
    return shift ? low >> shift | high << (64 - shift) : low;
}

bool miz_bits_cut(miz_job *job, const miz_bits *bits, miz_box box, miz_bits *part)
{
    if (!miz_bits_new(job, box.right - box.left, box.bottom - box.top, part))
        return false;
    for (int y = miz_max(box.top, 0); y < miz_min(box.bottom, bits->height); y++) {
        const uint64_t *from = miz_bits_row(bits, y);
        uint64_t *to = miz_bits_row(part, y - box.top);
        for (size_t i = 0; i < part->stride; i++)
            to[i] = word_from(bits, from, box.left + 64 * (int64_t)i);
        if (part->width % 64)
            to[part->stride - 1] &= (1ULL << part->width % 64) - 1;
    }
    return true;
}

void miz_bits_box(miz_bits *bits, miz_box box, bool value)
{
    for (int y = miz_max(box.top, 0); y < miz_min(box.bottom, bits->height); y++)
        miz_bits_span(bits, box.left, box.right, y, value);
}

void miz_bits_beyond(miz_bits *bits, miz_box box, bool value)
{
    miz_bits_box(bits, (miz_box){0, 0, bits->width, box.top}, value);
    miz_bits_box(bits, (miz_box){0, box.bottom, bits->width, bits->height}, value);
    miz_bits_box(bits, (miz_box){0, box.top, box.left, box.bottom}, value);
    miz_bits_box(bits, (miz_box){box.right, box.top, bits->width, box.bottom}, value);
}
