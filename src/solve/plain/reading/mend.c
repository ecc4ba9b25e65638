#include "solve/plain/reading/mend.h"

#include "image/morphology.h"
#include "image/pieces.h"

/* Alleys: a wider gap is never found to open out, and is slow to measure. */
#define WIDEST_NECK 2.5

static bool find_breaks(miz_job *job, const miz_bits *ink, miz_neck_search search, miz_necks *necks)
{
    MIZ_SCOPED(miz_plane) room = {0};
    search.widest = fmin(search.widest, WIDEST_NECK * search.alley);
    search.hedge = ink;
    search.room = &room;
    return miz_room_between(job, ink, &room) && miz_find_necks(job, &search, NULL, necks);
}

static void bar(miz_bits *bits, const miz_neck *neck, double width)
{
    miz_bits_stroke(bits, miz_point_of(neck->a), miz_point_of(neck->b), width, true);
}

static size_t group_of(size_t *groups, size_t piece)
{
    while (groups[piece] != piece)
        piece = groups[piece] = groups[groups[piece]];
    return piece;
}

/* The pieces of a line, and which of them mends have joined. */
typedef struct {
    miz_pieces pieces;
    size_t *groups;
} joints;

static void joints_free(joints *joined)
{
    miz_pieces_free(&joined->pieces);
    free(joined->groups);
}

/* False if the two cells' pieces were joined already. */
static bool join(joints *joined, miz_cell a, miz_cell b)
{
    const miz_piece *one = miz_piece_at(&joined->pieces, a.x, a.y);
    const miz_piece *other = miz_piece_at(&joined->pieces, b.x, b.y);
    if (!one || !other)
        return false;
    size_t first = group_of(joined->groups, (size_t)(one - joined->pieces.items));
    size_t second = group_of(joined->groups, (size_t)(other - joined->pieces.items));
    joined->groups[first] = second;
    return first != second;
}

static bool find_joints(miz_job *job, const miz_bits *ink, joints *joined)
{
    if (!miz_pieces_find(job, ink, MIZ_BY_EDGES, &joined->pieces))
        return false;
    joined->groups = miz_alloc_raw(job, joined->pieces.count, sizeof *joined->groups);
    for (size_t i = 0; joined->groups && i < joined->pieces.count; i++)
        joined->groups[i] = i;
    return joined->groups != NULL;
}

bool miz_mend_hedges(miz_job *job, miz_bits *hedge, miz_neck_search search, miz_necks *mends)
{
    MIZ_SCOPED(miz_necks) necks = {0};
    MIZ_SCOPED(miz_bits) done = {0};
    if (!find_breaks(job, hedge, search, &necks) || !miz_bits_like(job, hedge, &done))
        return false;
    for (size_t i = 0; i < necks.count; i++) {
        const miz_neck *neck = &necks.items[i];
        miz_cell middle = miz_cell_of(miz_neck_middle(neck));
        bool again = miz_bit(&done, middle.x, middle.y);
        if (again && neck->gap > 2 && miz_bit(&done, neck->a.x, neck->a.y) &&
            miz_bit(&done, neck->b.x, neck->b.y))
            continue;
        bar(hedge, neck, 1);
        if (!again) {
            bar(&done, neck, 2 * search.line + neck->gap + 2);
            if (!MIZ_PUSH(job, mends, *neck))
                return false;
        }
    }
    return true;
}

/* Where two pieces meet only at a corner, set a third cell so that one can walk between them. */
static void join_corners(joints *joined, miz_bits *line)
{
    const miz_pieces *pieces = &joined->pieces;
    for (int y = 0; y + 1 < pieces->height; y++) {
        for (size_t i = pieces->row_start[y]; i < pieces->row_start[y + 1]; i++) {
            miz_run run = pieces->runs[i];
            if (join(joined, (miz_cell){run.left, y}, (miz_cell){run.left - 1, y + 1}))
                miz_bit_put(line, run.left, y + 1, true);
            if (join(joined, (miz_cell){run.left, y}, (miz_cell){run.right, y + 1}))
                miz_bit_put(line, run.right - 1, y + 1, true);
        }
    }
}

bool miz_mend_line(miz_job *job, miz_bits *line, double widest, double space, double width,
                   miz_necks *mends)
{
    MIZ_SCOPED(miz_necks) necks = {0};
    MIZ_SCOPED(joints) joined = {0};
    if (widest <= 0)
        return true;
    if (!find_breaks(job, line, (miz_neck_search){.widest = widest, .alley = space, .line = width},
                     &necks) ||
        !find_joints(job, line, &joined))
        return false;
    join_corners(&joined, line);
    for (size_t i = 0; i < necks.count; i++) {
        if (!join(&joined, necks.items[i].a, necks.items[i].b))
            continue;
        bar(line, &necks.items[i], width);
        if (!MIZ_PUSH(job, mends, necks.items[i]))
            return false;
    }
    return true;
}
