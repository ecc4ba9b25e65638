/* Numbers as files store them, whatever this machine's byte order. */
#ifndef MIZ_CODEC_BYTES_H
#define MIZ_CODEC_BYTES_H

#include <stdint.h>
#include <string.h>

static inline uint32_t miz_get_be16(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 8 | bytes[1];
}

static inline uint32_t miz_get_be32(const uint8_t *bytes)
{
    return miz_get_be16(bytes) << 16 | miz_get_be16(bytes + 2);
}

static inline uint32_t miz_get_le16(const uint8_t *bytes)
{
    return (uint32_t)bytes[1] << 8 | bytes[0];
}

static inline uint32_t miz_get_le32(const uint8_t *bytes)
{
    return miz_get_le16(bytes + 2) << 16 | miz_get_le16(bytes);
}

static inline uint64_t miz_get_le64(const uint8_t *bytes)
{
    uint64_t value;
    memcpy(&value, bytes, sizeof value);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    value = __builtin_bswap64(value);
#endif
    return value;
}

static inline void miz_put_le64(uint8_t *bytes, uint64_t value)
{
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    value = __builtin_bswap64(value);
#endif
    memcpy(bytes, &value, sizeof value);
}

static inline void miz_put_be32(uint8_t *bytes, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
}

static inline void miz_put_le32(uint8_t *bytes, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

#endif
