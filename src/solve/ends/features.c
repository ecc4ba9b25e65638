#include "solve/ends/features.h"

#define SURE 5.0        /* the network's logits count for no more than this */
#define SURE_GROUND 2.0 /* and that of the ground, which is less sound on real pictures */
#define BLOCKED 2.0     /* the surprise beyond which a maze may as well have no way */
#define FEW_GATES 4.0   /* are too few to show a pattern */
#define MANY 12.0       /* blind alleys */
#define WINDING 1.15    /* times the straight line */
#define BESIDE 2.0      /* pitches of detour, there and back */
#define BY_AN_END 2.2   /* pitches, along the alleys */

/* Of the maze, along the route. */
#define HALF_FULL 0.55
#define FILLING 0.25
#define ALL_ALLEYS 0.45 /* of a maze can be reached, if its hedges are hollow */
#define TAKEN_IN 0.15   /* of the alleys lie beside any route */

static double bounded(double logit)
{
    return fmin(fmax(logit, -SURE), SURE);
}

static double doubt(double logit)
{
    return miz_surprise(bounded(logit));
}

static double left(double logit)
{
    return fmax(bounded(logit) + 1, 0);
}

static const miz_region *region_of(const miz_reading *reading, miz_cell cell)
{
    return &reading->regions.list.items[miz_region_at(&reading->regions, cell)];
}

bool miz_is_at(const miz_reading *reading, const miz_origin *from, miz_cell cell)
{
    miz_way way = miz_way_from_origin(reading, from, cell);
    double room = fmax(miz_room_round(reading, from->end.cell), miz_room_round(reading, cell));
    return way.surprise == 0 &&
           way.length < BY_AN_END * reading->pitch + fmax(room - reading->pitch, 0);
}

bool miz_is_in_room(const miz_reading *reading, const miz_origin *centre, miz_cell cell)
{
    miz_way way = miz_way_from_origin(reading, centre, cell);
    double reach = BY_AN_END * reading->pitch + miz_room_round(reading, centre->end.cell);
    return way.surprise < MIZ_NO_WAY && way.length < 2 * reach &&
           miz_cells_apart(centre->end.cell, cell) < reach;
}

static bool is_by_the_outside(const miz_reading *reading, uint32_t region)
{
    miz_cell at = reading->regions.list.items[region].seed;
    int reach = (int)reading->pitch;
    for (int i = 0; i < 4; i++) {
        miz_cell beside = {at.x + reach * ((i == 0) - (i == 1)),
                           at.y + reach * ((i == 2) - (i == 3))};
        if (miz_region_at(&reading->regions, beside) == MIZ_OUTSIDE)
            return true;
    }
    return false;
}

/* One who takes the hedges for the alleys can walk right round on the outer one. */
static double rim_walk(const miz_reading *reading)
{
    double open = 0;
    double all = FEW_GATES;
    for (size_t i = 0; i < reading->regions.gates.count; i++) {
        const miz_gate *gate = &reading->regions.gates.items[i];
        bool rim = is_by_the_outside(reading, gate->regions[0]) &&
                   is_by_the_outside(reading, gate->regions[1]);
        all += rim;
        open += rim && gate->open;
    }
    return fmax(open / all - 0.5, 0) * 2;
}

void miz_weigh_reading(const miz_reading *reading, const miz_piece *maze, double features[])
{
    uint32_t largest = 1;
    for (size_t i = 1; i < reading->regions.list.count; i++) {
        const miz_region *region = &reading->regions.list.items[i];
        if (region->part_area > largest &&
            miz_piece_at(&reading->mazes, region->seed.x, region->seed.y) == maze)
            largest = region->part_area;
    }
    memset(features, 0, MIZ_FEATURES * sizeof *features);
    features[MIZ_IS_MAZE] = 1;
    features[MIZ_LOOKS_A_MAZE] = bounded(reading->sighting.maze) - SURE;
    features[MIZ_GROUND] = -doubt(fmax(
        reading->dark_path ? -reading->sighting.ground : reading->sighting.ground, -SURE_GROUND));
    features[MIZ_DARK] = reading->dark_path;
    features[MIZ_UNSURE] = sqrt(miz_evidence_unsure(&reading->evidence));
    features[MIZ_RIM_WALK] = rim_walk(reading);
    features[MIZ_LOOPS] = sqrt(reading->loops);
    features[MIZ_REACH] = log(largest / (double)maze->area);
}

void miz_weigh_no_ends(const miz_reading *reading, const miz_candidates *all,
                       const miz_candidate *given, double features[])
{
    double plainest[2] = {given ? left(SURE) : 0, 0};
    int doorways = 0;
    int marks = 0;
    for (size_t i = 0; i < all->count; i++) {
        const miz_candidate *end = &all->items[i];
        if (given && miz_cells_apart(given->cell, end->cell) < BY_AN_END * reading->pitch)
            continue;
        double plain =
            left(end->kind == MIZ_END_CENTRE ? end->aimed_at : fmax(end->doorway, end->marked));
        plainest[1] = fmax(plainest[1], fmin(plainest[0], plain));
        plainest[0] = fmax(plainest[0], plain);
        doorways += end->doorway > 1;
        marks += end->kind == MIZ_END_MARK && end->marked > 1 && end->chamber < 0;
    }
    features[MIZ_NO_ENDS] = 1;
    features[MIZ_GIVEN] = given != NULL;
    features[MIZ_ENDS_HIDDEN] = features[MIZ_UNSURE];
    features[MIZ_ENDS_PLAIN] = plainest[1];
    features[MIZ_RIVAL_PAIRS] = doorways == 2 && marks == 2;
}

static bool is_found_by_shape(const miz_candidate *end)
{
    return end->kind == MIZ_END_CENTRE || end->kind == MIZ_END_FAR_END;
}

static void weigh_end(const miz_candidate *end, double features[])
{
    features[MIZ_GIVEN] += end->kind == MIZ_END_GIVEN;
    features[MIZ_OFF_THE_PATH] += end->on_hedge;
    if (end->kind == MIZ_END_DOORWAY) {
        features[MIZ_DOORWAYS]++;
        features[MIZ_DOORWAY_DOUBT] += doubt(fmax(end->doorway, end->marked));
    } else if (end->kind == MIZ_END_MARK) {
        features[MIZ_MARKS]++;
        features[MIZ_MARK_DOUBT] += doubt(end->marked);
    }
}

/* The plainest counts in full, and the rest for little: where there are many, none means much. */
static void add_left(double *sum, double plain)
{
    *sum = fmax(*sum, plain) + fmin(*sum, plain) / 8;
}

/* What the picture shows and this answer makes nothing of. */
static void weigh_the_rest(const miz_reading *reading, const miz_candidates *all,
                           const miz_origin *start, const miz_origin *goal, double features[])
{
    const miz_origin *door = goal->end.kind == MIZ_END_DOORWAY ? goal : start;
    const miz_origin *inner = door == goal ? start : goal;
    bool entered = door->end.kind == MIZ_END_DOORWAY && inner->end.kind != MIZ_END_DOORWAY;
    bool central = inner->end.kind == MIZ_END_CENTRE || inner->end.chamber > 0;
    bool to_centre = entered && (central || inner->end.kind == MIZ_END_GIVEN);
    for (size_t i = 0; i < all->count; i++) {
        const miz_candidate *other = &all->items[i];
        if (miz_is_at(reading, start, other->cell) || miz_is_at(reading, goal, other->cell) ||
            ((central || other->kind == MIZ_END_CENTRE) &&
             miz_is_in_room(reading, inner, other->cell)))
            continue;
        bool entrance = other->kind == MIZ_END_DOORWAY && to_centre;
        add_left(&features[entrance ? MIZ_SPARE_ENTRANCES : MIZ_DOORWAYS_LEFT],
                 left(other->doorway));
        add_left(&features[MIZ_MARKS_LEFT],
                 fmax(left(other->marked) - (entrance ? left(door->end.marked) : 0), 0));
        if (other->kind == MIZ_END_CENTRE) {
            bool shut = miz_way_from_origin(reading, start, other->cell).surprise >= BLOCKED;
            features[shut ? MIZ_CHAMBER_SHUT : MIZ_CHAMBER_LEFT] = left(other->aimed_at);
            const double *look = all->centre.features;
            features[MIZ_DESIGN_LEFT] = fmax(look[MIZ_MIDDLE_OBLONGS],
                                             look[MIZ_MIDDLE_FURNISHED] * look[MIZ_MIDDLE_CIRCLED]);
        }
        miz_way way = miz_way_from_origin(reading, inner, other->cell);
        if (entered && way.surprise == 0 &&
            way.length < miz_way_from_origin(reading, inner, door->end.cell).length)
            features[MIZ_LONGER_WAY_IN] =
                fmax(features[MIZ_LONGER_WAY_IN], left(other->doorway - 1));
    }
}

typedef struct {
    double share;     /* of what the ends reach */
    double dead_ends; /* in that */
} leavings;

/* Whether no open gate leads from a region to one that is farther from the start. */
static bool is_dead_end(const miz_regions *regions, const miz_origin *start, uint32_t region)
{
    for (uint32_t i = regions->list.items[region].first_link; i < miz_links_end(regions, region);
         i++) {
        const miz_gate *gate = &regions->gates.items[regions->links[i]];
        if (gate->open && start->ways[miz_beyond(gate, region)].length > start->ways[region].length)
            return false;
    }
    return true;
}

/* What does not lie along the route. */
static leavings left_aside(const miz_reading *reading, const miz_origin *start,
                           const miz_origin *goal)
{
    const miz_regions *regions = &reading->regions;
    double longest =
        miz_way_from_origin(reading, start, goal->end.cell).length + BESIDE * reading->pitch;
    double reached = 1;
    leavings aside = {0};
    for (uint32_t i = 1; i < regions->list.count; i++) {
        if (fminf(start->ways[i].surprise, goal->ways[i].surprise) > 0)
            continue;
        reached++;
        if (start->ways[i].length + goal->ways[i].length >
            longest + 2 * regions->list.items[i].width) {
            aside.share++;
            aside.dead_ends += is_dead_end(regions, start, i);
        }
    }
    aside.share /= reached;
    return aside;
}

static void weigh_goal(const miz_candidate *goal, leavings aside, double features[])
{
    features[goal->kind == MIZ_END_CENTRE ? MIZ_CENTRE : MIZ_FAR_END] = 1;
    features[MIZ_BLIND_ALLEYS] =
        log1p(fmin(aside.dead_ends, MANY)) *
        miz_chance_of(MIZ_HARDLY_A_CHAMBER - fmax(goal->chamber, goal->aimed_at - 2));
    if (goal->kind == MIZ_END_CENTRE) {
        features[MIZ_CENTRE_DOUBT] = doubt(goal->aimed_at);
        return;
    }
    features[MIZ_ONE_PATH] = sqrt(aside.share);
}

/* By the share of the maze that a route covers; or, since a chamber or hollow hedges leave much
 * uncovered, of the alleys that lie along it. Any line lies along itself. */
static double filling(const miz_reading *reading, double covered, double along)
{
    double filled = miz_is_road(&reading->grids) ? covered : fmax(covered, along - TAKEN_IN);
    return fmin(fmax(filled - HALF_FULL, 0) / FILLING, 1);
}

void miz_weigh_ends(const miz_reading *reading, const miz_candidates *all, const miz_origin *start,
                    const miz_origin *goal, double features[])
{
    const miz_region *first = region_of(reading, start->end.cell);
    const miz_region *last = region_of(reading, goal->end.cell);
    miz_way way = miz_way_from_origin(reading, start, goal->end.cell);
    double reached = first->part_area + (first->part != last->part ? last->part_area : 0);
    double length = fmin(way.length, reached) + reading->pitch;
    features[MIZ_REACH] = log(reached / (double)all->maze->area);
    features[MIZ_BLOCKED] = fmin(way.surprise, BLOCKED);
    features[MIZ_WALLED_UP] = way.surprise >= MIZ_NO_WAY;
    weigh_end(&start->end, features);
    weigh_end(&goal->end, features);
    if (features[MIZ_GIVEN] == 2)
        return;
    weigh_the_rest(reading, all, start, goal, features);
    leavings aside = left_aside(reading, start, goal);
    if (is_found_by_shape(&goal->end))
        weigh_goal(&goal->end, aside, features);
    else if (!is_found_by_shape(&start->end) && goal->end.chamber < 0 && start->end.chamber < 0)
        features[MIZ_APART] = fmin(miz_cells_apart(start->end.cell, goal->end.cell) /
                                       miz_box_long_side(all->maze->box),
                                   1) -
                              1;
    if (way.surprise < MIZ_NO_WAY)
        features[MIZ_FILLS] =
            filling(reading, length * reading->pitch / (double)all->maze->area,
                    (1 - aside.share) * fmin(reached / (double)all->maze->area / ALL_ALLEYS, 1));
    if (features[MIZ_DOORWAYS] == 2)
        features[MIZ_SIGNED_PAIR] =
            miz_chance_of(fmin(start->end.marked, goal->end.marked)) *
            fabs(miz_chance_of(start->end.start) - miz_chance_of(goal->end.start));
    features[MIZ_BARE_START] = is_found_by_shape(&start->end);
    if (way.length < WINDING * miz_cells_apart(start->end.cell, goal->end.cell) + reading->pitch)
        features[MIZ_STRAIGHT] = miz_chance_of(-fmax(fmin(start->end.marked, goal->end.marked),
                                                     fmin(start->end.doorway, goal->end.chamber)));
}
