#include "image/plane.h"

#include "image/source.h"

#include <stdlib.h>
#include <string.h>

bool miz_plane_new(miz_job *job, int width, int height, miz_plane *plane)
{
    *plane =
        (miz_plane){width, height, .values = miz_alloc_raw(job, (size_t)height, (size_t)width)};
    return plane->values != NULL;
}

bool miz_plane_copy(miz_job *job, const miz_plane *original, miz_plane *copy)
{
    if (!miz_plane_new(job, original->width, original->height, copy))
        return false;
    if (original->source)
        return miz_plane_read(job, original, 0, copy);
    memcpy(copy->values, original->values, miz_plane_area(original));
    return true;
}

void miz_plane_free(miz_plane *plane)
{
    free(plane->values);
    for (miz_source *source = plane->source; source && --source->users == 0;) {
        miz_source *next = source->from.source;
        free(source);
        source = next;
    }
    *plane = (miz_plane){0};
}

/* Written so that a compiler turns the comparisons into vector code. */
static uint64_t word_up_to(const uint8_t values[64], uint8_t limit)
{
    uint8_t flags[64];
    for (int i = 0; i < 64; i++)
        flags[i] = values[i] <= limit;
    uint64_t word = 0;
    for (size_t i = 0; i < 8; i++) {
        uint64_t eight;
        memcpy(&eight, flags + 8 * i, sizeof eight);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        eight = __builtin_bswap64(eight);
#endif
        word |= (eight * 0x0102040810204080U >> 56) << 8 * i; /* gathers each byte's lowest bit */
    }
    return word;
}

void miz_row_up_to(const uint8_t *values, int count, int limit, uint64_t *words)
{
    uint8_t most = (uint8_t)miz_clamp(limit, 0, 255);
    uint64_t any = limit >= 0 ? UINT64_MAX : 0;
    size_t whole = (size_t)count / 64;
    size_t rest = (size_t)count % 64;
    for (size_t i = 0; i < whole; i++)
        words[i] = word_up_to(values + 64 * i, most) & any;
    if (rest) {
        uint8_t last[64] = {0};
        memcpy(last, values + 64 * whole, rest);
        words[whole] = word_up_to(last, most) & any & ((1ULL << rest) - 1);
    }
}

bool miz_plane_up_to(miz_job *job, const miz_plane *plane, int limit, miz_bits *bits)
{
    if (!miz_bits_new(job, plane->width, plane->height, bits))
        return false;
    MIZ_SCOPED(miz_rows) rows = {.plane = plane};
    for (int y = 0; y < plane->height; y++) {
        const uint8_t *row = miz_rows_at(job, &rows, y);
        if (!row)
            return false;
        miz_row_up_to(row, plane->width, limit, miz_bits_row(bits, y));
    }
    return true;
}

void miz_plane_invert(miz_plane *plane)
{
    uint8_t *values = plane->values;
    plane->inverted = plane->source && !plane->inverted;
    for (size_t i = 0, count = values ? miz_plane_area(plane) : 0; i < count; i++)
        values[i] = (uint8_t)~values[i];
}

int miz_quantile(const size_t histogram[256], double share)
{
    double total = 0;
    for (int level = 0; level < 256; level++)
        total += (double)histogram[level];
    double below = 0;
    for (int level = 0; level < 255; level++) {
        below += (double)histogram[level];
        if (below > 0 && below >= share * total)
            return level;
    }
    return 255;
}

int miz_otsu(const size_t histogram[256])
{
    double count = 0;
    double sum = 0;
    for (int level = 0; level < 256; level++) {
        count += (double)histogram[level];
        sum += (double)level * (double)histogram[level];
    }
    double dark_count = 0;
    double dark_sum = 0;
    double best = 0;
    int first = 127;
    int last = 127; /* of the levels that tie, as all in an empty valley do */
    for (int level = 0; level < 255; level++) {
        dark_count += (double)histogram[level];
        dark_sum += (double)level * (double)histogram[level];
        if (dark_count == 0 || dark_count == count)
            continue;
        double apart = dark_sum / dark_count - (sum - dark_sum) / (count - dark_count);
        double spread = dark_count * (count - dark_count) * apart * apart;
        if (spread > best) {
            best = spread;
            first = last = level;
        } else if (spread == best) {
            last = level;
        }
    }
    return (first + last) / 2;
}
