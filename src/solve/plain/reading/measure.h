/* Measuring a drawing: how dark its lines are, and how wide they and the spaces between are. */
#ifndef MIZ_SOLVE_PLAIN_READING_MEASURE_H
#define MIZ_SOLVE_PLAIN_READING_MEASURE_H

#include "image/plane.h"

/* The usual grey in the middle of a dark stretch and of a light one. Equal in a blank picture. */
typedef struct miz_plain_levels {
    int dark, light;
} miz_plain_levels;

miz_plain_levels miz_plain_measure_levels(const miz_plane *tone);

/* What can be told of a drawing before its light is levelled. */
typedef struct miz_texture {
    miz_plain_levels levels;
    double pitch;      /* cells across a dark stroke and a light one side by side */
    double dark_share; /* of that */
    /* How much the dark level and the light one vary: over nearly all of the drawing, and over
     * half. */
    int spread[2], middle_spread[2];
} miz_texture;

miz_texture miz_measure_texture(const miz_plane *grey);

/* The level `share` of the way from light to dark. */
static inline int miz_plain_level_at(miz_plain_levels levels, double share)
{
    return (int)(levels.light - share * (levels.light - levels.dark));
}

/* The commonest width, in cells, of the strokes of `ink` and of the spaces between them.
 * Each is 0 if there are none. */
bool miz_measure_strokes(miz_job *job, const miz_bits *ink, double *width);
bool miz_measure_spaces(miz_job *job, const miz_bits *ink, double *width);

/* The darkest level that the paper's own noise explains, judged down the middles of the alleys. */
bool miz_paper_floor(miz_job *job, const miz_plane *tone, const miz_plane *room, double alley,
                     int *level);

#endif
