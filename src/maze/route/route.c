#include "maze/route/route.h"

#include "maze/route/prune.h"
#include "maze/route/shape.h"
#include "maze/route/steps.h"
#include "maze/route/wave.h"

/* With more starts than this, only the nearest is pulled taut, so that the cost stays linear. */
enum { MOST_STARTS_TRACED = 32 };

static void keep_if_shorter(miz_route *route, size_t start, miz_cells *chain)
{
    if (route->length >= 0 && route->length <= route->lengths[start])
        return;
    miz_cells longer = route->chain;
    *route = (miz_route){*chain, start, route->lengths[start], route->lengths};
    *chain = longer;
}

static bool spread_from_goal(miz_job *job, const miz_bits *path, miz_moves moves,
                             const miz_cells *starts, miz_cell goal, miz_wave *wave)
{
    MIZ_SCOPED(miz_cells) ends = {0};
    MIZ_SCOPED(miz_bits) pruned = {0};
    for (size_t i = 0; i <= starts->count; i++)
        if (!MIZ_PUSH(job, &ends, i < starts->count ? starts->items[i] : goal))
            return false;
    return miz_prune_alleys(job, path, &ends, &pruned) &&
           (starts->count <= MOST_STARTS_TRACED
                ? miz_wave_spread_lean(job, &pruned, moves, goal, wave)
                : miz_wave_spread(job, &pruned, moves, &goal, 1, wave));
}

static double steps_between(const miz_cells *corners)
{
    double steps = corners->count ? 0 : -1;
    for (size_t i = 1; i < corners->count; i++)
        steps += miz_distance(miz_point_of(corners->items[i - 1]), miz_point_of(corners->items[i]));
    return steps;
}

static bool by_wave(miz_job *job, const miz_bits *path, miz_moves moves, const miz_cells *starts,
                    miz_cell goal, miz_route *route)
{
    MIZ_SCOPED(miz_wave) wave = {0};
    if (!spread_from_goal(job, path, moves, starts, goal, &wave))
        return false;
    size_t nearest = 0;
    for (size_t i = 0; starts->count > MOST_STARTS_TRACED && i < starts->count; i++)
        if (miz_wave_at(&wave, starts->items[i]) < miz_wave_at(&wave, starts->items[nearest]))
            nearest = i;
    for (size_t i = 0; i < starts->count; i++) {
        uint32_t distance = miz_wave_at(&wave, starts->items[i]);
        route->lengths[i] = distance == MIZ_UNREACHED ? -1 : (double)distance / MIZ_WAVE_UNIT;
        if (distance == MIZ_UNREACHED || (starts->count > MOST_STARTS_TRACED && i != nearest))
            continue;
        MIZ_SCOPED(miz_cells) chain = {0};
        if (!miz_wave_descend(job, &wave, starts->items[i], &chain))
            return false;
        if (moves != MIZ_MOVES_4)
            route->lengths[i] = miz_taut_length(path, &chain);
        keep_if_shorter(route, i, &chain);
    }
    return true;
}

bool miz_find_route(miz_job *job, const miz_bits *path, bool in_steps, const miz_cells *starts,
                    miz_cell goal, miz_route *route)
{
    *route = (miz_route){.length = -1, .lengths = miz_alloc(job, starts->count, sizeof(double))};
    if (!route->lengths)
        return false;
    if (!in_steps || starts->count != 1)
        return by_wave(job, path, in_steps ? MIZ_MOVES_4 : MIZ_MOVES_16, starts, goal, route);
    if (!miz_count_steps(job, path, starts->items[0], goal, &route->chain))
        return false;
    route->length = route->lengths[0] = steps_between(&route->chain);
    return true;
}

void miz_route_free(miz_route *route)
{
    miz_cells_free(&route->chain);
    free(route->lengths);
    *route = (miz_route){0};
}
