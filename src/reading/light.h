/* The paper: whether it is the light or the dark of a picture, and how it is lit. */
#ifndef MIZ_READING_LIGHT_H
#define MIZ_READING_LIGHT_H

#include "reading/measure.h"

/* Whether the drawing is light on a dark ground. */
bool miz_paper_is_dark(const miz_plane *grey, const miz_texture *texture);

/* Divide out the light, so that paper is near 255 everywhere. A dark patch wider than `window`
 * cells is taken for shadow, down to `dimmest` times the brightness of the best lit paper. */
bool miz_level_light(miz_job *job, miz_plane *grey, double window, double dimmest);

#endif
