#include "solve/plain/reading/specks.h"

#include "image/morphology.h"
#include "image/pieces.h"

#define DUST 2.0 /* strokes long */

bool miz_drop_dust(miz_job *job, miz_bits *ink, double stroke)
{
    return miz_drop_small(job, ink, DUST * stroke + 1);
}

bool miz_drop_small(miz_job *job, miz_bits *ink, double longest)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_pieces_find(job, ink, MIZ_BY_CORNERS, &pieces))
        return false;
    miz_pieces_choose_small(&pieces, longest);
    miz_pieces_paint(&pieces, ink, false);
    return true;
}

typedef enum { HEDGE, CRUMB, SPECK, FIGURE } piece_kind;

typedef struct {
    size_t runs, tops; /* how often its rows, and its columns, enter it */
    bool cored;        /* its own middle is inked, as that of a bent hedge is not */
    piece_kind kind;
} shape;

/* In alleys. */
#define SHORTEST_HEDGE 0.8
#define SHORTEST_BAR 0.45 /* if it is straight, and as thick as a hedge */
#define NARROWEST_POST 0.35
#define SMALLEST_LETTER 0.22
#define SMALLEST_FIGURE 0.28
#define LONGEST_WORD 4.0
#define TALLEST_WORD 0.9
#define CRUMB_GAP 0.4

/* In line widths. */
#define FIGURE_LINES 2.2
#define THINNEST_CRUMB 0.55
#define FULL_WIDTH 0.85
#define THICKEST_HEDGE 1.6

#define LARGEST_ICON 1.5 /* times the longest speck */
#define DENSE 0.3        /* of its box: a star fills so much */
#define SOLID 0.62       /* of its box: no word or bend of hedge fills so much */
#define WORD_STROKES 2.8 /* met along a word; a hollow hedge has two */
#define CURLED 1.25      /* strokes met each way in a letter; a bar or a bend has one */
#define STRAIGHT 1.08
#define HAIRLINE 2.6 /* cells: so thin a line breaks into crumbs of any shape */
enum { CRUMBS_IN_A_ROW = 4 };

static bool is_word_or_icon(const miz_piece *piece, shape form, double longest, double alley,
                            double line)
{
    miz_box box = piece->box;
    double length = miz_box_long_side(box);
    double breadth = miz_box_short_side(box);
    double filled = (double)piece->area / miz_box_area(box);
    double strokes = fmax((double)form.runs / (box.bottom - box.top),
                          (double)form.tops / (box.right - box.left));
    if (line >= NARROWEST_POST * alley)
        return false;
    if (length <= LONGEST_WORD * alley && breadth <= TALLEST_WORD * alley &&
        breadth >= 1.5 * line + 2 && strokes >= WORD_STROKES && filled <= SOLID)
        return true;
    return length <= LARGEST_ICON * longest && breadth >= 0.6 * length && breadth >= 3 * line &&
           (double)piece->area > THICKEST_HEDGE * line * length &&
           filled >= (form.cored ? DENSE : SOLID);
}

static piece_kind kind_of(const miz_piece *piece, shape form, double longest, double alley,
                          double line)
{
    double length = miz_box_long_side(piece->box);
    double breadth = miz_box_short_side(piece->box);
    bool figure = is_word_or_icon(piece, form, longest, alley, line);
    if (length > longest || (figure && length >= SHORTEST_HEDGE * alley))
        return figure ? FIGURE : HEDGE;
    if ((double)(form.runs + form.tops) >= CURLED * (length + breadth) && breadth >= line + 2 &&
        length >= SMALLEST_LETTER * alley)
        return FIGURE;
    bool straight = (double)(form.runs + form.tops) <= STRAIGHT * (length + breadth);
    /* A slanting bar is as long as its box's diagonal. */
    bool slanting = straight && breadth > FIGURE_LINES * line &&
                    (double)piece->area < SOLID * miz_box_area(piece->box);
    double run = slanting ? hypot(length, breadth) : length;
    double thickness = (double)piece->area / fmax(run, line) / line;
    bool like_a_line = thickness >= THINNEST_CRUMB && thickness <= THICKEST_HEDGE;
    bool post = line >= NARROWEST_POST * alley && breadth <= 1.25 * line + 1;
    bool bar = thickness >= FULL_WIDTH && length >= FIGURE_LINES * line && straight;
    double shortest = (bar ? SHORTEST_BAR : SHORTEST_HEDGE) * alley;
    if (like_a_line && (length >= shortest || post))
        return HEDGE;
    if (breadth >= SMALLEST_FIGURE * alley && length >= FIGURE_LINES * fmin(line, alley / 5) &&
        !like_a_line)
        return FIGURE;
    return like_a_line || line <= HAIRLINE ? CRUMB : SPECK;
}

static void count_strokes(const miz_pieces *pieces, const miz_bits *ink, shape *shapes)
{
    for (int y = 0; y < pieces->height; y++) {
        for (size_t i = pieces->row_start[y]; i < pieces->row_start[y + 1]; i++) {
            const miz_run *run = &pieces->runs[i];
            if (!pieces->items[run->piece].chosen)
                continue;
            shapes[run->piece].runs++;
            for (int x = run->left; x < run->right; x++)
                shapes[run->piece].tops += !miz_bit(ink, x, y - 1);
        }
    }
}

static bool continues_a_line(const miz_piece *crumb, const miz_plain_reading *reading)
{
    double reach = CRUMB_GAP * reading->alley + miz_box_long_side(crumb->box) / 2.0 + 1;
    miz_cell end;
    bool in_a_word = miz_bits_nearest(&reading->cleared, crumb->middle, reach / 2, &end);
    return !in_a_word && miz_bits_nearest(&reading->hedge, crumb->middle, reach, &end) &&
           miz_is_line_end(&reading->hedge, reading->line, end, crumb->middle) &&
           miz_is_line_end(&reading->hedge, 2 * reading->line, end,
                           crumb->middle); /* and not a burr */
}

/* Give back the crumbs that a line's end points at, and then those that they point at. */
static void restore_crumbs(miz_pieces *pieces, shape *shapes, miz_plain_reading *reading)
{
    bool any = true;
    for (int round = 0; any && round < CRUMBS_IN_A_ROW; round++) {
        any = false;
        for (size_t i = 0; i < pieces->count; i++) {
            pieces->items[i].chosen =
                shapes[i].kind == CRUMB && continues_a_line(&pieces->items[i], reading);
            shapes[i].kind = pieces->items[i].chosen ? HEDGE : shapes[i].kind;
            any |= pieces->items[i].chosen;
        }
        miz_pieces_paint(pieces, &reading->hedge, true);
    }
}

bool miz_drop_specks(miz_job *job, double longest, miz_plain_reading *reading)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_pieces_find(job, &reading->hedge, MIZ_BY_CORNERS, &pieces))
        return false;
    if (miz_pieces_choose_small(&pieces, LONGEST_WORD * reading->alley) == 0)
        return true;
    MIZ_SCOPED_MEMORY shape *shapes = miz_alloc(job, pieces.count, sizeof *shapes);
    if (!shapes)
        return false;
    count_strokes(&pieces, &reading->hedge, shapes);
    for (size_t i = 0; i < pieces.count; i++) {
        miz_piece *piece = &pieces.items[i];
        miz_cell middle = miz_cell_of(piece->middle);
        shapes[i].cored = miz_bit(&reading->hedge, middle.x, middle.y);
        shapes[i].kind = piece->chosen
                             ? kind_of(piece, shapes[i], longest, reading->alley, reading->line)
                             : HEDGE;
        piece->chosen = shapes[i].kind == FIGURE;
    }
    miz_pieces_paint(&pieces, &reading->cleared, true);
    for (size_t i = 0; i < pieces.count; i++)
        pieces.items[i].chosen = shapes[i].kind != HEDGE;
    miz_pieces_paint(&pieces, &reading->hedge, false);
    restore_crumbs(&pieces, shapes, reading);
    return true;
}
