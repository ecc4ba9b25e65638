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

#define LARGEST_ICON 1.5 /* times the longest speck */
#define DENSE 0.42       /* of its box: no bend of thin hedge fills so much */
#define LARGEST_BEAD 2.0 /* alleys */
#define HAIRLINE 2.6     /* cells: so thin a line breaks into crumbs of any shape */
enum { CRUMBS_IN_A_ROW = 3 };

static piece_kind kind_of(const miz_piece *piece, double longest, double alley, double line)
{
    double length = miz_box_long_side(piece->box);
    double breadth = miz_box_short_side(piece->box);
    double thickness = (double)piece->area / fmax(length, line) / line;
    if (length > longest) {
        bool icon = length <= LARGEST_ICON * longest && breadth >= 0.6 * length &&
                    breadth >= 3 * line &&
                    (double)piece->area >= DENSE * miz_box_area(piece->box) &&
                    line < NARROWEST_POST * alley;
        return icon ? FIGURE : HEDGE;
    }
    bool like_a_line = thickness >= THINNEST_CRUMB && thickness <= 1.6;
    bool post = line >= NARROWEST_POST * alley && breadth <= 1.25 * line + 1;
    if (like_a_line && (length >= SHORTEST_HEDGE * alley || post))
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

bool miz_drop_specks(miz_job *job, double longest, miz_reading *reading)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_pieces_find(job, &reading->hedge, MIZ_BY_CORNERS, &pieces))
        return false;
    double share = choose_small(&pieces, LARGEST_BEAD * reading->alley);
    reading->beaded = share > 0.5;
    if (share == 0 || reading->beaded)
        return true;
    MIZ_SCOPED_MEMORY uint8_t *kinds = miz_alloc(job, pieces.count, 1);
    if (!kinds)
        return false;
    for (size_t i = 0; i < pieces.count; i++) {
        miz_piece *piece = &pieces.items[i];
        kinds[i] = (uint8_t)kind_of(piece, longest, reading->alley, reading->line);
        piece->chosen = kinds[i] == FIGURE;
        if (piece->chosen && !MIZ_PUSH(job, &reading->figures,
                                       (miz_mark){piece->box, piece->middle, piece->area, 0}))
            return false;
    }
    miz_pieces_paint(&pieces, &reading->cleared, true);
    for (size_t i = 0; i < pieces.count; i++)
        pieces.items[i].chosen = kinds[i] != HEDGE;
    miz_pieces_paint(&pieces, &reading->hedge, false);
    return restore_crumbs(job, &pieces, kinds, reading->alley, &reading->hedge);
}

/* In alleys. */
#define SMALLEST_BOWL 0.17
#define LARGEST_BOWL 0.7

#define ROUND 0.4        /* of its box: a slit in hatching fills less */
#define CLEAR_ROUND 0.55 /* of the ground round a letter is blank */

static bool is_bowl(const miz_piece *hole, double alley)
{
    return miz_box_short_side(hole->box) >= SMALLEST_BOWL * alley &&
           miz_box_long_side(hole->box) <= LARGEST_BOWL * alley &&
           (double)hole->area >= ROUND * miz_box_area(hole->box);
}

/* Among hatching or stones a small hole has others round it. A letter's has open ground. */
static bool stands_clear(const miz_pieces *ground, const miz_piece *hole, double line)
{
    miz_box round = miz_box_grown(hole->box, (int)(2 * line) + 2);
    double clear = 0;
    double all = 0;
    for (int y = round.top; y < round.bottom; y++) {
        int step = y == round.top || y == round.bottom - 1 ? 1 : round.right - round.left - 1;
        for (int x = round.left; x < round.right; x += step, all++) {
            const miz_piece *piece = miz_piece_at(ground, x, y);
            clear += piece && piece->area > 20 * hole->area;
        }
    }
    return clear >= CLEAR_ROUND * all;
}

bool miz_drop_letters(miz_job *job, miz_reading *reading)
{
    MIZ_SCOPED(miz_bits) open = {0};
    MIZ_SCOPED(miz_pieces) ground = {0};
    MIZ_SCOPED(miz_bits) bowls = {0};
    MIZ_SCOPED(miz_bits) letters = {0};
    if (!miz_bits_inverse(job, &reading->hedge, &open) ||
        !miz_pieces_find(job, &open, MIZ_BY_EDGES, &ground))
        return false;
    for (size_t i = 0; i < ground.count; i++)
        ground.items[i].chosen = is_bowl(&ground.items[i], reading->alley) &&
                                 stands_clear(&ground, &ground.items[i], reading->line);
    if (!miz_pieces_chosen(job, &ground, &bowls) ||
        !miz_dilate(job, &bowls, 1.5 * reading->line + 1.5, &letters))
        return false;
    miz_bits_and(&letters, &reading->hedge);
    miz_bits_subtract(&reading->hedge, &letters);
    miz_bits_or(&reading->cleared, &letters);
    return true;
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
