/* The first look at a picture: a grey copy, no larger than it need be, with the light levelled. */
#ifndef MIZ_SOLVE_PLAIN_READING_OVERVIEW_H
#define MIZ_SOLVE_PLAIN_READING_OVERVIEW_H

#include "solve/plain/reading/measure.h"
#include "solve/solved.h"

typedef struct miz_overview {
    const miz_image *image;
    miz_box box; /* the part of the picture that is read, in pixels */
    int factor;  /* pixels to a cell */

    bool one_pixel; /* a two-colour bitmap with alleys one pixel wide */
    miz_bits ink;   /* of such a bitmap: its dark pixels. It has no tone */

    bool dark_paper;   /* light lines on a dark ground; `tone` is then the picture's negative */
    miz_plane tone;    /* the paper is near 255 */
    miz_bits coloured; /* neither paper nor line in colour; has no words in a grey picture */
    miz_plain_levels levels;
    bool inked_margin;    /* the picture's edge is mostly the colour of the ink */
    double space, stroke; /* the usual widths of paper and of ink, in cells; 0 if there is none */
} miz_overview;

/* Fails with MIZ_ERROR_ARGUMENT if the settings' crop is off the picture. */
bool miz_overview_picture(miz_job *job, const miz_image *image, const miz_settings *settings,
                          miz_overview *overview);
void miz_overview_free(miz_overview *overview);

/* How far from the paper's level to the line's a cell must be to count as line. Less than half,
 * because the faint grey of a thin line is the line. */
#define MIZ_INK_SHARE 0.4
#define MIZ_PALE_SHARE 0.27 /* the least, in an ordinary reading */

#endif
