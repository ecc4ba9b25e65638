/* The lie of the land: a reading with its outline, its doorways and the ground between. */
#ifndef MIZ_SOLVE_PLAIN_ENDS_ENCLOSURE_H
#define MIZ_SOLVE_PLAIN_ENDS_ENCLOSURE_H

#include "image/pieces.h"
#include "solve/plain/ends/outline.h"
#include "solve/plain/reading/hedges.h"

typedef struct miz_enclosure {
    const miz_working_grid *working_grid;
    const miz_plain_reading *reading;
    double alley;
    miz_plain_outline outline; /* of a line that one walks on: only its box, middle and area */
    miz_bits path;
    miz_cells doors;    /* the middle of each true doorway, on the outline */
    miz_necks cracks;   /* gaps in the outer hedge that are too narrow to be doorways */
    miz_plane room;     /* between the hedges; left out for a one-pixel bitmap */
    miz_pieces regions; /* of the path; left out until miz_enclosure_find_regions */
} miz_enclosure;

/* Takes frames and the labels in doorways out of the reading's hedge. */
bool miz_enclosure_make(miz_job *job, const miz_working_grid *working_grid,
                        miz_plain_reading *reading, miz_enclosure *enclosure);
bool miz_enclosure_find_regions(miz_job *job, miz_enclosure *enclosure);
void miz_enclosure_free(miz_enclosure *enclosure);

/* A new grid of where the walker may stand among `hedge`: clear of it, not outside, and not on the
 * grid's own edge. */
bool miz_enclosure_path(miz_job *job, const miz_enclosure *enclosure, const miz_bits *hedge,
                        double clearance, miz_bits *path);

/* From a cell of the path, the nearby one in the middle of its alley. */
miz_cell miz_enclosure_mid_alley(const miz_enclosure *enclosure, miz_cell cell);

static inline miz_point miz_enclosure_pixel(const miz_enclosure *enclosure, miz_point on_grid)
{
    const miz_image *image = enclosure->working_grid->overview->image;
    miz_point at = miz_to_picture(enclosure->working_grid->frame, on_grid);
    return (miz_point){fmin(fmax(at.x, 0), image->width - 1),
                       fmin(fmax(at.y, 0), image->height - 1)};
}

static inline miz_point miz_plain_cell_pixel(const miz_enclosure *enclosure, miz_cell cell)
{
    return miz_enclosure_pixel(enclosure, miz_point_of(cell));
}

/* Of an alley, the width that is path. */
static inline double miz_enclosure_walked_width(const miz_enclosure *enclosure)
{
    return fmax(enclosure->alley - 2 * floor(enclosure->reading->recipe.clearance), 1);
}

static inline bool miz_enclosure_one_pixel(const miz_enclosure *enclosure)
{
    return enclosure->working_grid->overview->one_pixel;
}

static inline bool miz_enclosure_on_line(const miz_enclosure *enclosure)
{
    return enclosure->working_grid->footing == MIZ_ON_LINE;
}

#endif
