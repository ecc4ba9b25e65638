#include "codec/png_inflate.h"

#include "codec/bytes.h"
#include "codec/decode.h"

#include <libdeflate.h>
#include <stdlib.h>

enum { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH };

typedef struct {
    char type[4];
    size_t size;
} chunk;

/* Read a chunk's data to `data`, which has room for the rest of the file. */
static bool read_chunk(miz_source *source, uint8_t *data, chunk *found)
{
    uint8_t head[8];
    uint8_t crc[4];
    if (miz_source_read(source, head, sizeof head) < sizeof head)
        return false;
    found->size = miz_get_be32(head);
    memcpy(found->type, head + 4, sizeof found->type);
    return miz_source_holds(source, found->size) &&
           miz_source_read(source, data, found->size) == found->size &&
           miz_source_read(source, crc, sizeof crc) == sizeof crc &&
           libdeflate_crc32(libdeflate_crc32(0, head + 4, 4), data, found->size) ==
               miz_get_be32(crc);
}

static bool is_one_of(const chunk *found, const char *types)
{
    for (; *types; types += sizeof found->type)
        if (memcmp(found->type, types, sizeof found->type) == 0)
            return true;
    return false;
}

static bool gather_stream(miz_source *source, uint8_t *stream, size_t *size)
{
    chunk found;
    bool sound;
    while ((sound = read_chunk(source, stream + *size, &found)) && is_one_of(&found, "IDAT"))
        *size += found.size;
    while (sound && is_one_of(&found, "tEXtzTXtiTXttIMEeXIf"))
        sound = read_chunk(source, stream + *size, &found);
    return sound && is_one_of(&found, "IEND") && found.size == 0;
}

static bool inflate_stream(miz_job *job, const uint8_t *stream, size_t size, uint8_t *filtered,
                           size_t filtered_size)
{
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    if (!inflater)
        return miz_fail(job, MIZ_ERROR_MEMORY, "out of memory");
    size_t used = 0;
    enum libdeflate_result result =
        libdeflate_zlib_decompress_ex(inflater, stream, size, filtered, filtered_size, &used, NULL);
    libdeflate_free_decompressor(inflater);
    return result == LIBDEFLATE_SUCCESS && used == size;
}

bool miz_png_inflate(miz_job *job, miz_source *source, size_t row_size, size_t height,
                     uint8_t *filtered)
{
    size_t room = (size_t)(miz_source_size(source) - source->at);
    uint8_t *stream = miz_alloc_raw(job, room, 1);
    if (!stream)
        return false;
    miz_prefer_huge_pages(stream, room);
    size_t size = 0;
    bool sound = gather_stream(source, stream, &size) &&
                 inflate_stream(job, stream, size, filtered, (row_size + 1) * height);
    free(stream);
    for (size_t y = 0; sound && y < height; y++)
        sound = filtered[y * (row_size + 1)] <= FILTER_PAETH;
    return sound;
}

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
    if (filter == FILTER_SUB)
        return left;
    return filter == FILTER_AVERAGE ? (left + above) >> 1 : paeth(left, above, corner);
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
    if (filtered[0] == FILTER_SUB)
        undo_leftward(FILTER_SUB, filtered + 1, above, size, step, row);
    else if (filtered[0] == FILTER_AVERAGE)
        undo_leftward(FILTER_AVERAGE, filtered + 1, above, size, step, row);
    else
        undo_leftward(FILTER_PAETH, filtered + 1, above, size, step, row);
}

void miz_png_unfilter(const uint8_t *restrict filtered, const uint8_t *restrict above, size_t size,
                      size_t step, uint8_t *restrict row)
{
    if (filtered[0] == FILTER_NONE)
        memcpy(row, filtered + 1, size);
    else if (filtered[0] == FILTER_UP)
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
