#include "codec/decode.h"

#include "codec/bytes.h"

#include <inttypes.h>

bool miz_admit_size(miz_job *job, const miz_settings *settings, uint64_t width, uint64_t height)
{
    uint64_t most = settings->max_pixels ? settings->max_pixels : MIZ_DEFAULT_MAX_PIXELS;
    if (width == 0 || height == 0)
        return miz_fail(job, MIZ_ERROR_FORMAT, "the picture has no pixels");
    if (width > most / height)
        return miz_fail(job, MIZ_ERROR_LIMIT,
                        "%" PRIu64 " x %" PRIu64 " pixels is past the limit of %" PRIu64
                        " (--max-pixels raises it)",
                        width, height, most);
    if (width > MIZ_LONGEST_SIDE || height > MIZ_LONGEST_SIDE)
        return miz_fail(job, MIZ_ERROR_LIMIT,
                        "%" PRIu64 " x %" PRIu64 " pixels is past the limit of %d a side", width,
                        height, MIZ_LONGEST_SIDE);
    return true;
}

bool miz_admit_page(miz_job *job, const miz_settings *settings, int pages)
{
    return settings->page <= pages ||
           miz_fail(job, MIZ_ERROR_ARGUMENT, "there is no page %d: the file has %d page%s",
                    settings->page, pages, pages == 1 ? "" : "s");
}

bool miz_fail_cut_short(miz_job *job, const char *format)
{
    return miz_fail(job, MIZ_ERROR_FORMAT, "the %s file is cut short", format);
}

bool miz_fail_damaged(miz_job *job, const char *format, const char *cause)
{
    return miz_fail(job, MIZ_ERROR_FORMAT, "the %s file is damaged (%s)", format, cause);
}

bool miz_decoded_row(miz_job *job, const miz_image *image, int y)
{
    enum { ROWS_A_REPORT = 256 };
    return y % ROWS_A_REPORT != 0 || miz_progress(job, "decoding", (double)y / image->height);
}

miz_image *miz_image_if(bool sound, miz_image *image)
{
    if (sound)
        return image;
    miz_image_free(image);
    return NULL;
}

static uint64_t mirror_each_byte(uint64_t word)
{
    word = (word & 0xF0F0F0F0F0F0F0F0U) >> 4 | (word & 0x0F0F0F0F0F0F0F0FU) << 4;
    word = (word & 0xCCCCCCCCCCCCCCCCU) >> 2 | (word & 0x3333333333333333U) << 2;
    return (word & 0xAAAAAAAAAAAAAAAAU) >> 1 | (word & 0x5555555555555555U) << 1;
}

void miz_put_bit_row(miz_image *image, int y, const uint8_t *packed, bool one_is_white)
{
    uint64_t *words = (void *)miz_image_row(image, y);
    uint64_t flip = one_is_white ? 0 : UINT64_MAX;
    size_t whole = (size_t)image->width / 64;
    size_t rest = (size_t)image->width % 64;
    for (size_t i = 0; i < whole; i++)
        words[i] = mirror_each_byte(miz_get_le64(packed + 8 * i)) ^ flip;
    if (rest) {
        uint8_t last[8] = {0};
        memcpy(last, packed + 8 * whole, (rest + 7) / 8);
        words[whole] = (mirror_each_byte(miz_get_le64(last)) ^ flip) & ((1ULL << rest) - 1);
    }
}
