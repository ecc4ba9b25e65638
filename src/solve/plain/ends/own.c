/* The ends that the threshold sees by itself: two coloured marks, doorways and
 * a goal that they lead to, or two doorways. */
#include "image/morphology.h"
#include "maze/route/steps.h"
#include "solve/plain/ends/ends.h"
#include "solve/plain/ends/signs.h"

#define MIDDLE 0.12  /* of the maze's radius */
#define CENTRE 0.3   /* the same, for any place in a centre */
#define SAME_END 2.0 /* pitches apart */
#define INLAND 4.0   /* pitches from the outside */
#define WHOLE 0.88   /* of the ground lies along the way to the far end of a labyrinth */

/* Alleys across. A crossing of two is 1.41, corner to corner; or 2.2 in a one-pixel bitmap. */
#define CHAMBER 1.75
#define BITMAP_CHAMBER 3.0

static bool between(miz_job *job, miz_end_kind kind, miz_cell a, miz_cell b, bool in_order,
                    miz_plain_ends *ends)
{
    ends->start_kind = ends->goal_kind = kind;
    ends->goal = in_order ? b : a;
    return MIZ_PUSH(job, &ends->starts, in_order ? a : b);
}

static bool between_marks(miz_job *job, miz_enclosure *enclosure, const miz_plain_mark pair[2],
                          miz_plain_ends *ends)
{
    miz_given at[2];
    if (!miz_find_given(job, enclosure, pair[0].middle, &at[0]) ||
        !miz_find_given(job, enclosure, pair[1].middle, &at[1]))
        return false;
    int greener = pair[0].greenness - pair[1].greenness;
    return !at[0].found ||
           between(job, MIZ_END_MARK, at[0].cell, at[1].cell,
                   abs(greener) >= MIZ_CLEARLY_GREENER ? greener > 0
                                                       : miz_reads_first(at[0].cell, at[1].cell),
                   ends);
}

/* Set `goal` if there is a room in the middle that is wider than any junction. */
static bool find_chamber(miz_job *job, const miz_enclosure *enclosure, miz_given *goal)
{
    MIZ_SCOPED(miz_bits) hedge = {0};
    MIZ_SCOPED(miz_plane) room = {0};
    const miz_plain_outline *outline = &enclosure->outline;
    int reach = (int)(MIDDLE * miz_outline_radius(outline) + enclosure->alley);
    miz_box box = miz_box_round(miz_cell_of(outline->middle), reach + (int)(2 * enclosure->alley));
    if (!miz_bits_cut(job, &enclosure->reading->hedge, box, &hedge) ||
        !miz_room_between(job, &hedge, &room))
        return false;
    double widest =
        miz_enclosure_one_pixel(enclosure) ? BITMAP_CHAMBER : CHAMBER * enclosure->alley;
    for (miz_cell at = {0}; at.y < room.height; at.y++) {
        for (at.x = 0; at.x < room.width; at.x++) {
            double width = miz_width_of_room(miz_plane_at(&room, at.x, at.y));
            if (width >= widest && miz_bit(&enclosure->path, box.left + at.x, box.top + at.y)) {
                widest = width;
                *goal = (miz_given){true, .cell = {box.left + at.x, box.top + at.y}};
            }
        }
    }
    return true;
}

static bool from_every_door(miz_job *job, const miz_enclosure *enclosure, miz_end_kind kind,
                            miz_cell goal, miz_plain_ends *ends)
{
    *ends = (miz_plain_ends){MIZ_END_DOORWAY, kind, .goal = goal, .guess = ends->guess};
    for (size_t i = 0; i < enclosure->doors.count; i++)
        if (!MIZ_PUSH(job, &ends->starts, enclosure->doors.items[i]))
            return false;
    return true;
}

/* With no doorway, both ends are as far as can be. */
static bool to_far_end(miz_job *job, miz_enclosure *enclosure, miz_plain_ends *ends)
{
    const miz_bits *path = &enclosure->path;
    bool entered = enclosure->doors.count > 0;
    miz_given first;
    if (!miz_find_given(
            job, enclosure,
            entered ? miz_point_of(enclosure->doors.items[0]) : enclosure->outline.middle, &first))
        return false;
    miz_far_end start = {.cell = first.cell};
    miz_far_end goal;
    if (!first.found)
        return true;
    if ((!entered && !miz_find_far_end(job, path, first.cell, &start)) ||
        !miz_find_far_end(job, path, start.cell, &goal))
        return false;
    if (!entered || (double)goal.steps * miz_enclosure_walked_width(enclosure) <
                        WHOLE * (double)miz_bits_count(path))
        ends->guess = MIZ_GUESS_UNSHOWN;
    return entered ? from_every_door(job, enclosure, MIZ_END_FAR_END, goal.cell, ends)
                   : between(job, MIZ_END_FAR_END, start.cell, goal.cell, true, ends);
}

bool miz_find_own_ends(miz_job *job, miz_enclosure *enclosure, miz_plain_ends *ends)
{
    MIZ_SCOPED(miz_marks) marks = {0};
    const miz_cells *doors = &enclosure->doors;
    miz_given goal = {0};
    if (!miz_list_inner_marks(job, enclosure, &enclosure->reading->marks, &marks))
        return false;
    if (marks.count == 2)
        return between_marks(job, enclosure, marks.items, ends);
    bool marked = marks.count == 1 && !miz_is_at_a_door(enclosure, marks.items);
    if (doors->count > 0 && !(marked ? miz_find_given(job, enclosure, marks.items[0].middle, &goal)
                                     : find_chamber(job, enclosure, &goal)))
        return false;
    if (doors->count > (goal.found ? MIZ_MOST_DOORS : 2))
        ends->guess = MIZ_GUESS_UNSHOWN;
    if (goal.found)
        return from_every_door(job, enclosure, marked ? MIZ_END_MARK : MIZ_END_CENTRE, goal.cell,
                               ends);
    if (doors->count < 2)
        return to_far_end(job, enclosure, ends);
    miz_cell first = doors->items[0];
    miz_cell last = doors->items[doors->count - 1];
    return between(job, MIZ_END_DOORWAY, first, last, miz_reads_first(first, last), ends);
}

static bool is_same_place(const miz_enclosure *enclosure, miz_cell a, miz_cell b)
{
    return miz_distance(miz_point_of(a), miz_point_of(b)) <=
           SAME_END * (enclosure->alley + enclosure->reading->line);
}

static bool starts_at(const miz_enclosure *enclosure, const miz_plain_ends *ends, miz_cell cell)
{
    for (size_t i = 0; i < ends->starts.count; i++)
        if (is_same_place(enclosure, ends->starts.items[i], cell))
            return true;
    return false;
}

static bool is_walled_in(const miz_enclosure *enclosure, miz_end_kind kind, miz_cell cell)
{
    miz_cell outside;
    return kind == MIZ_END_DOORWAY && enclosure->doors.count == 0 &&
           !miz_enclosure_on_line(enclosure) &&
           !miz_bits_nearest(&enclosure->outline.outside, miz_point_of(cell),
                             INLAND * (enclosure->alley + enclosure->reading->line), &outside);
}

/* Of the two doorways that the score would join, the threshold sees one, and no other door or mark.
 */
static bool is_walled_up(const miz_enclosure *enclosure, const miz_plain_ends *ends)
{
    return ends->start_kind == MIZ_END_DOORWAY && ends->goal_kind == MIZ_END_DOORWAY &&
           enclosure->doors.count == 1 && enclosure->reading->marks.count == 0 &&
           !miz_enclosure_on_line(enclosure);
}

bool miz_second_ends(miz_job *job, miz_enclosure *enclosure, miz_plain_ends *ends)
{
    MIZ_SCOPED(miz_plain_ends) own = {0};
    if (!miz_find_own_ends(job, enclosure, &own))
        return false;
    const miz_plain_outline *outline = &enclosure->outline;
    miz_cell start = ends->starts.items[0];
    bool central = ends->goal_kind == MIZ_END_CENTRE &&
                   miz_distance(miz_point_of(ends->goal), outline->middle) <
                       CENTRE * miz_outline_radius(outline);
    if (is_walled_in(enclosure, ends->start_kind, start) ||
        is_walled_in(enclosure, ends->goal_kind, ends->goal))
        ends->seconds = -1;
    else if (is_walled_up(enclosure, ends))
        ends->seconds = -2;
    else if (central && own.start_kind == MIZ_END_DOORWAY && own.goal_kind != MIZ_END_DOORWAY &&
             own.goal_kind != MIZ_END_MARK)
        ends->seconds =
            enclosure->doors.count <= MIZ_MOST_DOORS && starts_at(enclosure, &own, start);
    else if (own.guess == MIZ_NO_GUESS)
        ends->seconds =
            (starts_at(enclosure, &own, start) && is_same_place(enclosure, own.goal, ends->goal)) ||
            (starts_at(enclosure, &own, ends->goal) && is_same_place(enclosure, own.goal, start));
    return true;
}
