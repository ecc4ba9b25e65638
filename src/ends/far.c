#include "ends/ends.h"

#include "route/wave.h"

static bool farthest_from(miz_job *job, const miz_site *site, miz_cell from, miz_cell *farthest)
{
    MIZ_SCOPED(miz_wave) wave = {0};
    if (!miz_wave_spread(job, &site->path, MIZ_MOVES_4, &from, 1, &wave))
        return false;
    *farthest = wave.farthest;
    return true;
}

static bool descend(miz_job *job, const miz_bits *path, miz_cell from, miz_cell to,
                    miz_cells *chain)
{
    MIZ_SCOPED(miz_wave) wave = {0};
    return miz_wave_spread(job, path, MIZ_MOVES_4, &to, 1, &wave) &&
           (miz_wave_at(&wave, from) == MIZ_UNREACHED || miz_wave_descend(job, &wave, from, chain));
}

/* The far side of a border that the line hangs from is no end: start where the two ways round meet.
 */
static bool skip_border(miz_job *job, const miz_site *site, miz_cell goal, miz_cell *start)
{
    MIZ_SCOPED(miz_cells) one_way = {0};
    MIZ_SCOPED(miz_cells) other_way = {0};
    MIZ_SCOPED(miz_bits) cut = {0};
    size_t clear = (size_t)(site->reading->line + 4 * site->alley);
    if (!descend(job, &site->path, *start, goal, &one_way) ||
        !miz_bits_copy(job, &site->path, &cut))
        return false;
    if (one_way.count <= 4 * clear)
        return true;
    miz_bits_disc(&cut, miz_point_of(one_way.items[clear]), site->alley, false);
    if (!descend(job, &cut, *start, goal, &other_way))
        return false;
    /* Both were traced down the same distances, so from the goal they agree until they part. */
    size_t shared = 0;
    while (shared < one_way.count && shared < other_way.count &&
           miz_distance(miz_point_of(one_way.items[one_way.count - 1 - shared]),
                        miz_point_of(other_way.items[other_way.count - 1 - shared])) <=
               2 * site->alley)
        shared++;
    if (shared > one_way.count / 2 && one_way.count - shared > 4 * clear)
        *start = one_way.items[one_way.count - shared];
    return true;
}

bool miz_find_far_ends(miz_job *job, miz_site *site, const miz_piece *region, miz_ends *ends)
{
    miz_cell any = miz_piece_cell(&site->regions, region);
    miz_cell one;
    miz_cell other;
    if (!farthest_from(job, site, any, &one) || !farthest_from(job, site, one, &other))
        return false;
    bool inwards = miz_distance(miz_point_of(one), site->outline.middle) >
                   miz_distance(miz_point_of(other), site->outline.middle);
    ends->start_kind = ends->goal_kind = MIZ_END_FAR_END;
    ends->goal = miz_site_mid_alley(site, inwards ? other : one);
    miz_cell start = inwards ? one : other;
    return (!miz_site_on_line(site) || skip_border(job, site, ends->goal, &start)) &&
           MIZ_PUSH(job, &ends->starts, miz_site_mid_alley(site, start));
}
