#include "solve/ends/centre.h"

#include "maze/furniture.h"
#include "maze/reach.h"
#include "maze/snap.h"
#include "solve/ends/weights.h"

#define FEW_GATES 20.0 /* are too few to show a pattern */
#define WAY_OUT 1.5    /* pitches beyond a chamber, where the alleys that leave it are counted */
#define PAVILION 6.0   /* square pitches: less ground that is shut off is the inside of a figure */
#define SNUG 1.3       /* pitches across: no chamber */
#define NEARLY 0.3     /* as near the middle, of the way to the side */
#define CHAMBER 1.75   /* alleys: a crossing of two is 1.41 wide, corner to corner */
#define CLEARLY 1.2    /* times the most room elsewhere */
#define ROOMIEST 3.0   /* alleys: more room says no more */

/* Of the alleys lie along the longest way. */
#define BRANCHED 0.6
#define UNBRANCHED 0.85

/* Logits, in choosing among centres. */
#define ROOMY 1.5   /* for each doubling of the width */
#define REACHED 1.0 /* for each doubling of the ground that it leads to, up to PAVILION */
#define CENTRAL 7.0 /* against a place at the maze's side */

/* From -1, if all the alleys run to and from the middle, to 1 if they all circle it. */
static void find_circling(const miz_reading *reading, miz_candidates *list)
{
    const miz_piece *maze = list->maze;
    miz_cell middle = miz_cell_of(maze->middle);
    const miz_regions *regions = &reading->regions;
    double round[2] = {0}; /* in rings, and in oblongs */
    double count = FEW_GATES;
    for (size_t i = 0; i < regions->gates.count; i++) {
        const miz_gate *gate = &regions->gates.items[i];
        miz_cell a = regions->list.items[gate->regions[0]].seed;
        miz_cell b = regions->list.items[gate->regions[1]].seed;
        miz_point way = {b.x - a.x, b.y - a.y};
        miz_point out = {gate->at.x - middle.x + 0.5, gate->at.y - middle.y + 0.5};
        if (!gate->open || !miz_box_holds(maze->box, gate->at))
            continue;
        double square = way.x * way.x + way.y * way.y;
        bool at_side = fabs(out.x) / (maze->box.right - maze->box.left) >
                       fabs(out.y) / (maze->box.bottom - maze->box.top);
        round[0] += 1 - 2 * pow(way.x * out.x + way.y * out.y, 2) / square /
                            (out.x * out.x + out.y * out.y);
        round[1] += 1 - 2 * pow(at_side ? way.x : way.y, 2) / square;
        count++;
    }
    list->circling = fmax(round[0], round[1]) / count;
    list->squared = round[1] > round[0];
}

/* Where the network sees a chamber round a cell, its middle; otherwise the cell. */
static miz_point middle_of_chamber(const miz_reading *reading, miz_cell cell)
{
    enum { SIDE = 21, ROUNDS = 3 };
    miz_point middle = miz_point_of(cell);
    double step = (miz_room_round(reading, cell) + 3 * reading->pitch) * 2 / SIDE;
    for (int round = 0; round < ROUNDS; round++) {
        miz_point from = middle;
        double total = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            miz_cell aside = {i % SIDE - SIDE / 2, i / SIDE - SIDE / 2};
            miz_point at = {from.x + step * aside.x, from.y + step * aside.y};
            double weight =
                fmin(miz_hint_at(reading, MIZ_HINT_CHAMBER, at, 0) - MIZ_HARDLY_A_CHAMBER, 2);
            if (weight > 0)
                middle = miz_between(middle, at, weight / (total += weight));
        }
    }
    const miz_regions *regions = &reading->regions;
    bool joined = regions->list.items[miz_region_at(regions, miz_cell_of(middle))].part ==
                  regions->list.items[miz_region_at(regions, cell)].part;
    return joined && miz_hint_at(reading, MIZ_HINT_CHAMBER, middle, 2) > MIZ_HARDLY_A_CHAMBER
               ? middle
               : miz_point_of(cell);
}

bool miz_place_centre(const miz_reading *reading, miz_candidates *list, miz_point *at)
{
    find_circling(reading, list);
    const miz_regions *regions = &reading->regions;
    double best = -INFINITY;
    miz_cell centre = {0};
    for (size_t i = 1; i < regions->list.count; i++) {
        const miz_region *region = &regions->list.items[i];
        double worth =
            fmax(miz_hint_at(reading, MIZ_HINT_CHAMBER, miz_point_of(region->seed), 0),
                 MIZ_HARDLY_A_CHAMBER) +
            REACHED * log2(fmin(region->part_area / pow(reading->pitch, 2), PAVILION)) +
            ROOMY * log2(fmax(miz_room_round(reading, region->seed) / reading->grids.alley, 1)) -
            CENTRAL * (1 + 3 * fmax(list->circling, 0)) * miz_off_centre(list->maze, region->seed);
        if (worth > best && miz_leads_on(reading, (uint32_t)i) &&
            miz_piece_at(&reading->mazes, region->seed.x, region->seed.y) == list->maze) {
            best = worth;
            centre = region->seed;
        }
    }
    if (best > -INFINITY)
        *at = middle_of_chamber(reading, centre);
    return best > -INFINITY;
}

static uint32_t farthest_of(const miz_regions *regions, const miz_way *ways, uint32_t far,
                            double *area)
{
    *area = 1;
    for (uint32_t i = 1; i < regions->list.count; i++) {
        if (ways[i].surprise > 0)
            continue;
        *area += regions->list.items[i].area;
        far = ways[i].length > ways[far].length ? i : far;
    }
    return far;
}

static int count_ways_out(const miz_regions *regions, const miz_way *ways, double reach)
{
    int count = 0;
    for (uint32_t i = 1; i < regions->list.count; i++)
        count += ways[i].surprise == 0 && ways[i].length > reach &&
                 ways[miz_beyond(&regions->gates.items[ways[i].gate], i)].length <= reach;
    return count;
}

/* A path goes on one way from each place. Each blind alley leaves places that it passes by. With no
 * chamber, the centre of such a path is its inner end. */
static bool follow_one_path(miz_job *job, const miz_reading *reading, miz_candidates *list)
{
    miz_candidate *centre = &list->items[list->count - 1];
    const miz_regions *regions = &reading->regions;
    uint32_t ends[3] = {miz_region_at(regions, centre->cell)};
    double along = 0;
    for (int i = 0; i < 2; i++) {
        MIZ_SCOPED_MEMORY miz_way *ways = miz_reach_from(job, regions, ends[i], NULL);
        double area;
        if (!ways)
            return false;
        ends[i + 1] = farthest_of(regions, ways, ends[i], &area);
        along = ways[ends[i + 1]].length * (reading->grids.alley + reading->grids.line) / area;
    }
    list->one_path = fmin(fmax((along - BRANCHED) / (UNBRANCHED - BRANCHED), 0), 1);
    miz_cell a = regions->list.items[ends[1]].seed;
    miz_cell b = regions->list.items[ends[2]].seed;
    miz_cell inner = miz_off_centre(list->maze, a) < miz_off_centre(list->maze, b) ? a : b;
    if (list->one_path == 0 || miz_room_round(reading, centre->cell) >= SNUG * reading->pitch ||
        miz_off_centre(list->maze, inner) >= miz_off_centre(list->maze, centre->cell) + NEARLY)
        return true;
    MIZ_SCOPED_MEMORY miz_way *ways =
        miz_reach_from(job, regions, miz_region_at(regions, inner), NULL);
    if (ways &&
        count_ways_out(regions, ways, WAY_OUT * reading->pitch) == 1) /* and not on a loop */
        *centre = miz_candidate_at(reading, MIZ_END_CENTRE, inner);
    return ways != NULL;
}

/* The most room that the alleys have anywhere else, away from the outside. */
static double rival_room(const miz_reading *reading, const miz_way *ways, miz_cell centre,
                         double room)
{
    double most = reading->grids.alley;
    for (size_t i = 1; i < reading->regions.list.count; i++) {
        miz_cell seed = reading->regions.list.items[i].seed;
        double width = miz_room_round(reading, seed);
        miz_cell near;
        if (width > most && ways[i].surprise == 0 &&
            miz_cells_apart(seed, centre) > 2 * room + reading->pitch &&
            !miz_bits_nearest(&reading->grids.outside, miz_point_of(seed), width, &near))
            most = width;
    }
    return most;
}

bool miz_weigh_centre(miz_job *job, const miz_reading *reading, miz_candidates *list)
{
    miz_candidate *centre = &list->items[list->count - 1];
    const miz_regions *regions = &reading->regions;
    if (!follow_one_path(job, reading, list))
        return false;
    MIZ_SCOPED_MEMORY miz_way *ways =
        miz_reach_from(job, regions, miz_region_at(regions, centre->cell), NULL);
    miz_box furniture;
    if (!ways || !miz_find_furniture(job, &reading->grids, centre->cell, &furniture))
        return false;
    double room = miz_room_round(reading, centre->cell);
    double span = fmax(room, miz_box_long_side(furniture));
    double off = miz_distance(miz_point_of(centre->cell), list->maze->middle);
    /* Alleys laid at random circle the middle by up to 0.3. */
    double circled = fmin(fmax(list->circling - 0.3, 0) / 0.2, 1);
    miz_sign *sign = &list->centre;
    double *features = sign->features;
    sign->at = miz_point_of(centre->cell);
    features[MIZ_MIDDLE_IS] = 1;
    features[MIZ_MIDDLE_HINT] = centre->chamber;
    features[MIZ_MIDDLE_ROOMY] = log(fmin(fmax(room / reading->grids.alley, 1), ROOMIEST));
    features[MIZ_MIDDLE_ALONE] =
        log(fmin(fmax(room / rival_room(reading, ways, centre->cell, room), 1), 2));
    features[MIZ_MIDDLE_OFF] = miz_off_centre(list->maze, centre->cell);
    bool amid = off < span / 2 + reading->pitch;
    features[MIZ_MIDDLE_CHAMBER] =
        amid && room > CHAMBER * reading->grids.alley && features[MIZ_MIDDLE_ALONE] > log(CLEARLY);
    features[MIZ_MIDDLE_CIRCLED] = circled;
    features[MIZ_MIDDLE_OBLONGS] = list->squared ? circled : 0;
    features[MIZ_MIDDLE_FURNISHED] = furniture.right > 0 && amid;
    features[MIZ_MIDDLE_STOPS] =
        count_ways_out(regions, ways, span + WAY_OUT * reading->pitch) == 1;
    features[MIZ_MIDDLE_ONE_PATH] = list->one_path;
    miz_add_up(sign, miz_centre_weights, MIZ_MIDDLE_FEATURES);
    centre->aimed_at = sign->odds;
    return true;
}
