/* The ends that the user points at. */
#include "maze/snap.h"
#include "solve/ends/candidates.h"

/* In pitches. */
#define DOOR_REACH 2.5     /* farther than the nearest path: a place outside means the doorway */
#define LARGEST_FIGURE 3.0 /* from its middle: what may stand in a maze */
#define RIVAL 1.6          /* times as far: a second doorway that the place may as well mean */

static const miz_opening *nearest_opening(const miz_reading *reading, miz_point place,
                                          const miz_opening *but, double *distance)
{
    const miz_opening *nearest = NULL;
    *distance = INFINITY;
    for (size_t i = 0; i < reading->openings.count; i++) {
        const miz_opening *opening = &reading->openings.items[i];
        double apart = miz_distance(place, miz_point_of(opening->middle));
        if (opening != but && apart < *distance && (opening->alone || apart < reading->pitch)) {
            nearest = opening;
            *distance = apart;
        }
    }
    return nearest;
}

/* Whether the way to a doorway stays outside until its last stretch. */
static bool is_in_sight(const miz_reading *reading, miz_point place, miz_point door)
{
    double distance = miz_distance(place, door);
    for (int step = 0; step < distance - reading->pitch; step++) {
        miz_cell at = miz_cell_of(miz_between(place, door, step / distance));
        if (miz_bit(&reading->grids.path, at.x, at.y))
            return false;
    }
    return true;
}

static bool is_behind_a_hedge(const miz_grids *grids, miz_point place, miz_cell cell)
{
    double distance = miz_distance(place, miz_point_of(cell));
    for (int step = 0; step < distance; step++) {
        miz_cell at = miz_cell_of(miz_between(place, miz_point_of(cell), step / distance));
        if (miz_bit(&grids->hedge, at.x, at.y))
            return true;
    }
    return false;
}

miz_candidate miz_given_end(const miz_reading *reading, miz_position position)
{
    const miz_grids *grids = &reading->grids;
    miz_point place = miz_reading_place(reading, position);
    miz_cell under = miz_cell_of(place);
    miz_cell cell;
    double anywhere = miz_box_long_side(reading->picture) * 2 + fabs(place.x) + fabs(place.y);
    if (!miz_snap(reading, place, anywhere, &cell))
        return (miz_candidate){.kind = MIZ_END_NONE};
    miz_candidate end = miz_candidate_at(reading, MIZ_END_GIVEN, cell);
    end.moved = !miz_bit(&grids->path, under.x, under.y);
    end.on_hedge = miz_bit(&grids->hedge, under.x, under.y);
    bool outside =
        !miz_box_holds(reading->picture, under) || miz_bit(&grids->outside, under.x, under.y);
    double to_path = miz_distance(place, miz_point_of(cell));
    end.strayed = (outside && !end.on_hedge && is_behind_a_hedge(grids, place, cell)) ||
                  to_path > (outside ? RIVAL : LARGEST_FIGURE) * reading->pitch + grids->alley / 2;

    double to_door;
    double to_rival;
    const miz_opening *door = nearest_opening(reading, place, NULL, &to_door);
    nearest_opening(reading, place, door, &to_rival);
    if (outside && door &&
        to_door <= (end.on_hedge ? reading->pitch : 1.5 * to_path + DOOR_REACH * reading->pitch) &&
        is_in_sight(reading, place, miz_point_of(door->middle))) {
        end.cell = door->middle;
        end.strayed = to_door > 2 * reading->pitch && to_rival < RIVAL * to_door;
    }
    return end;
}
