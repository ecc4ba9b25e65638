/* Lines alternate between the axes, so the lines left are a budget for each. A stretch is a row of
 * unvisited towns in one lane, joined by open roads: no line can serve two. The bound counts the
 * stretches that must have a line. */
#include "pilgrimage/outlook.h"

/* The roads still of use, seen along one axis. */
typedef struct {
    int lanes;
    const miz_lane *towns;
    miz_lane links[MIZ_MOST_SIDE];     /* to the next town of the lane */
    miz_lane rungs[MIZ_MOST_SIDE + 1]; /* to the lane before; the last is empty */
    miz_lane ends[MIZ_MOST_SIDE];      /* the towns where the tour might end */
    int pilgrim_lane;
    miz_lane pilgrim;
    bool leads; /* the next line lies along this axis */
} view;

/* __builtin_popcount is a library call on a plain x86-64 build, and is slower than this. */
static int count_bits(miz_lane bits)
{
    bits -= bits >> 1 & 0x55555555U;
    bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24);
}

static bool several(miz_lane bits)
{
    return (bits & (bits - 1)) != 0;
}

/* The stretch that begins at the lowest of `towns`: adding carries through its links. */
static miz_lane first_stretch(miz_lane towns, miz_lane links)
{
    return (links + (towns & -towns)) ^ links;
}

static void look_along(const miz_board *board, const miz_pilgrim *pilgrim, int axis, view *seen)
{
    const miz_lane *towns = pilgrim->ahead[axis];
    int lanes = board->lanes[axis];
    seen->lanes = lanes;
    seen->towns = towns;
    seen->pilgrim_lane = pilgrim->at[axis];
    seen->pilgrim = 1U << pilgrim->at[!axis];
    seen->leads = pilgrim->axis == axis;

    /* Every step changes colour, as on a chessboard, so the last town's colour is known. */
    int end_colour = (pilgrim->at[0] + pilgrim->at[1] + pilgrim->towns_left) & 1;
    miz_lane colour = 0x55555555U << end_colour;
    seen->rungs[0] = seen->rungs[lanes] = 0;
    for (int lane = 0; lane < lanes; lane++, colour = ~colour) {
        seen->links[lane] = towns[lane] & towns[lane] >> 1 & board->roads[axis][lane];
        seen->ends[lane] = towns[lane] & colour;
    }
    for (int lane = 1; lane < lanes; lane++)
        seen->rungs[lane] = towns[lane - 1] & towns[lane] & board->rungs[axis][lane - 1];

    seen->ends[seen->pilgrim_lane] &= ~seen->pilgrim;
    if (seen->leads) {
        seen->rungs[seen->pilgrim_lane] &= ~seen->pilgrim;
        seen->rungs[seen->pilgrim_lane + 1] &= ~seen->pilgrim;
    } else {
        seen->links[seen->pilgrim_lane] &= ~(seen->pilgrim | seen->pilgrim >> 1);
    }
}

static miz_lane pilgrim_in(const view *seen, int lane)
{
    return lane == seen->pilgrim_lane ? seen->pilgrim : 0;
}

/* A town with one road left must be the last. False if there are two, or one that cannot be. */
static bool settle_dead_ends(view *seen)
{
    int dead_lane = -1;
    miz_lane dead_end = 0;
    for (int lane = 0; lane < seen->lanes; lane++) {
        miz_lane next = seen->links[lane];
        miz_lane previous = next << 1;
        miz_lane above = seen->rungs[lane];
        miz_lane below = seen->rungs[lane + 1];
        miz_lane two = (next & previous) | (above & below) | ((next | previous) & (above | below));
        miz_lane dead = seen->towns[lane] & ~two & ~pilgrim_in(seen, lane);
        if (!dead)
            continue;
        if (dead_end || several(dead) || !(dead & seen->ends[lane]))
            return false;
        dead_lane = lane;
        dead_end = dead;
    }
    for (int lane = 0; dead_end && lane < seen->lanes; lane++)
        seen->ends[lane] = lane == dead_lane ? dead_end : 0;
    return true;
}

/* Towns that no line can cross straight, and so need a line along the lane, unless they are last.
 */
static miz_lane bound_along(const view *seen, int lane)
{
    miz_lane bound = seen->towns[lane] & ~(seen->rungs[lane] & seen->rungs[lane + 1]);
    return seen->leads ? bound : bound & ~pilgrim_in(seen, lane);
}

/* How many stretches of `towns` must have a line to leave no more than `crossings` towns. */
static int lines_to_thin(miz_lane towns, miz_lane links, int crossings)
{
    int lines = 0;
    for (; count_bits(towns) > crossings; lines++) {
        miz_lane longest = 0;
        for (miz_lane rest = towns, stretch; rest; rest ^= stretch) {
            stretch = first_stretch(rest, links);
            if (!longest || count_bits(stretch) > count_bits(longest))
                longest = stretch;
        }
        towns ^= longest;
    }
    return lines;
}

/* Stretches across the lanes that hold one of `crossed` or a town that no line can run through. */
static int lines_across(const view *seen, const miz_lane *crossed, bool may_end_along)
{
    int lines = 0;
    miz_lane served = 0;
    miz_lane spared = 0;
    for (int lane = 0; lane < seen->lanes; lane++) {
        miz_lane bound = seen->towns[lane] & ~(seen->links[lane] & seen->links[lane] << 1);
        if (seen->leads)
            bound &= ~pilgrim_in(seen, lane);
        spared |= bound & ~crossed[lane] & seen->ends[lane];
        bound |= crossed[lane];
        served &= seen->rungs[lane];
        lines += count_bits(bound & ~served);
        served |= bound;
    }
    return lines - (may_end_along && spared);
}

static bool lines_suffice(const view *seen, int lines_left)
{
    int along = (lines_left + seen->leads) / 2;
    int across = lines_left - along;
    bool may_end_across = (lines_left & 1) != seen->leads;
    miz_lane crossed[MIZ_MOST_SIDE]; /* towns in stretches that were given no line */
    bool spared = false;             /* a stretch may owe its line to the last town alone */
    int needed = 0;
    for (int lane = 0; lane < seen->lanes; lane++) {
        miz_lane bound = bound_along(seen, lane);
        miz_lane loose = 0;
        for (miz_lane rest = seen->towns[lane], stretch; rest; rest ^= stretch) {
            stretch = first_stretch(rest, seen->links[lane]);
            if (stretch & bound) {
                needed++;
                spared |= !several(stretch & bound) && (stretch & bound & seen->ends[lane]);
            } else {
                loose |= stretch;
            }
        }
        /* A line across passes only one town of a lane. */
        int more = lines_to_thin(loose, seen->links[lane], across);
        needed += more;
        crossed[lane] = more ? 0 : loose;
    }
    int spare = along - needed + (may_end_across && spared);
    return spare > 0 || (spare == 0 && lines_across(seen, crossed, !may_end_across) <= across);
}

/* The whole stretches that hold one of `seeds`. */
static miz_lane spread(miz_lane seeds, miz_lane towns, miz_lane links)
{
    miz_lane reached = 0;
    for (miz_lane stretch; seeds & towns; towns ^= stretch) {
        stretch = first_stretch(towns, links);
        if (stretch & seeds)
            reached |= stretch;
    }
    return reached;
}

static bool holds_together(const view *seen)
{
    miz_lane reached[MIZ_MOST_SIDE + 2] = {0}; /* lane i is at i + 1, between empty ones */
    for (int lane = seen->pilgrim_lane; lane < seen->lanes; lane++) {
        miz_lane seeds = (reached[lane] & seen->rungs[lane]) |
                         (reached[lane + 2] & seen->rungs[lane + 1]) | pilgrim_in(seen, lane);
        if (!(seeds & ~reached[lane + 1]))
            continue;
        reached[lane + 1] |= spread(seeds, seen->towns[lane], seen->links[lane]);
        if (reached[lane + 1] & seen->rungs[lane] & ~reached[lane])
            lane -= 2; /* there is more to reach in the lane before */
    }
    for (int lane = 0; lane < seen->lanes; lane++)
        if (reached[lane + 1] != seen->towns[lane])
            return false;
    return true;
}

miz_outlook miz_outlook_of(const miz_board *board, const miz_pilgrim *pilgrim, int lines_left)
{
    view leading;
    look_along(board, pilgrim, pilgrim->axis, &leading);
    if (!settle_dead_ends(&leading))
        return MIZ_OUTLOOK_HOPELESS;
    if (lines_left < pilgrim->towns_left) {
        if (!lines_suffice(&leading, lines_left))
            return MIZ_OUTLOOK_SHORT_OF_LINES;
        view crossing;
        look_along(board, pilgrim, !pilgrim->axis, &crossing);
        if (!settle_dead_ends(&crossing) || !lines_suffice(&crossing, lines_left))
            return MIZ_OUTLOOK_SHORT_OF_LINES;
    }
    return holds_together(&leading) ? MIZ_OUTLOOK_OPEN : MIZ_OUTLOOK_HOPELESS;
}
