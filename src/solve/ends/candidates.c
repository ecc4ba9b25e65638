#include "solve/ends/candidates.h"

#include "image/morphology.h"
#include "maze/snap.h"
#include "solve/ends/centre.h"

enum { MOST_DOORWAYS = 8, MOST_MARKS = 5 };
#define FAINTEST (-4.0)   /* the logit of what is worth listing */
#define SURELY_CAPPED 2.0 /* the logit of an entrance where there is no opening */
#define REACH 1.6         /* pitches from a sign to the path, or from a doorway to its mark */

miz_candidate miz_candidate_at(const miz_reading *reading, miz_end_kind kind, miz_cell cell)
{
    miz_candidate made = {kind, cell, MIZ_NEVER, MIZ_NEVER, MIZ_NEVER, MIZ_NEVER, .start = 0};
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
        if (!added)
            continue;
        added->doorway = door->odds;
        added->entrance = door->odds > (door->features[MIZ_DOOR_OPENING] > 0 ? 0 : SURELY_CAPPED);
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
    miz_point centre;
    return !miz_place_centre(reading, list, &centre) ||
           !add_near(reading, MIZ_END_CENTRE, centre, list) || miz_weigh_centre(job, reading, list);
}
