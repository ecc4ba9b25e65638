#include "codec/png_inflate.h"

#include "codec/bytes.h"
#include "codec/decode.h"
#include "codec/png_filter.h"

#include <libdeflate.h>
#include <stdlib.h>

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
        sound = filtered[y * (row_size + 1)] <= MIZ_FILTER_PAETH;
    return sound;
}
