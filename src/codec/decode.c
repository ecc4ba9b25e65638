#define _DEFAULT_SOURCE /* madvise */

#include "codec/decode.h"

#include "codec/bytes.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

bool miz_admit_size(miz_job *job, const miz_settings *settings, uint64_t width, uint64_t height)
{
    uint64_t most = settings->max_pixels ? settings->max_pixels : MIZ_DEFAULT_MAX_PIXELS;
    if (settings->pages_counted)
        return miz_fail(job, MIZ_ERROR_CANCELLED, "the pages are counted");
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
    if (settings->pages_counted) {
        *settings->pages_counted = pages;
        return miz_fail(job, MIZ_ERROR_CANCELLED, "the pages are counted");
    }
    return settings->page <= pages ||
           miz_fail(job, MIZ_ERROR_ARGUMENT, "there is no page %d: the file has %d page%s",
                    settings->page, pages, pages == 1 ? "" : "s");
}

miz_image *miz_admit_image(miz_job *job, const miz_settings *settings, uint64_t width,
                           uint64_t height, miz_layout layout)
{
    if (!miz_admit_size(job, settings, width, height))
        return NULL;
    miz_image *image = miz_image_new(job, (int)width, (int)height, layout);
    if (image)
        miz_prefer_huge_pages(image->pixels, image->stride * (size_t)height);
    return image;
}

void miz_prefer_huge_pages(void *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 2 << 20 };
    size_t skipped = -(uintptr_t)memory % HUGE_PAGE;
    if (size >= skipped + HUGE_PAGE)
        (void)madvise((char *)memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE,
                      MADV_HUGEPAGE);
#else
    (void)memory;
    (void)size;
#endif
}

miz_image *miz_adopt_pixels(miz_job *job, uint8_t *pixels, int width, int height, int channels)
{
    size_t count = (size_t)width * (size_t)height;
    size_t kept = channels < 3 ? 1 : 3;
    miz_flatten(pixels, channels, count, pixels);
    uint8_t *shrunk = realloc(pixels, count * kept);
    miz_image *image = shrunk ? miz_alloc(job, 1, sizeof *image) : NULL;
    if (!image) {
        miz_fail(job, MIZ_ERROR_MEMORY, "out of memory");
        free(shrunk ? shrunk : pixels);
        return NULL;
    }
    miz_layout layout = channels < 3 ? MIZ_LAYOUT_GREY : MIZ_LAYOUT_RGB;
    *image = (miz_image){width, height, layout, (size_t)width * kept, shrunk, .pages = 1};
    return image;
}

bool miz_fail_cut_short(miz_job *job, const char *format)
{
    return miz_fail(job, MIZ_ERROR_FORMAT, "the %s file is cut short", format);
}

bool miz_fail_damaged(miz_job *job, const char *format, const char *cause)
{
    return miz_fail(job, MIZ_ERROR_FORMAT, "the %s file is damaged (%s)", format, cause);
}

bool miz_fail_unsupported(miz_job *job, const char *format, const char *kind)
{
    return miz_fail(job, MIZ_ERROR_FORMAT, "this kind of %s file cannot be read (%s)", format,
                    kind);
}

void miz_note(miz_image *image, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    (void)vsnprintf(image->note, sizeof image->note, format, values);
    va_end(values);
}

void miz_note_lost_ending(miz_image *image, const char *format)
{
    miz_note(image, "The %s file lacks its proper ending, but the whole picture is there.", format);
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

miz_layout miz_palette_layout(const miz_palette *palette)
{
    for (size_t i = 0; i < MIZ_COUNT(palette->colours); i++) {
        const uint8_t *colour = palette->colours[i];
        if (colour[0] != colour[1] || colour[0] != colour[2])
            return MIZ_LAYOUT_RGB;
    }
    return MIZ_LAYOUT_GREY;
}

static inline void look_up(const miz_palette *palette, const uint8_t *packed, size_t depth,
                           size_t count, miz_layout layout, uint8_t *pixels)
{
    unsigned mask = (1U << depth) - 1;
    for (size_t x = 0; x < count; x++) {
        unsigned sample = packed[x * depth / 8] >> (8 - depth - x * depth % 8) & mask;
        if (layout == MIZ_LAYOUT_GREY)
            pixels[x] = palette->colours[sample][0];
        else
            memcpy(pixels + 3 * x, palette->colours[sample], 3);
    }
}

void miz_palette_apply(const miz_palette *palette, const uint8_t *packed, int depth, size_t count,
                       miz_layout layout, uint8_t *pixels)
{
    if (depth == 8) /* the usual case, compiled with no shifts */
        look_up(palette, packed, 8, count, layout, pixels);
    else
        look_up(palette, packed, (size_t)depth, count, layout, pixels);
}
