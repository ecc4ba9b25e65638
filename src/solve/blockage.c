#include "solve/blockage.h"

#include "image/morphology.h"
#include "image/pieces.h"
#include "maze/route/wave.h"

#define NEARBY 24.0 /* cells */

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

static bool list_shore(miz_job *job, const miz_bits *reach, const miz_bits *within,
                       miz_cells *shore)
{
    MIZ_SCOPED(miz_bits) inland = {0};
    if (!miz_erode(job, reach, 1, &inland))
        return false;
    miz_bits_invert(&inland);
    miz_bits_and(&inland, reach);
    miz_bits_and(&inland, within);
    return miz_bits_list(job, &inland, shore);
}

/* Of crossings equally short, the faintest is the likeliest fault. It weighs up to twice. */
static uint64_t crossing_cost(const miz_plane *tone, const miz_wave *wave, miz_cell to)
{
    int darkest = 255;
    for (int i = 0; miz_plane_exists(tone) && i < 25; i++)
        darkest = miz_min(darkest, miz_plane_at(tone, to.x + i % 5 - 2, to.y + i / 5 - 2));
    return (uint64_t)miz_wave_at(wave, to) * (uint64_t)(512 - darkest);
}

/* The best crossing that keeps within `ground`. */
static bool cross(miz_job *job, const miz_plane *tone, const miz_bits *ground,
                  miz_blockage *blockage)
{
    MIZ_SCOPED(miz_cells) near_shore = {0};
    MIZ_SCOPED(miz_cells) far_shore = {0};
    MIZ_SCOPED(miz_cells) crossing = {0};
    MIZ_SCOPED(miz_wave) wave = {0};
    if (!list_shore(job, &blockage->start_reach, ground, &near_shore) ||
        !list_shore(job, &blockage->goal_reach, ground, &far_shore) ||
        !miz_wave_spread(job, ground, MIZ_MOVES_8, near_shore.items, near_shore.count, &wave))
        return false;
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < far_shore.count; i++) {
        if (miz_wave_at(&wave, far_shore.items[i]) == MIZ_UNREACHED)
            continue;
        uint64_t cost = crossing_cost(tone, &wave, far_shore.items[i]);
        if (cost < least) {
            least = cost;
            blockage->to = far_shore.items[i];
        }
    }
    blockage->found = least != UINT64_MAX;
    if (blockage->found && !miz_wave_descend(job, &wave, blockage->to, &crossing))
        return false;
    blockage->from = blockage->found ? crossing.items[crossing.count - 1] : blockage->to;
    return true;
}

/* Most hedges are thin, so the ground near both sides is tried before the whole. */
static bool cross_nearby(miz_job *job, const miz_grids *maze, miz_blockage *blockage)
{
    MIZ_SCOPED(miz_bits) ground = {0};
    MIZ_SCOPED(miz_bits) other = {0};
    if (!miz_dilate(job, &blockage->start_reach, NEARBY, &ground) ||
        !miz_dilate(job, &blockage->goal_reach, NEARBY, &other))
        return false;
    miz_bits_and(&ground, &other);
    miz_bits_subtract(&ground, &maze->outside);
    if (!cross(job, &maze->tone, &ground, blockage))
        return false;
    blockage->found &=
        2 * miz_distance(miz_point_of(blockage->from), miz_point_of(blockage->to)) < NEARBY;
    return true;
}

bool miz_find_blockage(miz_job *job, const miz_grids *maze, const miz_cells *starts, miz_cell goal,
                       miz_blockage *blockage)
{
    MIZ_SCOPED(miz_pieces) regions = {0};
    MIZ_SCOPED(miz_bits) inside = {0};
    *blockage = (miz_blockage){0};
    if (!miz_pieces_find(job, &maze->path, MIZ_BY_EDGES, &regions) ||
        !reach_of(job, &regions, starts->items, starts->count, &blockage->start_reach) ||
        !reach_of(job, &regions, &goal, 1, &blockage->goal_reach))
        return false;
    miz_pieces_free(&regions);
    return cross_nearby(job, maze, blockage) &&
           (blockage->found || (miz_bits_inverse(job, &maze->outside, &inside) &&
                                cross(job, &maze->tone, &inside, blockage)));
}

void miz_blockage_free(miz_blockage *blockage)
{
    miz_bits_free(&blockage->start_reach);
    miz_bits_free(&blockage->goal_reach);
}
