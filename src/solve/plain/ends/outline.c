#include "solve/plain/ends/outline.h"

#include "image/morphology.h"
#include "image/pieces.h"

#define CLOSING 1.3      /* alleys: the radius that closes doorways up to twice as wide */
#define JOINING 0.72     /* alleys: the radius that joins the hedges on the two sides of an alley */
#define LARGE_SHARE 0.28 /* of the longest piece: a shorter one is no part of the outline... */
#define LARGE_ANYWAY 20  /* ...unless it is this many alleys and lines long */
#define ALLEY_CORE 0.25  /* alleys from the hedges: texture and text have no such ground */
#define OTHER_MAZE 0.15  /* of the largest maze's alleys: less is a title or a picture */
#define SMALLEST_MAZE 4  /* alleys and lines, to a side */

#define NARROW 2.0 /* alleys and lines across: a scale bar, a rule or a line of type */

#define CAPTION_GAP 0.12   /* of an alley and a line */
#define CAPTION_WIDTH 0.85 /* of the drawing: an outer hedge goes all the way */

#define FLUSH 0.25 /* of an alley and a line */

/* A side with a doorway at each end lies beyond the other hedges, but ends level with them. */
static bool belongs_with(miz_box piece, miz_box maze, double pitch)
{
    bool upright = piece.bottom - piece.top > piece.right - piece.left;
    int first = upright ? piece.top - maze.top : piece.left - maze.left;
    int last = upright ? piece.bottom - maze.bottom : piece.right - maze.right;
    return miz_boxes_meet(piece, maze) || miz_min(abs(first), abs(last)) <= FLUSH * pitch;
}

/* Unchoose the narrow pieces that lie wholly beyond the broad ones. */
static void drop_rules(miz_pieces *pieces, double pitch)
{
    miz_box broad = {0};
    for (size_t i = 0; i < pieces->count; i++) {
        miz_box box = pieces->items[i].box;
        if (pieces->items[i].chosen && miz_box_short_side(box) > NARROW * pitch)
            broad = miz_box_gather(broad, box);
    }
    for (size_t i = 0; broad.right && i < pieces->count; i++)
        pieces->items[i].chosen &= belongs_with(pieces->items[i].box, broad, pitch);
}

/* Among hedges made of small pieces, a caption is a narrow band at the foot with blank rows above
 * it. */
static void drop_caption(miz_pieces *pieces, double pitch)
{
    int foot = pieces->height;
    while (foot > 0 && pieces->row_start[foot - 1] == pieces->row_start[foot])
        foot--;
    int top = foot;
    while (top > 0 && pieces->row_start[top - 1] < pieces->row_start[top])
        top--;
    miz_box parts[2] = {{0}, {0}}; /* above the band, and in it */
    for (size_t i = 0; i < pieces->count; i++) {
        miz_box box = pieces->items[i].box;
        miz_box *part = &parts[box.top >= top];
        *part = miz_box_gather(*part, box);
    }
    bool caption =
        foot - top <= NARROW * pitch && top - parts[0].bottom >= CAPTION_GAP * pitch &&
        parts[1].right - parts[1].left < CAPTION_WIDTH * (parts[0].right - parts[0].left);
    for (size_t i = 0; i < pieces->count; i++)
        pieces->items[i].chosen = !caption || pieces->items[i].box.top < top;
}

static void choose_large(miz_pieces *pieces, double pitch)
{
    int longest = 0;
    for (size_t i = 0; i < pieces->count; i++)
        longest = miz_max(longest, miz_box_long_side(pieces->items[i].box));
    double large = fmin(LARGE_SHARE * longest, LARGE_ANYWAY * pitch);
    double balance = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        miz_piece *piece = &pieces->items[i];
        piece->chosen = miz_box_long_side(piece->box) >= large;
        balance += (double)piece->area * (piece->chosen ? 2 : -1);
    }
    if (balance >= 0)
        drop_rules(pieces, pitch);
    else /* most of the ink is in small pieces, so the hedges are made of them */
        drop_caption(pieces, pitch);
}

/* Of a loose piece lies within an alley and a half of the large hedges, if it runs along them, or
 * if it fills a corner of theirs. */
#define ALONGSIDE 0.75
#define IN_A_CORNER 0.2
#define SHORTEST_STRETCH 2.5 /* alleys, away from a corner */

static bool is_flush_within(miz_box piece, miz_box maze, double line)
{
    const int insets[4] = {piece.left - maze.left, piece.top - maze.top, maze.right - piece.right,
                           maze.bottom - piece.bottom};
    int least = miz_min(miz_min(insets[0], insets[1]), miz_min(insets[2], insets[3]));
    return abs(least) <= line;
}

/* The outer hedge between two doorways may be a small loose piece. Unlike an arrow it keeps to the
 * large hedges and turns a corner, and unlike a word it is no denser than they are. */
static bool add_loose_stretches(miz_job *job, miz_pieces *pieces, double alley, double line,
                                miz_bits *large)
{
    MIZ_SCOPED(miz_bits) near = {0};
    MIZ_SCOPED_MEMORY size_t *close = NULL;
    miz_box maze = miz_bits_bounds(large);
    for (size_t i = 0; i < pieces->count; i++) {
        miz_piece *piece = &pieces->items[i];
        double length = (double)miz_box_long_side(piece->box) + miz_box_short_side(piece->box);
        bool flush = is_flush_within(piece->box, maze, line);
        double most =
            1.6 * line * (length + (flush ? miz_box_area(piece->box) / (alley + line) : 0));
        if (piece->chosen || !belongs_with(piece->box, maze, alley + line) ||
            miz_box_short_side(piece->box) < 0.8 * alley || (double)piece->area > most ||
            (!flush && miz_box_long_side(piece->box) < SHORTEST_STRETCH * alley))
            continue;
        if (!close) {
            close = miz_alloc(job, pieces->count, sizeof *close);
            if (!close || !miz_dilate(job, large, 1.5 * (alley + line), &near))
                return false;
            miz_pieces_overlap(pieces, &near, close);
        }
        piece->chosen = (double)close[i] >= (flush ? IN_A_CORNER : ALONGSIDE) * (double)piece->area;
    }
    miz_pieces_paint(pieces, large, true);
    return true;
}

static miz_box whole(const miz_bits *bits)
{
    return (miz_box){0, 0, bits->width, bits->height};
}

static bool is_within(miz_box inner, miz_box outer)
{
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

/* Count for each cluster of `grown` the ground in the middle of its alleys. */
static bool count_alleys(miz_job *job, const miz_bits *hedge, const miz_bits *grown,
                         const miz_pieces *clusters, double alley, size_t *counts)
{
    MIZ_SCOPED(miz_bits) cores = {0};
    if (!miz_erode(job, grown, JOINING * alley + 1, &cores) ||
        !miz_subtract_near(job, &cores, hedge, ALLEY_CORE * alley))
        return false;
    miz_pieces_overlap(clusters, &cores, counts);
    return true;
}

/* Leave in `grown` only the cluster with the most alleys. `rim` is how far it is padded. */
static bool keep_main_cluster(miz_job *job, const miz_bits *hedge, miz_bits *grown, double alley,
                              double line, int rim, miz_boxes *others)
{
    MIZ_SCOPED(miz_pieces) clusters = {0};
    if (!miz_pieces_find(job, grown, MIZ_BY_CORNERS, &clusters))
        return false;
    if (clusters.count < 2)
        return true;
    MIZ_SCOPED_MEMORY size_t *counts = miz_alloc(job, clusters.count, sizeof *counts);
    if (!counts || !count_alleys(job, hedge, grown, &clusters, alley, counts))
        return false;
    size_t main = 0;
    for (size_t i = 0; i < clusters.count; i++)
        main = counts[i] > counts[main] ? i : main;
    for (size_t i = 0; i < clusters.count; i++) {
        miz_box box = clusters.items[i].box;
        clusters.items[i].chosen = i != main;
        if (i == main || (double)counts[i] <= OTHER_MAZE * (double)counts[main] ||
            is_within(box, clusters.items[main].box) || is_within(clusters.items[main].box, box) ||
            miz_box_short_side(box) < SMALLEST_MAZE * (alley + line) + 2 * JOINING * alley)
            continue;
        if (!MIZ_PUSH(job, others, miz_box_moved(box, -rim, -rim)))
            return false;
    }
    miz_pieces_paint(&clusters, grown, false);
    return true;
}

/* From the hedges grown by `radius`, on a grid padded by `rim`, to the outside on the true one. */
static bool shrink_back(miz_job *job, miz_bits *grown, double radius, int rim, miz_bits *outside)
{
    MIZ_SCOPED(miz_bits) padded = {0};
    if (!miz_fill_holes(job, grown, INFINITY))
        return false;
    miz_bits_invert(grown);
    return miz_dilate(job, grown, radius, &padded) &&
           miz_bits_cut(job, &padded, miz_box_grown(whole(&padded), -rim), outside);
}

static void measure_inside(miz_plain_outline *outline)
{
    const miz_bits *outside = &outline->outside;
    miz_box box = {outside->width, outside->height, 0, 0};
    miz_point sum = {0, 0};
    for (int y = 0; y < outside->height; y++) {
        for (int x = miz_bits_seek(outside, 0, y, false); x < outside->width;) {
            int end = miz_bits_seek(outside, x, y, true);
            double length = end - x;
            box = miz_box_union(box, (miz_box){x, y, end, y + 1});
            sum = (miz_point){sum.x + length * (x + (length - 1) / 2), sum.y + length * y};
            outline->area += length;
            x = miz_bits_seek(outside, end, y, false);
        }
    }
    if (outline->area > 0) {
        outline->box = box;
        outline->middle = (miz_point){sum.x / outline->area, sum.y / outline->area};
    }
}

static bool take_labels(miz_job *job, miz_pieces *pieces, miz_bits *hedge,
                        const miz_plain_outline *outline)
{
    MIZ_SCOPED_MEMORY size_t *beyond = miz_alloc(job, pieces->count, sizeof *beyond);
    if (!beyond)
        return false;
    miz_pieces_overlap(pieces, &outline->outside, beyond);
    for (size_t i = 0; i < pieces->count; i++) {
        miz_piece *piece = &pieces->items[i];
        piece->chosen = beyond[i] > 0 && beyond[i] < piece->area;
    }
    miz_pieces_paint(pieces, hedge, false);
    return true;
}

bool miz_find_outline(miz_job *job, miz_bits *hedge, double alley, double line,
                      miz_plain_outline *outline)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    MIZ_SCOPED(miz_bits) large = {0};
    MIZ_SCOPED(miz_bits) padded = {0};
    MIZ_SCOPED(miz_bits) cluster = {0};
    MIZ_SCOPED(miz_bits) grown = {0};
    *outline = (miz_plain_outline){0};
    if (!miz_pieces_find(job, hedge, MIZ_BY_CORNERS, &pieces))
        return false;
    choose_large(&pieces, alley + line);
    double radius = CLOSING * alley;
    int rim = (int)radius + 2;
    if (!miz_pieces_chosen(job, &pieces, &large) ||
        !add_loose_stretches(job, &pieces, alley, line, &large) ||
        !miz_bits_cut(job, &large, miz_box_grown(whole(hedge), rim), &padded) ||
        !miz_dilate(job, &padded, JOINING * alley, &cluster) ||
        !keep_main_cluster(job, &padded, &cluster, alley, line, rim, &outline->others))
        return false;
    miz_bits_and(&padded, &cluster);
    if (!miz_dilate(job, &padded, radius, &grown) ||
        !shrink_back(job, &grown, radius, rim, &outline->outside))
        return false;
    measure_inside(outline);
    return take_labels(job, &pieces, hedge, outline);
}

#define BITMAP_CLOSING 1.5 /* a square of nine cells */
#define BOXED 0.8          /* of its box's rim is hedge, if a bitmap maze is a rectangle */

bool miz_find_bitmap_outline(miz_job *job, const miz_bits *hedge, miz_plain_outline *outline)
{
    MIZ_SCOPED(miz_bits) grown = {0};
    *outline = (miz_plain_outline){0};
    miz_box box = miz_bits_bounds(hedge);
    if (miz_bits_rim_share(hedge, box) >= BOXED) {
        if (!miz_bits_like(job, hedge, &outline->outside))
            return false;
        miz_bits_beyond(&outline->outside, box, true);
    } else if (!miz_dilate(job, hedge, BITMAP_CLOSING, &grown) ||
               !shrink_back(job, &grown, BITMAP_CLOSING, 0, &outline->outside)) {
        return false;
    }
    measure_inside(outline);
    return true;
}

bool miz_shut_bay(miz_job *job, miz_plain_outline *outline, miz_box bay, double radius)
{
    MIZ_SCOPED(miz_bits) inside = {0};
    MIZ_SCOPED(miz_bits) part = {0};
    MIZ_SCOPED(miz_bits) closed = {0};
    miz_box box = miz_box_grown(bay, 2 * (int)radius + 2);
    if (!miz_bits_inverse(job, &outline->outside, &inside) ||
        !miz_bits_cut(job, &inside, box, &part) || !miz_close(job, &part, radius, &closed))
        return false;
    for (int y = bay.top; y < bay.bottom; y++)
        for (int x = bay.left; x < bay.right; x++)
            if (miz_bit(&closed, x - box.left, y - box.top))
                miz_bit_put(&outline->outside, x, y, false);
    return true;
}

void miz_plain_outline_free(miz_plain_outline *outline)
{
    miz_bits_free(&outline->outside);
    free(outline->others.items);
    *outline = (miz_plain_outline){0};
}

#define PLAIN_FRAME 2.4 /* times its box's rim: a line has two edges, and a frame no branches */

bool miz_peel_frame(miz_job *job, const miz_bits *hedge, const miz_plain_outline *outline,
                    miz_bits *peeled)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    MIZ_SCOPED(miz_bits) near = {0};
    MIZ_SCOPED(miz_bits) frame = {0};
    MIZ_SCOPED(miz_bits) core = {0};
    *peeled = (miz_bits){0};
    if (!miz_pieces_find(job, hedge, MIZ_BY_CORNERS, &pieces) ||
        !miz_dilate(job, &outline->outside, 1, &near))
        return false;
    miz_bits_subtract(&near, &outline->outside);
    miz_pieces_choose(&pieces, &near);
    if (!miz_pieces_chosen(job, &pieces, &frame) || !miz_erode(job, &frame, 1, &core))
        return false;
    double edges = (double)(miz_bits_count(&frame) - miz_bits_count(&core));
    double rim = 2 * ((double)miz_box_long_side(outline->box) + miz_box_short_side(outline->box));
    if (edges > PLAIN_FRAME * rim)
        return true;
    if (!miz_bits_copy(job, hedge, peeled))
        return false;
    miz_bits_subtract(peeled, &frame);
    return true;
}
