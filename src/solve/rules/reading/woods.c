#include "solve/rules/reading/woods.h"

#include "image/morphology.h"
#include "image/pieces.h"
#include "image/source.h"
#include "solve/rules/clutter/specks.h"

/* Of the drawing's longer side. */
#define WIDEST_WALK 0.07
#define REACH 0.5 /* the walks hold together over so much */

#define NARROWEST_WALK 5.0 /* pixels */
#define MOST_CELLS 120.0   /* to a walk: room is not measured much farther */
#define NARROWER 0.85      /* from one width that is tried to the next */
/* Of the width at which the walks hold together: a gap in the wood is narrower. */
#define PINCH 0.6
#define MOST_WALKS 0.45      /* of the drawing */
#define SHORTEST_WALK 6.0    /* alleys: a shorter one is a glade */
enum { FEWEST_TREES = 400 }; /* pieces of ink, and of the ground between */

/* A new grid of the room between the ink, within the drawing. */
static bool find_room(miz_job *job, const miz_bits *ink, double widest, miz_plane *room)
{
    MIZ_SCOPED(miz_bits) padded = {0};
    MIZ_SCOPED(miz_bits) closed = {0};
    MIZ_SCOPED(miz_bits) ground = {0};
    int rim = (int)widest + 2;
    miz_box all = {0, 0, ink->width, ink->height};
    if (!miz_bits_cut(job, ink, miz_box_grown(all, rim), &padded) ||
        !miz_close(job, &padded, widest / 2, &closed) || !miz_fill_holes(job, &closed, INFINITY) ||
        !miz_bits_cut(job, &closed, miz_box_moved(all, rim, rim), &ground))
        return false;
    miz_bits_subtract(&ground, ink);
    return miz_room(job, &ground, room);
}

/* Whether passages at least `width` wide hold together over `reach`, both ways. */
static bool reach_far(miz_job *job, const miz_plane *room, double width, double reach, bool *far)
{
    MIZ_SCOPED(miz_bits) middles = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_plane_up_to(job, room, (int)(width / 2 * MIZ_ROOM_UNIT), &middles))
        return false;
    miz_bits_invert(&middles);
    if (!miz_pieces_find(job, &middles, MIZ_BY_CORNERS, &pieces))
        return false;
    *far = false;
    for (size_t i = 0; i < pieces.count; i++)
        *far |= miz_box_short_side(pieces.items[i].box) >= reach;
    return true;
}

/* The greatest width at which passages run through much of the drawing; 0 if there is none. */
static bool measure_walks(miz_job *job, const miz_bits *ink, double narrowest, double *width)
{
    MIZ_SCOPED(miz_plane) room = {0};
    miz_box drawing = miz_bits_bounds(ink);
    *width = fmin(WIDEST_WALK * miz_box_long_side(drawing), MOST_CELLS);
    if (!find_room(job, ink, *width, &room))
        return false;
    while (*width >= narrowest) {
        bool far;
        if (!reach_far(job, &room, *width, REACH * miz_box_short_side(drawing), &far))
            return false;
        if (far)
            return true;
        *width *= NARROWER;
    }
    *width = 0;
    return true;
}

static bool count_pieces(miz_job *job, const miz_bits *bits, size_t *count)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_pieces_find(job, bits, MIZ_BY_CORNERS, &pieces))
        return false;
    *count += pieces.count;
    return true;
}

/* A new grid of the long passages of the ground that are nowhere narrower than `pinch`. */
static bool find_walks(miz_job *job, const miz_bits *ground, double pinch, miz_bits *walks)
{
    MIZ_SCOPED(miz_bits) middles = {0};
    return miz_erode(job, ground, pinch / 2, &middles) &&
           miz_drop_small(job, &middles, SHORTEST_WALK * pinch / PINCH) &&
           miz_dilate(job, &middles, pinch / 2 + 1, walks);
}

bool miz_fill_woods(miz_job *job, miz_working_grid *working_grid, miz_number threshold, bool *found)
{
    MIZ_SCOPED(miz_bits) ink = {0};
    MIZ_SCOPED(miz_bits) ground = {0};
    MIZ_SCOPED(miz_bits) walks = {0};
    size_t trees = 0;
    double width = 0;
    int level = threshold.given ? (int)threshold.value
                                : miz_rule_level_at(working_grid->levels, MIZ_INK_SHARE);
    *found = false;
    if (!miz_working_grid_ink(job, working_grid, level, &ink) ||
        !miz_bits_inverse(job, &ink, &ground) || !count_pieces(job, &ink, &trees) ||
        !count_pieces(job, &ground, &trees) ||
        (trees >= FEWEST_TREES &&
         !measure_walks(job, &ink, NARROWEST_WALK / working_grid->frame.cell, &width)))
        return false;
    if (width == 0)
        return true;
    double alley;
    if (!find_walks(job, &ground, PINCH * width, &walks))
        return false;
    miz_bits_and(&ground, &walks);
    miz_bits_invert(&ground);
    if (!miz_measure_spaces(job, &ground, &alley))
        return false;
    miz_box drawing = miz_bits_bounds(&ground);
    *found =
        alley > 0 && (double)miz_bits_count(&ground) >= (1 - MOST_WALKS) * miz_box_area(drawing);
    if (!*found)
        return true;
    if (!miz_plane_hold(job, &working_grid->tone))
        return false;
    for (int y = 0; y < walks.height; y++)
        for (int x = miz_bits_seek(&walks, 0, y, false); x < walks.width;
             x = miz_bits_seek(&walks, x + 1, y, false))
            miz_plane_row(&working_grid->tone, y)[x] = (uint8_t)working_grid->levels.dark;
    working_grid->alley = working_grid->line = alley;
    return true;
}
