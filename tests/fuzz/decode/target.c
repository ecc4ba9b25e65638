#include "codec/bytes.h"
#include "fuzz/decoding.h"

#include <zlib.h>

/* Otherwise hardly any mutation of a PNG would get past its first checksum. */
static void mend_png_checksums(uint8_t *data, size_t size)
{
    for (size_t at = 8; at + 12 <= size;) {
        uint32_t length = miz_get_be32(data + at);
        if (length > size - at - 12)
            return;
        miz_put_be32(data + at + 8 + length, (uint32_t)crc32(0, data + at + 4, length + 4));
        at += 12 + (size_t)length;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_decoding(data, size, NULL);
    if (size > 4 && memcmp(data + 1, "PNG", 3) == 0) {
        uint8_t *mended = malloc(size);
        REQUIRE(mended);
        memcpy(mended, data, size);
        mend_png_checksums(mended, size);
        try_decoding(mended, size, NULL);
        free(mended);
    }
    return 0;
}
