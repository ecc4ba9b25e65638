#include "reading/mend.h"

#include "image/morphology.h"
#include "image/pieces.h"

static bool find_breaks(miz_job *job, const miz_bits *ink, miz_neck_search search, miz_necks *necks)
{
    MIZ_SCOPED(miz_plane) room = {0};
    search.room = &room;
    return search.widest <= 0 ||
           (miz_room_between(job, ink, &room) && miz_find_necks(job, &search, necks));
}

static void bar(miz_bits *bits, const miz_neck *neck, double width)
{
    miz_bits_stroke(bits, miz_point_of(neck->a), miz_point_of(neck->b), width, true);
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
        if (again && miz_bit(&done, neck->a.x, neck->a.y) && miz_bit(&done, neck->b.x, neck->b.y) &&
            neck->gap > 2)
            continue;
        bar(hedge, neck, 1);
        if (!again) {
            bar(&done, neck, search.line + neck->gap + 2);
            if (!MIZ_PUSH(job, mends, *neck))
                return false;
        }
    }
    return true;
}

/* Where two cells meet only at a corner, set a third so that one can walk between them. */
static void join_corners(miz_bits *line)
{
    for (int y = 0; y + 1 < line->height; y++) {
        const uint64_t *upper = miz_bits_row(line, y);
        uint64_t *lower = miz_bits_row(line, y + 1);
        uint64_t before = 0;
        for (size_t i = 0; i < line->stride; i++) {
            uint64_t only_lower = lower[i] & ~upper[i];
            uint64_t after = i + 1 < line->stride ? lower[i + 1] & ~upper[i + 1] : 0;
            lower[i] |= upper[i] & (only_lower << 1 | before >> 63 | only_lower >> 1 | after << 63);
            before = only_lower;
        }
    }
}

static size_t group_of(size_t *groups, size_t piece)
{
    while (groups[piece] != piece)
        piece = groups[piece] = groups[groups[piece]];
    return piece;
}

bool miz_mend_line(miz_job *job, miz_bits *line, double widest, double space, double width,
                   miz_necks *mends)
{
    MIZ_SCOPED(miz_necks) necks = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!find_breaks(job, line, (miz_neck_search){NULL, widest, space, width, false}, &necks) ||
        !miz_pieces_find(job, line, MIZ_BY_CORNERS, &pieces))
        return false;
    MIZ_SCOPED_MEMORY size_t *groups = miz_alloc_raw(job, pieces.count, sizeof *groups);
    if (!groups)
        return false;
    for (size_t i = 0; i < pieces.count; i++)
        groups[i] = i;
    for (size_t i = 0; i < necks.count; i++) {
        const miz_neck *neck = &necks.items[i];
        const miz_piece *a = miz_piece_at(&pieces, neck->a.x, neck->a.y);
        const miz_piece *b = miz_piece_at(&pieces, neck->b.x, neck->b.y);
        if (!a || !b)
            continue;
        size_t first = group_of(groups, (size_t)(a - pieces.items));
        size_t second = group_of(groups, (size_t)(b - pieces.items));
        if (first == second)
            continue;
        groups[first] = second;
        bar(line, neck, width);
        if (!MIZ_PUSH(job, mends, *neck))
            return false;
    }
    if (widest > 0)
        join_corners(line);
    return true;
}
