#include "solve/plain/ends/signs.h"

#include "solve/plain/ends/doors.h"

/* In alleys. */
#define AT_A_DOOR 1.5
#define ONE_MARK 0.22

#define LESSER_MARK 0.12 /* of the area of the second largest: a fleck */

static double distance_to_box(miz_cell cell, miz_box box)
{
    return hypot(miz_max(0, miz_max(box.left - cell.x, cell.x - box.right + 1)),
                 miz_max(0, miz_max(box.top - cell.y, cell.y - box.bottom + 1)));
}

bool miz_is_at_a_door(const miz_enclosure *enclosure, const miz_plain_mark *mark)
{
    return enclosure->doors.count > 0 &&
           distance_to_box(enclosure->doors.items[miz_nearest_door(enclosure, mark->middle)],
                           mark->box) <= AT_A_DOOR * enclosure->alley;
}

static bool is_inside(const miz_enclosure *enclosure, const miz_plain_mark *mark)
{
    miz_cell middle = miz_cell_of(mark->middle);
    return !miz_bit(&enclosure->outline.outside, middle.x, middle.y);
}

static int by_falling_area(const void *first, const void *second)
{
    const miz_plain_mark *a = first;
    const miz_plain_mark *b = second;
    if (a->area != b->area)
        return a->area > b->area ? -1 : 1;
    return a->box.top != b->box.top ? a->box.top - b->box.top : a->box.left - b->box.left;
}

/* The parts of an icon and the letters of a word are one mark. False if `part` touches none. */
static bool merge_into(miz_marks *marks, const miz_plain_mark *part, double alley)
{
    enum { MOST_MARKS = 64 }; /* with more, no two are the ends, and the cost must stay linear */
    miz_box near = miz_box_grown(part->box, (int)(ONE_MARK * alley));
    for (size_t i = 0; i < marks->count && i < MOST_MARKS; i++) {
        miz_plain_mark *mark = &marks->items[i];
        if (!miz_boxes_meet(near, mark->box))
            continue;
        mark->area += part->area;
        mark->middle =
            miz_between(mark->middle, part->middle, (double)part->area / (double)mark->area);
        mark->box = miz_box_union(mark->box, part->box);
        return true;
    }
    return false;
}

bool miz_list_inner_marks(miz_job *job, const miz_enclosure *enclosure, const miz_marks *marks,
                          miz_marks *inner)
{
    for (size_t i = 0; i < marks->count; i++)
        if ((is_inside(enclosure, &marks->items[i]) ||
             miz_is_at_a_door(enclosure, &marks->items[i])) &&
            !merge_into(inner, &marks->items[i], enclosure->alley) &&
            !MIZ_PUSH(job, inner, marks->items[i]))
            return false;
    if (inner->count > 1)
        qsort(inner->items, inner->count, sizeof *inner->items, by_falling_area);
    while (inner->count > 2 &&
           (double)inner->items[inner->count - 1].area < LESSER_MARK * (double)inner->items[1].area)
        inner->count--;
    return true;
}
