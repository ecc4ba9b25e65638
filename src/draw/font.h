/* A sans-serif alphabet of pen strokes. */
#ifndef MIZ_DRAW_FONT_H
#define MIZ_DRAW_FONT_H

/* In font units, with y upwards from the baseline. Small letters are 20 high, and tails 8 deep. */
enum { MIZ_CAPITAL_HEIGHT = 28 };

typedef struct miz_glyph {
    int width;
    /* "M x y" lifts the pen and "L x y" draws a line. "A x y rx ry from to" draws to the start of
     * an arc of an ellipse and along it, in degrees anticlockwise from the right; "O" does the
     * same with the pen lifted first. */
    const char *strokes;
} miz_glyph;

/* The question mark stands in for all but printable ASCII. */
miz_glyph miz_glyph_of(char character);

#endif
