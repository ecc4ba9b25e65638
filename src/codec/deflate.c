#include "codec/deflate.h"

#include <string.h>

enum { LONGEST_STORED = 65535 };

size_t miz_deflate_bound(size_t size)
{
    return size + 5 * (size / LONGEST_STORED + 1);
}

size_t miz_deflate(const uint8_t *bytes, size_t size, uint8_t *piece)
{
    uint8_t *next = piece;
    for (size_t done = 0; done < size;) {
        size_t count = size - done < LONGEST_STORED ? size - done : LONGEST_STORED;
        const uint8_t header[] = {0, (uint8_t)count, (uint8_t)(count >> 8), (uint8_t)~count,
                                  (uint8_t)(~count >> 8)};
        memcpy(next, header, sizeof header);
        memcpy(next + sizeof header, bytes + done, count);
        next += sizeof header + count;
        done += count;
    }
    return (size_t)(next - piece);
}
