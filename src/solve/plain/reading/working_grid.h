/* The overview on a working grid that suits one choice of ground, with that ground light. */
#ifndef MIZ_SOLVE_PLAIN_READING_WORKING_GRID_H
#define MIZ_SOLVE_PLAIN_READING_WORKING_GRID_H

#include "base/settings.h"
#include "solve/plain/reading/overview.h"

typedef enum miz_footing {
    MIZ_ON_PAPER, /* between drawn hedges */
    MIZ_ON_INK,   /* the same, but the alleys are the colour that looked like ink */
    MIZ_ON_LINE   /* along a drawn line, with paper all round */
} miz_footing;

typedef struct miz_working_grid {
    const miz_overview *overview;
    miz_footing footing;
    miz_frame frame;
    miz_box picture;   /* the cells that show the picture */
    int rim;           /* cells of the margin's colour, all round them */
    miz_plane tone;    /* has no values for a one-pixel bitmap */
    miz_bits coloured; /* has no words for a grey picture */
    miz_plain_levels levels;
    double alley, line; /* in cells */
} miz_working_grid;

bool miz_working_grid_make(miz_job *job, const miz_overview *overview, miz_footing footing,
                           const miz_settings *settings, miz_working_grid *working_grid);
void miz_working_grid_free(miz_working_grid *working_grid);

/* Put the picture's own grey in place of the levelled one. The grid must be the picture's. */
bool miz_working_grid_unlevel(miz_job *job, miz_working_grid *working_grid);

/* A new grid of the cells at or below `threshold`. */
bool miz_working_grid_ink(miz_job *job, const miz_working_grid *working_grid, int threshold,
                          miz_bits *ink);

static inline bool miz_is_dark_path(const miz_overview *overview, miz_footing footing)
{
    return overview->dark_paper == (footing == MIZ_ON_PAPER);
}

static inline miz_point miz_working_grid_place(const miz_working_grid *working_grid,
                                               miz_position position)
{
    const miz_image *image = working_grid->overview->image;
    return miz_to_grid(working_grid->frame, miz_position_in(position, image->width, image->height));
}

#endif
