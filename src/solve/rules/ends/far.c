#include "solve/rules/ends/ends.h"

#include "maze/route/wave.h"

static bool farthest_from(miz_job *job, const miz_enclosure *enclosure, miz_cell from,
                          miz_cell *farthest, double *length)
{
    MIZ_SCOPED(miz_wave) wave = {0};
    if (!miz_wave_spread_lean(job, &enclosure->path, MIZ_MOVES_4, from, &wave))
        return false;
    *farthest = wave.farthest;
    *length = (double)miz_wave_at(&wave, wave.farthest) / MIZ_WAVE_UNIT;
    return true;
}

static bool descend(miz_job *job, const miz_bits *path, miz_cell from, miz_cell to,
                    miz_cells *chain)
{
    MIZ_SCOPED(miz_wave) wave = {0};
    return miz_wave_spread_lean(job, path, MIZ_MOVES_4, to, &wave) &&
           (miz_wave_at(&wave, from) == MIZ_UNREACHED || miz_wave_descend(job, &wave, from, chain));
}

/* Of the drawing's length: a branch so long is the other half of a border. */
#define BORDER_SPAN 0.4
enum { BORDER_PARTS = 4 }; /* of the way, at most the first is along a border */

/* The far side of a border that the line hangs from is no end: start where its halves meet. */
static bool skip_border(miz_job *job, const miz_enclosure *enclosure, miz_cell goal,
                        miz_cell *start)
{
    MIZ_SCOPED(miz_cells) way = {0};
    MIZ_SCOPED(miz_bits) rest = {0};
    MIZ_SCOPED(miz_pieces) branches = {0};
    MIZ_SCOPED(miz_bits) border = {0};
    double reach = 1.5 * enclosure->alley + 1;
    if (!descend(job, &enclosure->path, *start, goal, &way) ||
        !miz_bits_copy(job, &enclosure->path, &rest))
        return false;
    for (size_t i = 0; i < way.count; i++)
        miz_bits_disc(&rest, miz_point_of(way.items[i]), reach, false);
    if (!miz_pieces_find(job, &rest, MIZ_BY_CORNERS, &branches))
        return false;
    for (size_t i = 0; i < branches.count; i++)
        branches.items[i].chosen = miz_box_long_side(branches.items[i].box) >=
                                   BORDER_SPAN * miz_box_long_side(enclosure->outline.box);
    if (!miz_pieces_chosen(job, &branches, &border))
        return false;
    miz_cell joint;
    for (size_t i = 0; i < way.count / BORDER_PARTS; i++)
        if (miz_bits_nearest(&border, miz_point_of(way.items[i]), reach + 1.5, &joint) &&
            miz_bits_sees(&enclosure->path, miz_point_of(way.items[i]), miz_point_of(joint)))
            *start = way.items[i];
    return true;
}

bool miz_find_far_ends(miz_job *job, miz_enclosure *enclosure, const miz_piece *region,
                       miz_rule_ends *ends, double *length)
{
    miz_cell any = miz_piece_cell(&enclosure->regions, region);
    miz_cell one;
    miz_cell other;
    if (!farthest_from(job, enclosure, any, &one, length) ||
        !farthest_from(job, enclosure, one, &other, length))
        return false;
    bool inwards = miz_distance(miz_point_of(one), enclosure->outline.middle) >
                   miz_distance(miz_point_of(other), enclosure->outline.middle);
    ends->start_kind = ends->goal_kind = MIZ_END_FAR_END;
    ends->goal = miz_enclosure_mid_alley(enclosure, inwards ? other : one);
    miz_cell start = inwards ? one : other;
    return (!miz_enclosure_on_line(enclosure) || skip_border(job, enclosure, ends->goal, &start)) &&
           MIZ_PUSH(job, &ends->starts, miz_enclosure_mid_alley(enclosure, start));
}
