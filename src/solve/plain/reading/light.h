/* The paper: whether it is the light or the dark of a picture. */
#ifndef MIZ_SOLVE_PLAIN_READING_LIGHT_H
#define MIZ_SOLVE_PLAIN_READING_LIGHT_H

#include "evidence/light.h"
#include "solve/plain/reading/measure.h"

/* Whether the drawing is light on a dark ground. */
bool miz_paper_is_dark(const miz_plane *grey, const miz_texture *texture);

#endif
