/* The first frame of a GIF, through stb_image, which would take half a frame for a whole one. */
#include "codec/bytes.h"
#include "codec/stb_read.h"

enum { SCREEN_SIZE = 13, FRAME_SIZE = 9, EXTENSION = 0x21, FRAME = 0x2C };
enum { WIDEST_CODE = 12, CODES = 1 << WIDEST_CODE };

/* Follows the LZW codes only far enough to know how many pixels they stand for. */
typedef struct {
    unsigned first_width, width; /* of a code, in bits */
    unsigned next;               /* the code to be defined */
    unsigned last_length;        /* 0 after the table is cleared */
    uint16_t lengths[CODES];
    uint32_t bits;
    unsigned bit_count;
    bool ended;
    uint64_t pixels;
} tally;

static void take_code(tally *lzw, unsigned code)
{
    unsigned clear = 1U << (lzw->first_width - 1);
    if (code == clear) {
        lzw->width = lzw->first_width;
        lzw->next = clear + 2;
        lzw->last_length = 0;
        return;
    }
    if (lzw->last_length && lzw->next < CODES)
        lzw->lengths[lzw->next++] = (uint16_t)(lzw->last_length + 1);
    lzw->ended = code == clear + 1 || code >= lzw->next;
    if (lzw->ended)
        return;
    lzw->last_length = code < clear ? 1 : lzw->lengths[code];
    lzw->pixels += lzw->last_length;
    if (lzw->next == 1U << lzw->width && lzw->width < WIDEST_CODE)
        lzw->width++;
}

static void take_byte(tally *lzw, unsigned byte)
{
    lzw->bits |= byte << lzw->bit_count;
    lzw->bit_count += 8;
    while (!lzw->ended && lzw->bit_count >= lzw->width) {
        unsigned code = lzw->bits & ((1U << lzw->width) - 1);
        lzw->bits >>= lzw->width;
        lzw->bit_count -= lzw->width;
        take_code(lzw, code);
    }
}

/* Pass a chain of blocks, giving their bytes to `lzw` unless that is NULL. */
static bool read_blocks(miz_job *job, miz_source *source, tally *lzw)
{
    uint8_t block[UINT8_MAX];
    int size;
    while ((size = miz_source_byte(source)) > 0 &&
           miz_source_read(source, block, (size_t)size) == (size_t)size)
        for (int i = 0; lzw && !lzw->ended && i < size; i++)
            take_byte(lzw, block[i]);
    return size == 0 || miz_fail_cut_short(job, "GIF");
}

static void skip_colours(miz_source *source, unsigned flags)
{
    if (flags & 0x80)
        source->at += 3U * (2U << (flags & 7));
}

static bool find_frame(miz_job *job, miz_source *source)
{
    int mark;
    while ((mark = miz_source_byte(source)) == EXTENSION) {
        source->at++;
        if (!read_blocks(job, source, NULL))
            return false;
    }
    if (mark < 0)
        return miz_fail_cut_short(job, "GIF");
    return mark == FRAME || miz_fail_damaged(job, "GIF", "no picture in it");
}

static bool check_frame(miz_job *job, miz_source *source)
{
    uint8_t frame[FRAME_SIZE];
    if (miz_source_read(source, frame, sizeof frame) < sizeof frame)
        return miz_fail_cut_short(job, "GIF");
    skip_colours(source, frame[8]);
    int depth = miz_source_byte(source);
    if (depth < 0)
        return miz_fail_cut_short(job, "GIF");
    if (depth < 1 || depth > 8)
        return miz_fail_damaged(job, "GIF", "its pixels are not of 1 to 8 bits");
    tally lzw = {.first_width = (unsigned)depth + 1};
    take_code(&lzw, 1U << depth);
    uint64_t pixels = (uint64_t)miz_get_le16(frame + 4) * miz_get_le16(frame + 6);
    if (!read_blocks(job, source, &lzw))
        return false;
    if (lzw.pixels < pixels)
        return miz_fail_cut_short(job, "GIF");
    /* stb would walk through every one of them. */
    return lzw.pixels <= 2 * pixels + CODES || miz_fail_damaged(job, "GIF", "too many pixels");
}

static bool check(miz_job *job, miz_source *source, const miz_settings *settings)
{
    uint8_t screen[SCREEN_SIZE];
    if (miz_source_read(source, screen, sizeof screen) < sizeof screen)
        return miz_fail_cut_short(job, "GIF");
    skip_colours(source, screen[10]);
    return miz_admit_size(job, settings, miz_get_le16(screen + 6), miz_get_le16(screen + 8)) &&
           find_frame(job, source) && check_frame(job, source);
}

miz_image *miz_decode_gif(miz_job *job, miz_source *source, const miz_settings *settings)
{
    if (!check(job, source, settings))
        return NULL;
    source->at = 0;
    return miz_stb_decode(job, "GIF", NULL, 0, source);
}
