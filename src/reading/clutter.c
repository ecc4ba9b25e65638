#include "reading/clutter.h"

#include "image/morphology.h"
#include "image/pieces.h"

#define DUST 2.0 /* strokes long */

/* Choose the pieces no longer than `longest`, and return their share of the ink. */
static double choose_small(miz_pieces *pieces, double longest)
{
    double small = 0;
    double all = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        miz_piece *piece = &pieces->items[i];
        piece->chosen = miz_box_long_side(piece->box) <= longest;
        small += piece->chosen ? (double)piece->area : 0;
        all += (double)piece->area;
    }
    return all > 0 ? small / all : 0;
}

bool miz_drop_dust(miz_job *job, miz_bits *ink, double stroke)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_pieces_find(job, ink, MIZ_BY_CORNERS, &pieces))
        return false;
    if (choose_small(&pieces, DUST * stroke + 1) < 0.5)
        miz_pieces_paint(&pieces, ink, false);
    return true;
}

bool miz_drop_small(miz_job *job, miz_bits *ink, double longest)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_pieces_find(job, ink, MIZ_BY_CORNERS, &pieces))
        return false;
    choose_small(&pieces, longest);
    miz_pieces_paint(&pieces, ink, false);
    return true;
}

typedef enum { HEDGE, CRUMB, SPECK, FIGURE } piece_kind;

/* In alleys. */
#define SHORTEST_HEDGE 0.8
#define NARROWEST_POST 0.35
#define SMALLEST_FIGURE 0.28
#define CRUMB_GAP 0.22

/* In line widths. */
#define FIGURE_LINES 2.2
#define THINNEST_CRUMB 0.55

#define HAIRLINE 2.6 /* cells: so thin a line breaks into crumbs of any shape */
enum { CRUMBS_IN_A_ROW = 3 };

static piece_kind kind_of(const miz_piece *piece, double alley, double line)
{
    double length = miz_box_long_side(piece->box);
    double breadth = miz_box_short_side(piece->box);
    double thickness = (double)piece->area / fmax(length, line) / line;
    bool like_a_line = thickness >= THINNEST_CRUMB && thickness <= 1.6;
    if (like_a_line && (length >= SHORTEST_HEDGE * alley || line >= NARROWEST_POST * alley))
        return HEDGE;
    if (breadth >= SMALLEST_FIGURE * alley && length >= FIGURE_LINES * fmin(line, alley / 5) &&
        (thickness > 1.6 || breadth >= FIGURE_LINES * line || line > HAIRLINE))
        return FIGURE;
    return like_a_line || line <= HAIRLINE ? CRUMB : SPECK;
}

/* Give back the crumbs that lie close to the hedge, or to crumbs given back. */
static bool restore_crumbs(miz_job *job, miz_pieces *pieces, const uint8_t *kinds, double alley,
                           miz_bits *ink)
{
    size_t restored = 0;
    for (int round = 0; round < CRUMBS_IN_A_ROW; round++) {
        MIZ_SCOPED(miz_bits) near = {0};
        if (!miz_dilate(job, ink, CRUMB_GAP * alley + 1, &near))
            return false;
        miz_pieces_choose(pieces, &near);
        size_t count = 0;
        for (size_t i = 0; i < pieces->count; i++) {
            pieces->items[i].chosen &= kinds[i] == CRUMB;
            count += pieces->items[i].chosen;
        }
        if (count == restored)
            break;
        restored = count;
        miz_pieces_paint(pieces, ink, true);
    }
    return true;
}

bool miz_drop_specks(miz_job *job, miz_bits *ink, double longest, double alley, double line,
                     miz_marks *figures, miz_bits *cleared)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_pieces_find(job, ink, MIZ_BY_CORNERS, &pieces))
        return false;
    double share = choose_small(&pieces, longest);
    if (share == 0 || share > 0.5) /* rows of stones, or stipple: the specks are the hedge */
        return true;
    MIZ_SCOPED_MEMORY uint8_t *kinds = miz_alloc(job, pieces.count, 1);
    if (!kinds)
        return false;
    for (size_t i = 0; i < pieces.count; i++) {
        miz_piece *piece = &pieces.items[i];
        kinds[i] = (uint8_t)(piece->chosen ? kind_of(piece, alley, line) : HEDGE);
        piece->chosen = kinds[i] == FIGURE;
        if (piece->chosen &&
            !MIZ_PUSH(job, figures, (miz_mark){piece->box, piece->middle, piece->area, 0}))
            return false;
    }
    miz_pieces_paint(&pieces, cleared, true);
    for (size_t i = 0; i < pieces.count; i++)
        pieces.items[i].chosen = kinds[i] != HEDGE;
    miz_pieces_paint(&pieces, ink, false);
    return restore_crumbs(job, &pieces, kinds, alley, ink);
}

/* In alleys. */
#define SHORTEST_TRACK 2.5
#define NEAREST_TRACK 0.2
#define FARTHEST_TRACK 0.62 /* the middle of an alley is 0.5 from its hedges, more at junctions */

bool miz_keep_tracks(miz_job *job, miz_bits *suspects, const miz_bits *hedge, double alley)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    MIZ_SCOPED(miz_plane) room = {0};
    if (!miz_pieces_find(job, suspects, MIZ_BY_CORNERS, &pieces))
        return false;
    MIZ_SCOPED_MEMORY size_t *sums = miz_alloc(job, pieces.count, sizeof *sums);
    if (!sums)
        return false;
    if (pieces.count && choose_small(&pieces, SHORTEST_TRACK * alley) < 1) {
        if (!miz_room_between(job, hedge, &room))
            return false;
        miz_pieces_sum(&pieces, &room, sums);
    }
    for (size_t i = 0; i < pieces.count; i++) {
        double away = (double)sums[i] / (double)pieces.items[i].area / MIZ_ROOM_UNIT - 0.5;
        pieces.items[i].chosen |= away < NEAREST_TRACK * alley || away > FARTHEST_TRACK * alley;
    }
    miz_pieces_paint(&pieces, suspects, false);
    return true;
}
