/* Colour: the direction in which hedges differ from the ground, and what is off that line. */
#ifndef MIZ_SOLVE_PLAIN_READING_COLOUR_H
#define MIZ_SOLVE_PLAIN_READING_COLOUR_H

#include "image/image.h"
#include "image/plane.h"

/* A unit vector in red, green and blue that points to the lighter of the two. */
typedef struct miz_colour_axis {
    double along[3];
} miz_colour_axis;

/* Both take an RGB picture. */
miz_colour_axis miz_colour_axis_of(const miz_image *picture);

/* A new grid of what is neither paper nor hedge in colour: marks, pen strokes, ornaments.
 * `tone` is the picture along `axis` with the paper light and the light levelled. */
bool miz_find_coloured(miz_job *job, const miz_image *picture, miz_colour_axis axis,
                       const miz_plane *tone, bool dark_paper, miz_bits *coloured);

/* A new plane of a box: the plain grey, unless `axis` is given and tells hedge from ground far
 * better. Unless it is `held`, the picture is its source, and must outlive it. */
bool miz_to_grey(miz_job *job, const miz_image *picture, miz_box box, const miz_colour_axis *axis,
                 bool held, miz_plane *grey);

#endif
