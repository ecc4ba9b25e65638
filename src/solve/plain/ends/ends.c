/* The ends that the user gives, completed by those that the score chose or the drawing shows. */
#include "solve/plain/ends/ends.h"

#include "maze/route/route.h"

#define SAME_PLACE 2.0 /* alleys */

static bool place_given(miz_job *job, miz_enclosure *enclosure, const miz_place *place,
                        const char *name, miz_given *given, miz_remarks *notes)
{
    *given = (miz_given){0};
    if (!place->given)
        return true;
    miz_point asked = miz_working_grid_place(enclosure->working_grid, place->at);
    if (!miz_find_given(job, enclosure, asked, given))
        return false;
    if (!given->found || !given->moved)
        return true;
    bool on_hedge = given->on_hedge;
    miz_point from = miz_enclosure_pixel(enclosure, asked);
    miz_point to = miz_plain_cell_pixel(enclosure, given->cell);
    if (!on_hedge && miz_distance(asked, miz_point_of(given->cell)) <= enclosure->alley)
        return true;
    return miz_remark_add(job, notes, &to, "The %s %.0f,%.0f is %s, and was moved to %.0f,%.0f.",
                          name, from.x, from.y, on_hedge ? "on a hedge" : "not in an alley", to.x,
                          to.y);
}

static bool are_near(const miz_enclosure *enclosure, miz_cell a, miz_cell b)
{
    return miz_distance(miz_point_of(a), miz_point_of(b)) <= SAME_PLACE * enclosure->alley;
}

static void turn_round(miz_plain_ends *ends)
{
    miz_cell start = ends->starts.items[0];
    miz_end_kind kind = ends->start_kind;
    ends->starts.items[0] = ends->goal;
    ends->starts.count = 1;
    ends->start_kind = ends->goal_kind;
    ends->goal = start;
    ends->goal_kind = kind;
}

/* Put first the start that has the shortest way to `cell`. */
static bool prefer_nearest_start(miz_job *job, const miz_enclosure *enclosure, miz_cell cell,
                                 miz_plain_ends *ends)
{
    MIZ_SCOPED(miz_route) route = {0};
    if (ends->starts.count > 1 &&
        !miz_find_route(job, &enclosure->path, miz_enclosure_one_pixel(enclosure), &ends->starts,
                        cell, &route))
        return false;
    ends->starts.items[0] = ends->starts.items[route.start];
    return true;
}

static bool start_at(miz_job *job, const miz_enclosure *enclosure, miz_cell start,
                     miz_plain_ends *ends)
{
    miz_point at = miz_point_of(start);
    bool either_way = ends->start_kind == ends->goal_kind;
    if (are_near(enclosure, start, ends->goal) ||
        (either_way && miz_distance(at, miz_point_of(ends->goal)) <
                           miz_distance(at, miz_point_of(ends->starts.items[0])))) {
        if (!prefer_nearest_start(job, enclosure, start, ends))
            return false;
        turn_round(ends);
    }
    ends->starts.items[0] = start;
    ends->starts.count = 1;
    ends->start_kind = MIZ_END_GIVEN;
    return true;
}

static bool end_at(miz_job *job, const miz_enclosure *enclosure, miz_cell goal,
                   miz_plain_ends *ends)
{
    if (ends->start_kind == MIZ_END_DOORWAY) {
        size_t found = ends->starts.count;
        for (size_t i = 0; i < enclosure->doors.count; i++)
            if (!are_near(enclosure, enclosure->doors.items[i], goal) &&
                !MIZ_PUSH(job, &ends->starts, enclosure->doors.items[i]))
                return false;
        if (ends->starts.count > found) {
            ends->starts.count -= found;
            memmove(ends->starts.items, ends->starts.items + found,
                    ends->starts.count * sizeof goal);
            ends->start_kind = MIZ_END_DOORWAY;
            ends->guess = MIZ_NO_GUESS;
        } else {
            turn_round(ends);
        }
    } else if (miz_distance(miz_point_of(goal), miz_point_of(ends->starts.items[0])) <
               miz_distance(miz_point_of(goal), miz_point_of(ends->goal))) {
        turn_round(ends);
    }
    ends->goal = goal;
    ends->goal_kind = MIZ_END_GIVEN;
    return true;
}

/* A doorway of the lead's is the enclosure's own, if it has one there. */
static bool follow_to(miz_job *job, miz_enclosure *enclosure, miz_end_kind kind, miz_point pixel,
                      miz_given *end)
{
    miz_point at = miz_to_grid(enclosure->working_grid->frame, pixel);
    if (kind != MIZ_END_DOORWAY || !miz_is_near_a_door(enclosure, at))
        return miz_find_given(job, enclosure, at, end);
    *end = (miz_given){true, .cell = enclosure->doors.items[miz_nearest_door(enclosure, at)]};
    return true;
}

static bool add_start(miz_job *job, const miz_enclosure *enclosure, miz_cell start,
                      miz_plain_ends *ends)
{
    for (size_t i = 0; i < ends->starts.count; i++)
        if (are_near(enclosure, ends->starts.items[i], start))
            return true;
    return MIZ_PUSH(job, &ends->starts, start);
}

/* The doorways that do not lead to the goal are entrances too, and change no route. */
static bool add_blind_doors(miz_job *job, miz_enclosure *enclosure, miz_plain_ends *ends)
{
    const miz_pieces *regions = &enclosure->regions;
    if (ends->start_kind != MIZ_END_DOORWAY || ends->goal_kind == MIZ_END_DOORWAY ||
        enclosure->doors.count > MIZ_MOST_DOORS)
        return true;
    bool ok = miz_enclosure_find_regions(job, enclosure);
    for (size_t i = 0; ok && i < enclosure->doors.count; i++) {
        miz_cell door = enclosure->doors.items[i];
        if (miz_piece_at(regions, door.x, door.y) !=
            miz_piece_at(regions, ends->goal.x, ends->goal.y))
            ok = add_start(job, enclosure, door, ends);
    }
    return ok;
}

static bool follow(miz_job *job, miz_enclosure *enclosure, const miz_lead *lead, miz_given start,
                   miz_given goal, miz_plain_ends *ends)
{
    if (!goal.found && !follow_to(job, enclosure, lead->goal_kind, lead->goal, &goal))
        return false;
    if (!goal.found)
        return true;
    *ends = (miz_plain_ends){lead->start_kind, lead->goal_kind, .goal = goal.cell};
    if (start.found)
        return MIZ_PUSH(job, &ends->starts, start.cell);
    for (size_t i = 0; i < lead->start_count; i++)
        if (!follow_to(job, enclosure, lead->start_kind, lead->starts[i], &start) ||
            (!start.strayed && !add_start(job, enclosure, start.cell, ends)))
            return false;
    return ends->starts.count == 0 ||
           (miz_second_ends(job, enclosure, ends) && add_blind_doors(job, enclosure, ends));
}

static bool complete(miz_job *job, miz_enclosure *enclosure, miz_given start, miz_given goal,
                     miz_plain_ends *ends)
{
    if (start.found && goal.found) {
        *ends = (miz_plain_ends){MIZ_END_GIVEN, MIZ_END_GIVEN, .goal = goal.cell};
        return MIZ_PUSH(job, &ends->starts, start.cell);
    }
    if (!miz_find_own_ends(job, enclosure, ends))
        return false;
    if (ends->starts.count > 0 && start.found && !start_at(job, enclosure, start.cell, ends))
        return false;
    return ends->starts.count == 0 || !goal.found || end_at(job, enclosure, goal.cell, ends);
}

bool miz_find_ends(miz_job *job, miz_enclosure *enclosure, const miz_settings *settings,
                   const miz_lead *lead, miz_plain_ends *ends, miz_remarks *notes)
{
    *ends = (miz_plain_ends){0};
    miz_given start;
    miz_given goal;
    if (!place_given(job, enclosure, &settings->from, "start", &start, notes) ||
        !place_given(job, enclosure, &settings->to, "goal", &goal, notes) ||
        !(lead ? follow(job, enclosure, lead, start, goal, ends)
               : complete(job, enclosure, start, goal, ends)))
        return false;
    if (start.strayed || goal.strayed)
        ends->guess = MIZ_GUESS_STRAYED;
    return true;
}

void miz_plain_ends_free(miz_plain_ends *ends)
{
    miz_cells_free(&ends->starts);
}
