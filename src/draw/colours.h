/* The colours of every drawing: Okabe and Ito's, which colour-blind readers can tell apart. */
#ifndef MIZ_DRAW_COLOURS_H
#define MIZ_DRAW_COLOURS_H

#include <stddef.h>
#include <stdint.h>

/* 0xRRGGBB. The top byte is transparency, so a colour is opaque unless miz_faded made it. */
typedef uint32_t miz_colour;

enum {
    MIZ_BLACK = 0x000000,
    MIZ_CHARCOAL = 0x262626,
    MIZ_GREY = 0x808080,
    MIZ_SILVER = 0xD8D8D8,
    MIZ_WHITE = 0xFFFFFF,

    MIZ_VERMILION = 0xD55E00,
    MIZ_BLUE = 0x0072B2,
    MIZ_GREEN = 0x009E73,
    MIZ_ORANGE = 0xE69F00,
    MIZ_PURPLE = 0xCC79A7,
    MIZ_SKY = 0x56B4E9,
    MIZ_YELLOW = 0xF0E442
};

/* The index-th of the seven hues above, round and round. */
miz_colour miz_hue(size_t index);

/* `share` of the way from one colour to the other. */
miz_colour miz_mix(miz_colour from, miz_colour to, double share);

static inline miz_colour miz_rgb(unsigned red, unsigned green, unsigned blue)
{
    return red << 16 | green << 8 | blue;
}

static inline uint8_t miz_red(miz_colour colour)
{
    return (uint8_t)(colour >> 16);
}

static inline uint8_t miz_green(miz_colour colour)
{
    return (uint8_t)(colour >> 8);
}

static inline uint8_t miz_blue(miz_colour colour)
{
    return (uint8_t)colour;
}

static inline void miz_put_colour(uint8_t *pixel, miz_colour colour)
{
    pixel[0] = miz_red(colour);
    pixel[1] = miz_green(colour);
    pixel[2] = miz_blue(colour);
}

/* From 0, unseen, to 255, opaque. */
static inline unsigned miz_opacity(miz_colour colour)
{
    return 255 - (colour >> 24);
}

static inline miz_colour miz_opaque(miz_colour colour)
{
    return colour & 0xFFFFFF;
}

/* `opacity` is from 0 to 1. */
static inline miz_colour miz_faded(miz_colour colour, double opacity)
{
    return miz_opaque(colour) | (miz_colour)(255.5 - 255 * opacity) << 24;
}

/* Lay `opacity` 255ths of `paint` on `ground`. The result is opaque. */
static inline miz_colour miz_blend(miz_colour ground, miz_colour paint, unsigned opacity)
{
    uint32_t share = opacity + (opacity >> 7);
    uint32_t rest = 256 - share;
    uint32_t red_blue = (paint & 0xFF00FF) * share + (ground & 0xFF00FF) * rest + 0x800080;
    uint32_t green = (paint & 0xFF00) * share + (ground & 0xFF00) * rest + 0x8000;
    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

#endif
