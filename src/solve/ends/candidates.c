#include "solve/ends/candidates.h"

#include "image/morphology.h"
#include "maze/reach.h"
#include "maze/snap.h"
#include "solve/ends/signs.h"

enum { MOST_DOORWAYS = 8, MOST_MARKS = 5 };
#define FAINTEST (-4.0) /* the logit of what is worth listing */
#define FEW_GATES 20.0  /* are too few to show a pattern */
#define REACH 1.6       /* pitches from a sign to the path, or from a doorway to its mark */

/* Of the alleys lie along the longest way. */
#define BRANCHED 0.6
#define UNBRANCHED 0.85

/* Logits, in choosing among centres. */
#define ROOMY 2.5   /* for each doubling of the width */
#define CENTRAL 7.0 /* against a place at the maze's side */

miz_candidate miz_candidate_at(const miz_reading *reading, miz_end_kind kind, miz_cell cell)
{
    miz_candidate made = {kind, cell, MIZ_NEVER, MIZ_NEVER, MIZ_NEVER, .start = 0};
    if (!reading->grids.one_pixel)
        made.chamber =
            fmax(miz_hint_at(reading, MIZ_HINT_CHAMBER, miz_point_of(cell), 1), MIZ_NEVER);
    return made;
}

static miz_candidate *nearest_within(miz_candidates *list, miz_point at, double reach)
{
    miz_candidate *nearest = NULL;
    for (size_t i = 0; i < list->count; i++) {
        double distance = miz_distance(at, miz_point_of(list->items[i].cell));
        if (distance < reach) {
            nearest = &list->items[i];
            reach = distance;
        }
    }
    return nearest;
}

static miz_candidate *add_near(const miz_reading *reading, miz_end_kind kind, miz_point at,
                               miz_candidates *list)
{
    miz_cell cell;
    if (!miz_snap(reading, at, REACH * reading->pitch, &cell) ||
        miz_piece_at(&reading->mazes, cell.x, cell.y) != list->maze)
        return NULL;
    list->items[list->count] = miz_candidate_at(reading, kind, cell);
    return &list->items[list->count++];
}

static void add_doorways(const miz_reading *reading, const miz_signs *signs, miz_candidates *list)
{
    for (size_t i = 0; i < signs->count && list->count < MOST_DOORWAYS; i++) {
        const miz_sign *door = &signs->items[i];
        miz_candidate *added =
            door->odds > FAINTEST ? add_near(reading, MIZ_END_DOORWAY, door->at, list) : NULL;
        if (added)
            added->doorway = door->odds;
    }
}

static void add_marks(const miz_reading *reading, const miz_signs *signs, miz_candidates *list)
{
    for (size_t i = 0; i < signs->count && i < MOST_MARKS && signs->items[i].odds > FAINTEST; i++) {
        const miz_sign *mark = &signs->items[i];
        miz_candidate *marked = nearest_within(list, mark->at, REACH * reading->pitch);
        if (marked && marked->marked == MIZ_NEVER && marked->doorway < fmin(mark->odds, 0)) {
            *marked = list->items[--list->count]; /* it was the mark that looked like a doorway */
            marked = NULL;
        }
        if (!marked)
            marked = add_near(reading, MIZ_END_MARK, mark->at, list);
        if (marked && marked->marked == MIZ_NEVER) {
            marked->marked = mark->odds;
            marked->start = miz_hint_at(reading, MIZ_HINT_START, mark->at, 0);
        }
    }
}

double miz_room_round(const miz_reading *reading, miz_cell cell)
{
    miz_cell seed = reading->regions.list.items[miz_region_at(&reading->regions, cell)].seed;
    return miz_width_of_room(miz_plane_at(&reading->room, seed.x, seed.y));
}

double miz_off_centre(const miz_piece *maze, miz_cell cell)
{
    return 2 * hypot((cell.x - maze->middle.x) / (maze->box.right - maze->box.left),
                     (cell.y - maze->middle.y) / (maze->box.bottom - maze->box.top));
}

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

/* A path goes on one way from each place. Each blind alley leaves places that it passes by. */
static bool find_one_path(miz_job *job, const miz_reading *reading, miz_candidates *list)
{
    const miz_regions *regions = &reading->regions;
    uint32_t far = miz_region_at(regions, list->items[list->count - 1].cell);
    double along = 0;
    double area = 1;
    for (int round = 0; round < 2; round++) {
        MIZ_SCOPED_MEMORY miz_way *ways = miz_reach_from(job, regions, far, NULL);
        if (!ways)
            return false;
        area = 1;
        for (uint32_t i = 1; i < regions->list.count; i++) {
            if (ways[i].surprise > 0)
                continue;
            area += regions->list.items[i].area;
            far = ways[i].length > ways[far].length ? i : far;
        }
        along = ways[far].length * (reading->grids.alley + reading->grids.line);
    }
    list->one_path = fmin(fmax((along / area - BRANCHED) / (UNBRANCHED - BRANCHED), 0), 1);
    return true;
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

/* The place that is most like a chamber, by its look, its room and its nearness to the middle. */
static void add_centre(const miz_reading *reading, miz_candidates *list)
{
    const miz_regions *regions = &reading->regions;
    double best = -INFINITY;
    miz_cell centre = {0};
    for (size_t i = 1; i < regions->list.count; i++) {
        const miz_region *region = &regions->list.items[i];
        double worth =
            fmax(miz_hint_at(reading, MIZ_HINT_CHAMBER, miz_point_of(region->seed), 0),
                 MIZ_HARDLY_A_CHAMBER) +
            ROOMY * log2(fmax(miz_room_round(reading, region->seed) / reading->grids.alley, 1)) -
            CENTRAL * (1 + 3 * fmax(list->circling, 0)) * miz_off_centre(list->maze, region->seed);
        if (worth > best && miz_leads_on(reading, (uint32_t)i) &&
            miz_piece_at(&reading->mazes, region->seed.x, region->seed.y) == list->maze) {
            best = worth;
            centre = region->seed;
        }
    }
    if (best > -INFINITY)
        add_near(reading, MIZ_END_CENTRE, middle_of_chamber(reading, centre), list);
}

bool miz_list_candidates(miz_job *job, const miz_reading *reading, const miz_piece *maze,
                         miz_candidates *list)
{
    *list = (miz_candidates){.maze = maze};
    MIZ_SCOPED(miz_signs) doorways = {0};
    MIZ_SCOPED(miz_signs) marks = {0};
    if (!miz_find_doorways(job, reading, maze, &doorways) ||
        !miz_find_marks(job, reading, maze, &marks))
        return false;
    add_doorways(reading, &doorways, list);
    add_marks(reading, &marks, list);
    find_circling(reading, list);
    add_centre(reading, list);
    return list->count == 0 || find_one_path(job, reading, list);
}
