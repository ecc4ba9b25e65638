#include "solve/rules/checks/checks.h"

#include "image/morphology.h"
#include "maze/route/wave.h"

static bool reach_of(miz_job *job, miz_pieces *regions, const miz_cell *cells, size_t count,
                     miz_bits *reach)
{
    for (size_t i = 0; i < regions->count; i++)
        regions->items[i].chosen = false;
    for (size_t i = 0; i < count; i++) {
        miz_piece *region = miz_piece_at(regions, cells[i].x, cells[i].y);
        if (region)
            region->chosen = true;
    }
    if (!miz_pieces_chosen(job, regions, reach))
        return false;
    for (size_t i = 0; i < count; i++)
        miz_bit_put(reach, cells[i].x, cells[i].y, true);
    return true;
}

static bool list_shore(miz_job *job, const miz_bits *reach, miz_cells *shore)
{
    MIZ_SCOPED(miz_bits) inland = {0};
    if (!miz_erode(job, reach, 1, &inland))
        return false;
    miz_bits_invert(&inland);
    miz_bits_and(&inland, reach);
    return miz_bits_list(job, &inland, shore);
}

/* Of crossings equally short, the faintest is the likeliest fault. */
static uint64_t crossing_cost(const miz_enclosure *enclosure, const miz_wave *wave, miz_cell to)
{
    int darkest = 255;
    for (int i = 0; miz_plane_exists(&enclosure->working_grid->tone) && i < 25; i++)
        darkest = miz_min(darkest, miz_plane_at(&enclosure->working_grid->tone, to.x + i % 5 - 2,
                                                to.y + i / 5 - 2));
    return (uint64_t)miz_wave_at(wave, to) * (uint64_t)(512 - darkest);
}

bool miz_rule_find_blockage(miz_job *job, const miz_enclosure *enclosure, const miz_bits *path,
                            const miz_rule_ends *ends, miz_rule_blockage *blockage)
{
    MIZ_SCOPED(miz_pieces) regions = {0};
    MIZ_SCOPED(miz_cells) near_shore = {0};
    MIZ_SCOPED(miz_cells) far_shore = {0};
    MIZ_SCOPED(miz_bits) inside = {0};
    MIZ_SCOPED(miz_wave) wave = {0};
    *blockage = (miz_rule_blockage){0};
    if (!miz_pieces_find(job, path, MIZ_BY_EDGES, &regions) ||
        !reach_of(job, &regions, ends->starts.items, ends->starts.count, &blockage->start_reach) ||
        !reach_of(job, &regions, &ends->goal, 1, &blockage->goal_reach))
        return false;
    miz_pieces_free(&regions);
    if (!list_shore(job, &blockage->start_reach, &near_shore) ||
        !list_shore(job, &blockage->goal_reach, &far_shore) ||
        !miz_bits_inverse(job, &enclosure->outline.outside, &inside) ||
        !miz_wave_spread(job, &inside, MIZ_MOVES_8, near_shore.items, near_shore.count, &wave))
        return false;
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < far_shore.count; i++) {
        if (miz_wave_at(&wave, far_shore.items[i]) == MIZ_UNREACHED)
            continue;
        uint64_t cost = crossing_cost(enclosure, &wave, far_shore.items[i]);
        if (cost < least) {
            least = cost;
            blockage->to = far_shore.items[i];
        }
    }
    MIZ_SCOPED(miz_cells) crossing = {0};
    blockage->found = least != UINT64_MAX;
    if (blockage->found && !miz_wave_descend(job, &wave, blockage->to, &crossing))
        return false;
    blockage->from = blockage->found ? crossing.items[crossing.count - 1] : blockage->to;
    return true;
}

void miz_rule_blockage_free(miz_rule_blockage *blockage)
{
    miz_bits_free(&blockage->start_reach);
    miz_bits_free(&blockage->goal_reach);
}
