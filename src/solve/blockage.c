#include "solve/blockage.h"

#include "image/morphology.h"
#include "image/pieces.h"
#include "image/source.h"
#include "maze/route/wave.h"

enum { TILE = 512, MARGIN = 64 }; /* cells */
enum { LEAST_WEIGHT = 256 };      /* of a crossing's length */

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

static bool list_shore(miz_job *job, const miz_bits *reach, miz_box box, miz_cells *shore)
{
    MIZ_SCOPED(miz_bits) part = {0};
    MIZ_SCOPED(miz_bits) inland = {0};
    if (!miz_bits_cut(job, reach, box, &part) || !miz_erode(job, &part, 1, &inland))
        return false;
    miz_bits_subtract(&part, &inland);
    return miz_bits_list(job, &part, shore);
}

/* Of crossings equally short, the faintest is the likeliest fault. It weighs up to twice. */
static uint64_t crossing_cost(const miz_plane *tone, uint32_t length, miz_cell to)
{
    int darkest = 255;
    for (int i = 0; miz_plane_exists(tone) && i < 25; i++)
        darkest = miz_min(darkest, miz_plane_at(tone, to.x + i % 5 - 2, to.y + i / 5 - 2));
    return (uint64_t)length * (uint64_t)(2 * LEAST_WEIGHT - darkest);
}

/* Take the best crossing within `box`, if it costs less than `*least`. */
static bool cross_in(miz_job *job, const miz_grids *maze, miz_box box, uint64_t *least,
                     miz_blockage *blockage)
{
    MIZ_SCOPED(miz_cells) near_shore = {0};
    MIZ_SCOPED(miz_cells) far_shore = {0};
    MIZ_SCOPED(miz_cells) crossing = {0};
    MIZ_SCOPED(miz_bits) inside = {0};
    MIZ_SCOPED(miz_wave) wave = {0};
    if (!list_shore(job, &blockage->start_reach, box, &near_shore) ||
        !list_shore(job, &blockage->goal_reach, box, &far_shore) ||
        !miz_bits_cut(job, &maze->outside, box, &inside))
        return false;
    miz_bits_invert(&inside);
    if (far_shore.count > 0 &&
        !miz_wave_spread(job, &inside, MIZ_MOVES_8, near_shore.items, near_shore.count, &wave))
        return false;
    const miz_cell *best = NULL;
    for (size_t i = 0; i < far_shore.count; i++) {
        miz_cell at = far_shore.items[i];
        uint32_t length = miz_wave_at(&wave, at);
        if (length == MIZ_UNREACHED || (uint64_t)length * LEAST_WEIGHT >= *least)
            continue;
        uint64_t cost =
            crossing_cost(&maze->tone, length, (miz_cell){box.left + at.x, box.top + at.y});
        if (cost < *least) {
            *least = cost;
            best = &far_shore.items[i];
        }
    }
    if (!best)
        return true;
    if (!miz_wave_descend(job, &wave, *best, &crossing))
        return false;
    miz_cell from = crossing.items[crossing.count - 1];
    blockage->found = true;
    blockage->from = (miz_cell){box.left + from.x, box.top + from.y};
    blockage->to = (miz_cell){box.left + best->x, box.top + best->y};
    return true;
}

/* A large grid is searched in tiles, unless the best crossing may be longer than they overlap. */
static bool cross(miz_job *job, const miz_grids *maze, miz_blockage *blockage)
{
    miz_box all = {0, 0, maze->path.width, maze->path.height};
    uint64_t least = (uint64_t)MARGIN * MIZ_WAVE_UNIT * LEAST_WEIGHT;
    for (int y = 0; miz_box_area(all) > MIZ_MOST_HELD && y < all.bottom; y += TILE) {
        for (int x = 0; x < all.right; x += TILE) {
            miz_box tile = {x, y, x + TILE + MARGIN, y + TILE + MARGIN};
            if (!cross_in(job, maze, miz_box_common(tile, all), &least, blockage))
                return false;
        }
    }
    least = UINT64_MAX;
    return blockage->found || cross_in(job, maze, all, &least, blockage);
}

bool miz_find_blockage(miz_job *job, const miz_grids *maze, const miz_cells *starts, miz_cell goal,
                       miz_blockage *blockage)
{
    MIZ_SCOPED(miz_pieces) regions = {0};
    *blockage = (miz_blockage){0};
    if (!miz_pieces_find(job, &maze->path, MIZ_BY_EDGES, &regions) ||
        !reach_of(job, &regions, starts->items, starts->count, &blockage->start_reach) ||
        !reach_of(job, &regions, &goal, 1, &blockage->goal_reach))
        return false;
    miz_pieces_free(&regions);
    return cross(job, maze, blockage);
}

void miz_blockage_free(miz_blockage *blockage)
{
    miz_bits_free(&blockage->start_reach);
    miz_bits_free(&blockage->goal_reach);
}
