/* What stands behind a miz_solution and a miz_ladder, for the code that draws and threads them. */
#ifndef MIZ_SOLVE_SOLVED_H
#define MIZ_SOLVE_SOLVED_H

#include "image/image.h"
#include "image/plane.h"

/* Where a working grid lies on the picture. It may reach past the picture's edges. */
typedef struct miz_frame {
    miz_point origin; /* the middle of cell 0,0, in pixels */
    double cell;      /* pixels to a cell: more or less than 1 */
} miz_frame;

static inline miz_point miz_to_picture(miz_frame frame, miz_point on_grid)
{
    return (miz_point){frame.origin.x + frame.cell * on_grid.x,
                       frame.origin.y + frame.cell * on_grid.y};
}

static inline miz_point miz_to_grid(miz_frame frame, miz_point on_picture)
{
    return (miz_point){(on_picture.x - frame.origin.x) / frame.cell,
                       (on_picture.y - frame.origin.y) / frame.cell};
}

/* The picture as a maze. Its grids are all of one size, and have no words if no maze was found. */
typedef struct miz_maze {
    miz_frame frame;
    bool one_pixel;     /* alleys are one cell wide, and moves are up, down, left and right */
    bool on_line;       /* one walks on the drawn line, and all the paper round it is hedge */
    double alley, line; /* widths, in cells */
    miz_plane tone;     /* levelled grey, hedge dark; has no values for a two-colour bitmap */
    miz_bits ink;       /* the tone thresholded, and nothing more */
    miz_bits hedge;     /* the ink less specks and clutter, plus mends */
    miz_bits outside;   /* beyond the maze's outline, which runs across its doorways */
    miz_bits path;      /* where the walker may stand: not hedge, not outside */
} miz_maze;

/* A stroke of "hedge" or "erase" as it was painted, in pixels. */
typedef struct miz_correction {
    bool erase;
    double width;
    miz_points points;
} miz_correction;

typedef struct miz_solved {
    miz_solution public; /* first, so that a miz_solution is a miz_solved */
    const miz_image *image;
    miz_maze maze;
    MIZ_LIST(miz_correction) corrections; /* in order */

    miz_cells entrance_cells; /* on the path, in the order of public.entrances */
    miz_cell goal_cell;       /* on the path, unless goal_kind is MIZ_END_NONE */
    miz_cells
        chain; /* the route from the start, cell by cell; if one_pixel, perhaps corner by corner */

    /* With two ends and no route: what each can reach, and the thinnest hedge between them. */
    miz_bits start_reach, goal_reach;
    bool has_thinnest;
    miz_point thinnest; /* in pixels */
} miz_solved;

static inline const miz_solved *miz_solved_of(const miz_solution *solution)
{
    return (const miz_solved *)solution;
}

typedef struct miz_climbed_rung {
    miz_rung public;
    miz_bits hedge;   /* on the solution's grid */
    miz_points route; /* in pixels; empty if there is none */
    bool has_place;
    miz_point place; /* in pixels: its leak, or where it parts from the solution's route */
} miz_climbed_rung;

typedef struct miz_climbed {
    miz_ladder public; /* first; each of its rungs is a miz_climbed_rung */
    const miz_solved *solved;
} miz_climbed;

#endif
