/* A reading: the picture as a maze, for one choice of ground. It knows nothing of the ends. */
#ifndef MIZ_MAZE_READING_H
#define MIZ_MAZE_READING_H

#include "evidence/bitmap.h"
#include "evidence/locate.h"
#include "evidence/threshold.h"
#include "image/pieces.h"
#include "maze/regions.h"

/* A stretch of path along the outside. */
typedef struct miz_opening {
    miz_cell middle;
    double width;
    bool alone; /* it is about an alley wide, and has outer hedge on both sides */
} miz_opening;

typedef struct miz_reading {
    const miz_image *image;
    miz_grids grids;
    miz_box picture; /* the cells that show the picture */
    bool dark_path;
    double pitch; /* in cells */
    int threshold;
    const char *unfenced; /* why the maze has no outer hedge to check, or NULL */
    MIZ_LIST(miz_opening) openings;
    miz_bits marks; /* of a one-pixel bitmap, which has none of the fields below */

    miz_evidence evidence;
    miz_sighting sighting;
    miz_levels levels;
    bool inked;       /* the threshold finds the same hedges as the network, and so has a say */
    miz_bits painted; /* where the user's strokes lie; has no words if there are none */
    miz_regions regions;
    double loops;       /* to each square pitch */
    miz_bits seams;     /* the middle lines of the hedges, through their breaks */
    miz_bits doorsteps; /* the cells of the openings */
    miz_pieces mazes;   /* all that is not outside */
    miz_plane room;     /* between the hedges */
} miz_reading;

/* Leaves the grids with no words if the evidence shows no maze. */
bool miz_read_ground(miz_job *job, miz_extract *extract, const miz_settings *settings,
                     miz_sighting sighting, bool dark_path, miz_reading *reading);

/* Takes the bitmap's grids. */
bool miz_read_exactly(miz_job *job, const miz_extract *extract, const miz_settings *settings,
                      miz_bitmap *bitmap, miz_reading *reading);
void miz_reading_free(miz_reading *reading);

/* Paint the user's strokes: hedge as 1 and path as 0; or with `all`, both as 1. */
void miz_paint_strokes(const miz_reading *reading, const miz_settings *settings, bool all,
                       miz_bits *bits);

/* A new grid of where the walker may stand: `clearance` from `hedge`, and not outside. */
bool miz_find_path(miz_job *job, const miz_reading *reading, const miz_bits *hedge,
                   double clearance, miz_bits *path);

static inline miz_point miz_reading_place(const miz_reading *reading, miz_position position)
{
    const miz_image *image = reading->image;
    return miz_to_grid(reading->grids.frame,
                       miz_position_in(position, image->width, image->height));
}

static inline miz_point miz_reading_pixel(const miz_reading *reading, miz_point on_grid)
{
    miz_point at = miz_to_picture(reading->grids.frame, on_grid);
    return (miz_point){fmin(fmax(at.x, 0), reading->image->width - 1),
                       fmin(fmax(at.y, 0), reading->image->height - 1)};
}

static inline miz_point miz_cell_pixel(const miz_reading *reading, miz_cell cell)
{
    return miz_reading_pixel(reading, miz_point_of(cell));
}

#endif
