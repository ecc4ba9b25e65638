#include "maze/furniture.h"

#include "image/morphology.h"
#include "image/pieces.h"

/* In pitches. */
#define LARGEST 5.0
#define SMALLEST 0.35
#define NEAR 0.7   /* to the middle */
#define PARTS 0.06 /* half the widest gap within one thing */

bool miz_find_furniture(miz_job *job, const miz_grids *grids, miz_cell middle, miz_box *box)
{
    MIZ_SCOPED(miz_bits) ink = {0};
    MIZ_SCOPED(miz_bits) joined = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    double pitch = grids->alley + grids->line;
    int reach = (int)(LARGEST * pitch);
    miz_box window = miz_box_round(middle, reach);
    miz_cell nearest;
    *box = (miz_box){0};
    if (!miz_bits_cut(job, &grids->ink, window, &ink) ||
        !miz_dilate(job, &ink, fmax(PARTS * pitch, 1), &joined) ||
        !miz_pieces_find(job, &joined, MIZ_BY_CORNERS, &pieces))
        return false;
    miz_pieces_choose_small(&pieces, SMALLEST * pitch + 2);
    miz_pieces_paint(&pieces, &joined, false);
    if (!miz_bits_nearest(&joined, (miz_point){reach, reach}, NEAR * pitch, &nearest))
        return true;
    miz_box found = miz_piece_at(&pieces, nearest.x, nearest.y)->box;
    if (miz_box_long_side(found) <= reach)
        *box = miz_box_moved(found, window.left, window.top);
    return true;
}

bool miz_find_arrival(miz_job *job, const miz_grids *grids, const miz_cells *chain,
                      miz_cell *arrival)
{
    size_t last = chain->count - 1;
    miz_cell goal = *arrival = chain->items[last];
    miz_box furniture;
    if (grids->on_line || !miz_find_furniture(job, grids, goal, &furniture))
        return grids->on_line;
    size_t first = last - (size_t)fmin(LARGEST * (grids->alley + grids->line), (double)last / 2);
    miz_box near = miz_box_grown(furniture, (int)(grids->alley / 5));
    for (size_t i = first; furniture.right && i < last; i++) {
        if (miz_box_holds(near, chain->items[i])) {
            *arrival = chain->items[i];
            break;
        }
    }
    return true;
}
