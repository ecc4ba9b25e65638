#include "solve/stops.h"

#include "image/pieces.h"

#define PALEST 210    /* grey level: a yellow mark is far paler than a hedge */
#define SMALLEST 0.3  /* alleys across */
#define SQUAT 1.5     /* the most that a mark is longer than it is wide */
#define SOLID 0.3     /* of its box, as a star is */
#define ALIKE 0.85    /* the share that two marks have in common */
#define MOST_MARKS 16 /* more are a pattern, or a route drawn in dots */

static bool is_mark(const miz_grids *seen, const miz_grids *walked, const miz_piece *piece)
{
    double length = miz_box_long_side(piece->box);
    double width = miz_box_short_side(piece->box);
    if (width < SMALLEST * seen->alley || length > seen->alley || length > SQUAT * width ||
        (double)piece->area < SOLID * length * width)
        return false;
    /* The walker may have to go round it, but a way must lead there. */
    miz_point at = miz_to_grid(walked->frame, miz_to_picture(seen->frame, piece->middle));
    miz_cell nearest;
    return miz_bits_nearest(&walked->path, at, walked->alley / 4, &nearest);
}

/* Laid one on the other, middle to middle. Letters are of one size, but not of one shape. */
static bool is_like(const miz_bits *drawn, const miz_piece *a, const miz_piece *b)
{
    if (!a->chosen || !b->chosen)
        return false;
    int dx = (int)lround(b->middle.x - a->middle.x);
    int dy = (int)lround(b->middle.y - a->middle.y);
    size_t shared = 0;
    for (int y = a->box.top; y < a->box.bottom; y++)
        for (int x = a->box.left; x < a->box.right; x++)
            shared += miz_bit(drawn, x, y) && miz_bit(drawn, x + dx, y + dy);
    return (double)shared >= ALIKE * fmax((double)a->area, (double)b->area);
}

static bool is_passed(const miz_solved *solved, miz_point pixel)
{
    miz_point at = miz_to_grid(solved->maze.frame, pixel);
    for (size_t i = 0; i < solved->chain.count; i++)
        if (miz_distance(miz_point_of(solved->chain.items[i]), at) < 0.75 * solved->maze.alley)
            return true;
    return false;
}

bool miz_doubt_stops(miz_job *job, const miz_solved *solved, miz_doubts *doubts)
{
    const miz_grids *seen = &miz_with_evidence(solved)->maze;
    if (solved->public.start_kind != MIZ_END_DOORWAY ||
        solved->public.goal_kind != MIZ_END_DOORWAY || !miz_plane_exists(&seen->tone) ||
        solved->maze.one_pixel)
        return true;
    MIZ_SCOPED(miz_bits) drawn = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_plane_up_to(job, &seen->tone, PALEST, &drawn) ||
        !miz_pieces_find(job, &drawn, MIZ_BY_CORNERS, &pieces))
        return false;
    size_t marks = 0;
    for (size_t i = 0; i < pieces.count; i++)
        marks += pieces.items[i].chosen = is_mark(seen, &solved->maze, &pieces.items[i]);
    for (size_t i = 0; marks <= MOST_MARKS && i < pieces.count; i++) {
        size_t alike = 0;
        for (size_t j = 0; pieces.items[i].chosen && j < pieces.count; j++)
            alike += is_like(&drawn, &pieces.items[i], &pieces.items[j]);
        miz_point at = miz_to_picture(seen->frame, pieces.items[i].middle);
        /* Two may be the ends, and are weighed as such. */
        if (alike > 2 && 2 * alike > marks && !is_passed(solved, at))
            return MIZ_DOUBT(job, doubts, "marks-missed", MIZ_NO_REMEDY, &at,
                             "The alleys hold %zu like marks, and the route misses the one at "
                             "%.0f,%.0f.",
                             alike, at.x, at.y);
    }
    return true;
}
