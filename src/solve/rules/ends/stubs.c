#include "solve/rules/ends/stubs.h"

#include "image/morphology.h"

/* In pitches: an alley and a hedge together. */
#define JOINING 0.7        /* the radius that joins two roads side by side */
#define SHORTEST_STUB 0.25 /* beyond what a disc of one pitch fits into */
#define LONG_STUB 0.5      /* a square corner reaches 0.41 */
#define SIGN_REACH 1.6
#define LONGEST_SIGN 8.0

enum { MOST_STUBS = 12, FEWEST_INLETS = 3 };

/* A new grid of the ground with its hedges filled in and its stubs cut off. Roads are `ragged`:
 * the land between them opens to the outside all round, as it does not through an outer hedge, nor
 * between streets. */
static bool find_body(miz_job *job, const miz_bits *ground, double pitch, miz_bits *body,
                      bool *ragged)
{
    MIZ_SCOPED(miz_bits) filled = {0};
    MIZ_SCOPED(miz_bits) between = {0};
    MIZ_SCOPED(miz_bits) within = {0};
    MIZ_SCOPED(miz_pieces) lands = {0};
    if (!miz_close(job, ground, JOINING * pitch, &filled) ||
        !miz_fill_holes(job, &filled, INFINITY) || !miz_bits_copy(job, &filled, &between) ||
        !miz_erode(job, &filled, pitch, &within))
        return false;
    miz_bits_subtract(&between, ground);
    if (!miz_pieces_find(job, &between, MIZ_BY_EDGES, &lands))
        return false;
    MIZ_SCOPED_MEMORY size_t *deep = miz_alloc(job, lands.count, sizeof *deep);
    miz_bits_free(&between);
    if (!deep || !miz_erode(job, &filled, 1, &between))
        return false;
    miz_bits_invert(&between);
    miz_pieces_choose(&lands, &between);
    miz_pieces_overlap(&lands, &within, deep);
    size_t counts[2] = {0}; /* of blocks that the roads go round, and of inlets */
    for (size_t i = 0; i < lands.count; i++)
        counts[lands.items[i].chosen] += deep[i] > 0;
    *ragged = counts[1] >= FEWEST_INLETS && counts[0] <= counts[1];
    return miz_dilate(job, &within, pitch, body);
}

static bool is_sign_by(miz_box sign, miz_cell tip, miz_box maze, double pitch)
{
    return !miz_box_holds(miz_box_grown(maze, -(int)pitch), miz_cell_of(miz_box_middle(sign))) &&
           miz_box_long_side(sign) >= pitch / 8 &&
           miz_box_long_side(sign) <= LONGEST_SIGN * pitch &&
           miz_box_holds(miz_box_grown(sign, (int)(SIGN_REACH * pitch)), tip);
}

/* A sign may have the colour of the hedges, of the path, or of neither. */
static bool is_signed(const miz_enclosure *enclosure, miz_cell tip, miz_box maze, double pitch)
{
    const miz_marks *lists[] = {&enclosure->reading->marks, &enclosure->reading->figures,
                                &enclosure->outline.labels};
    for (size_t i = 0; i < MIZ_COUNT(lists); i++)
        for (size_t j = 0; j < lists[i]->count; j++)
            if (is_sign_by(lists[i]->items[j].box, tip, maze, pitch))
                return true;
    for (size_t i = 0;
         i < enclosure->regions.count && enclosure->working_grid->footing != MIZ_ON_PAPER; i++)
        if (is_sign_by(enclosure->regions.items[i].box, tip, maze, pitch))
            return true;
    return false;
}

/* The tips of the stubs, if the ground is ragged and they are few. */
static bool list_tips(miz_job *job, const miz_bits *ground, double pitch, miz_cells *tips)
{
    MIZ_SCOPED(miz_bits) padded = {0};
    MIZ_SCOPED(miz_bits) body = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    MIZ_SCOPED(miz_plane) away = {0};
    miz_box box = miz_box_grown(miz_bits_bounds(ground), (int)pitch + 2);
    bool ragged;
    if (!miz_bits_cut(job, ground, box, &padded) || !find_body(job, &padded, pitch, &body, &ragged))
        return false;
    if (!ragged)
        return true;
    if (!miz_subtract_near(job, &padded, &body, SHORTEST_STUB * pitch) ||
        !miz_pieces_find(job, &padded, MIZ_BY_CORNERS, &pieces))
        return false;
    if (pieces.count > MOST_STUBS)
        return true;
    miz_cell peaks[MOST_STUBS];
    miz_box corners = miz_box_grown(miz_bits_bounds(&body), (int)(SHORTEST_STUB * pitch));
    if (!miz_room_between(job, &body, &away) || !miz_pieces_peaks(job, &pieces, &away, peaks))
        return false;
    for (size_t i = 0; i < pieces.count; i++) {
        double length = (double)miz_plane_at(&away, peaks[i].x, peaks[i].y) / MIZ_ROOM_UNIT;
        if ((length >= LONG_STUB * pitch || !miz_box_holds(corners, peaks[i])) &&
            !MIZ_PUSH(job, tips, (miz_cell){peaks[i].x + box.left, peaks[i].y + box.top}))
            return false;
    }
    return true;
}

bool miz_find_stubs(miz_job *job, const miz_enclosure *enclosure, const miz_bits *ground,
                    miz_cells *tips)
{
    double pitch = enclosure->alley + enclosure->reading->line;
    if (!miz_enclosure_one_pixel(enclosure) && !list_tips(job, ground, pitch, tips))
        return false;
    bool need_signs = enclosure->working_grid->footing == MIZ_ON_PAPER || tips->count > 2;
    miz_box maze = miz_bits_bounds(ground);
    size_t kept = 0;
    for (size_t i = 0; i < tips->count; i++)
        if (!need_signs || is_signed(enclosure, tips->items[i], maze, pitch))
            tips->items[kept++] = miz_enclosure_mid_alley(enclosure, tips->items[i]);
    tips->count = kept;
    return true;
}
