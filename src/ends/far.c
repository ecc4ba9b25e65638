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
    return MIZ_PUSH(job, &ends->starts, miz_site_mid_alley(site, inwards ? one : other));
}
