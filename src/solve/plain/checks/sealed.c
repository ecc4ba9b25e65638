#include "solve/plain/checks/checks.h"

#include "image/morphology.h"
#include "maze/route/wave.h"

#define DOORSTEP 1.0 /* alleys round a doorway in which the outline is still that doorway's */

/* A new grid of the path along the outline, but for the true doorways. */
static bool find_cracks(miz_job *job, const miz_enclosure *enclosure, const miz_bits *path,
                        miz_bits *cracks)
{
    MIZ_SCOPED(miz_bits) rim = {0};
    MIZ_SCOPED(miz_bits) doorways = {0};
    MIZ_SCOPED(miz_pieces) thresholds = {0};
    if (!miz_dilate(job, &enclosure->outline.outside, 1.5, cracks) ||
        !miz_bits_copy(job, cracks, &rim))
        return false;
    miz_bits_and(cracks, path);
    miz_bits_and(&rim, &enclosure->path);
    if (!miz_pieces_find(job, &rim, MIZ_BY_CORNERS, &thresholds))
        return false;
    for (size_t i = 0; i < enclosure->doors.count; i++)
        miz_piece_at(&thresholds, enclosure->doors.items[i].x, enclosure->doors.items[i].y)
            ->chosen = true;
    return miz_pieces_chosen(job, &thresholds, &doorways) &&
           miz_subtract_near(job, cracks, &doorways, DOORSTEP * enclosure->alley);
}

static bool find_leak(miz_job *job, const miz_bits *path, const miz_bits *cracks,
                      const miz_cells *chain, miz_cell *leak)
{
    MIZ_SCOPED(miz_cells) candidates = {0};
    MIZ_SCOPED(miz_wave) wave = {0};
    if (!miz_bits_list(job, cracks, &candidates) ||
        !miz_wave_spread(job, path, MIZ_MOVES_4, chain->items, chain->count, &wave))
        return false;
    *leak = candidates.items[0];
    for (size_t i = 1; i < candidates.count; i++)
        if (miz_wave_at(&wave, candidates.items[i]) < miz_wave_at(&wave, *leak))
            *leak = candidates.items[i];
    return true;
}

bool miz_plain_check_sealed(miz_job *job, const miz_enclosure *enclosure, const miz_bits *path,
                            const miz_cells *chain, miz_check *check)
{
    *check = (miz_check){.reason = miz_enclosure_on_line(enclosure)
                                       ? "one walks on the line, so there is no outer hedge"
                                       : NULL};
    check->outcome = check->reason ? MIZ_NO_MEANING : MIZ_PASSED;
    /* In a bitmap every gap is as wide as an alley, and so is a doorway. */
    if (check->reason || (miz_enclosure_one_pixel(enclosure) && path == &enclosure->path))
        return true;
    MIZ_SCOPED(miz_bits) cracks = {0};
    MIZ_SCOPED(miz_bits) seed = {0};
    MIZ_SCOPED(miz_bits) reached = {0};
    if (!find_cracks(job, enclosure, path, &cracks))
        return false;
    if (miz_bits_count(&cracks) == 0)
        return true;
    if (!miz_bits_like(job, path, &seed))
        return false;
    miz_bit_put(&seed, chain->items[0].x, chain->items[0].y, true);
    if (!miz_flood(job, path, MIZ_BY_EDGES, &seed, &reached))
        return false;
    miz_bits_and(&cracks, &reached);
    if (miz_bits_count(&cracks) == 0)
        return true;
    miz_cell leak;
    if (!find_leak(job, path, &cracks, chain, &leak))
        return false;
    *check = (miz_check){MIZ_FAILED, miz_plain_cell_pixel(enclosure, leak),
                         "a crack in the outer hedge lets the outside in"};
    return true;
}
