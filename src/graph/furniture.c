#include "graph/furniture.h"

#include <stdlib.h>

/* In alleys. */
#define FARTHEST 3.0 /* from the end, beyond the room that the end itself has */
#define LARGEST 16.0 /* no centre is wider */
#define SHELTER 0.4  /* a hedge that bends round so much room bends round an alley */
#define SHORTEST_HEDGE 0.9
#define LONGEST_LETTER 2.0
#define NARROW_GAP 0.65 /* less, between it and the next thing, is no alley */
#define WIDE_GAP 1.6    /* more is none either, even measured on the slant */

/* In line widths: a thicker thing was not drawn as the hedges were. */
#define THICKEST_HEDGE 1.5

/* In shares of an outline. */
#define MOSTLY_SQUEEZED 0.4
#define ONE_SIDE 0.35
#define PLAIN_STROKE 1.15 /* of its box's outline: a bar, a T or a cross has no more */

typedef struct {
    const miz_maze *maze;
    const miz_terrain *terrain;
    const miz_pieces *holes;
} scene;

typedef struct {
    double outline;           /* in edges of cells */
    double squeezed, flanked; /* those that face a narrow gap, and those that face an alley */
    double shelter;           /* from the middle of its box to the thing itself */
} measures;

static void measure_edges(const scene *place, miz_cell cell, measures *found)
{
    static const miz_cell steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    double alley = place->maze->alley;
    for (size_t i = 0; i < MIZ_COUNT(steps); i++) {
        int gap = 0;
        while (gap <= WIDE_GAP * alley &&
               miz_bit(&place->terrain->floor, cell.x + (gap + 1) * steps[i].x,
                       cell.y + (gap + 1) * steps[i].y))
            gap++;
        found->outline += gap > 0;
        found->squeezed += gap > 0 && gap < NARROW_GAP * alley;
        found->flanked += gap >= NARROW_GAP * alley && gap <= WIDE_GAP * alley;
    }
}

static bool is_part(const scene *place, const miz_piece *hole, int x, int y)
{
    return !miz_bit(&place->terrain->floor, x, y) && miz_piece_at(place->holes, x, y) == hole;
}

static measures measure(const scene *place, const miz_piece *hole)
{
    miz_box box = hole->box;
    miz_point middle = {(box.left + box.right - 1) / 2.0, (box.top + box.bottom - 1) / 2.0};
    measures found = {.shelter = INFINITY};
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            if (!is_part(place, hole, x, y))
                continue;
            measure_edges(place, (miz_cell){x, y}, &found);
            found.shelter = fmin(found.shelter, miz_distance(middle, (miz_point){x, y}) - 0.5);
        }
    }
    return found;
}

static bool has_open_space_by(const scene *place, const miz_piece *hole)
{
    miz_box box = miz_box_grown(hole->box, (int)place->maze->alley);
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            if (miz_room_at(place->terrain, (miz_cell){x, y}) >= MIZ_OPEN_ROOM * place->maze->alley)
                return true;
    return false;
}

/* A hedge bends round an alley, or is a line with an alley beside it. */
static bool is_like_hedge(const scene *place, const miz_piece *hole)
{
    double alley = place->maze->alley;
    measures found = measure(place, hole);
    if (found.shelter >= SHELTER * alley)
        return true;
    double thickness = 2 * (double)hole->area / found.outline;
    int length = miz_box_long_side(hole->box);
    if (thickness > THICKEST_HEDGE * place->maze->line || length < SHORTEST_HEDGE * alley ||
        found.squeezed >= MOSTLY_SQUEEZED * found.outline)
        return false;
    if (length > LONGEST_LETTER * alley)
        return found.flanked >= ONE_SIDE * found.outline || !has_open_space_by(place, hole);
    return found.outline <= PLAIN_STROKE * 2 * (length + miz_box_short_side(hole->box)) &&
           !has_open_space_by(place, hole);
}

static bool is_near(const scene *place, const miz_piece *hole, miz_cell end)
{
    miz_box box = hole->box;
    miz_point nearest = {miz_clamp(end.x, box.left, box.right - 1),
                         miz_clamp(end.y, box.top, box.bottom - 1)};
    double alley = place->maze->alley;
    return miz_box_long_side(box) <= LARGEST * alley &&
           miz_distance(nearest, miz_point_of(end)) <=
               FARTHEST * alley + miz_room_at(place->terrain, end);
}

static void clear_away(const scene *place, const miz_piece *hole, miz_bits *clear)
{
    for (int y = hole->box.top; y < hole->box.bottom; y++)
        for (int x = hole->box.left; x < hole->box.right; x++)
            if (is_part(place, hole, x, y))
                miz_bit_put(clear, x, y, true);
}

static bool is_in_full_view(const scene *place, const miz_piece *hole, const miz_bits *clear,
                            miz_cell end)
{
    for (int y = hole->box.top; y < hole->box.bottom; y++)
        for (int x = hole->box.left; x < hole->box.right; x++)
            if (is_part(place, hole, x, y) &&
                !miz_bits_sees(clear, miz_point_of(end), (miz_point){x, y}))
                return false;
    return true;
}

bool miz_find_furniture(miz_job *job, const miz_maze *maze, const miz_terrain *terrain,
                        const miz_pieces *holes, miz_cell end, miz_hole_kind *kinds)
{
    scene place = {maze, terrain, holes};
    MIZ_LIST(size_t) loose = {0};
    miz_bits clear; /* the floor as it would be with all that is loose taken away */
    bool ok = miz_bits_copy(job, &terrain->floor, &clear);
    for (size_t i = 0; ok && i < holes->count; i++) {
        const miz_piece *hole = &holes->items[i];
        if (kinds[i] == MIZ_ISLAND && is_near(&place, hole, end) && !is_like_hedge(&place, hole)) {
            clear_away(&place, hole, &clear);
            ok = MIZ_PUSH(job, &loose, i);
        }
    }
    for (size_t i = 0; ok && i < loose.count; i++)
        if (is_in_full_view(&place, &holes->items[loose.items[i]], &clear, end))
            kinds[loose.items[i]] = MIZ_FURNITURE;
    free(loose.items);
    miz_bits_free(&clear);
    return ok;
}
