#include "solve/course/faint.h"

#include "image/pieces.h"
#include "maze/faint.h"

static bool has_way_round(miz_job *job, const miz_solved *solved, const miz_bar *line, bool *has)
{
    MIZ_SCOPED(miz_bits) path = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_bits_copy(job, &solved->maze.path, &path))
        return false;
    miz_bits_stroke(&path, line->ends[0], line->ends[1], 3, false);
    if (!miz_pieces_find(job, &path, MIZ_BY_CORNERS, &pieces))
        return false;
    miz_cell start = solved->entrance_cells.items[0];
    const miz_piece *reached = miz_piece_at(&pieces, start.x, start.y);
    *has = reached && reached == miz_piece_at(&pieces, solved->goal_cell.x, solved->goal_cell.y);
    return true;
}

static bool is_erased(const miz_solved *solved, miz_point at)
{
    for (size_t i = 0; i < solved->corrections.count; i++) {
        const miz_correction *stroke = &solved->corrections.items[i];
        for (size_t k = 0; stroke->erase && k < stroke->points.count; k++) {
            miz_point from = stroke->points.items[k ? k - 1 : 0];
            miz_point to = stroke->points.items[k];
            if (miz_distance(from, at) + miz_distance(at, to) <
                miz_distance(from, to) + solved->public.alley)
                return true;
        }
    }
    return false;
}

static bool doubt_gate(miz_job *job, const miz_solved *solved, const miz_bar *line,
                       miz_doubts *doubts)
{
    bool matters = false;
    if (!has_way_round(job, solved, line, &matters))
        return false;
    miz_point a = miz_to_picture(solved->maze.frame, line->ends[0]);
    miz_point b = miz_to_picture(solved->maze.frame, line->ends[1]);
    miz_point at = miz_between(a, b, 0.5);
    if (!matters || is_erased(solved, at))
        return true;
    miz_option hedge = {"hedge", miz_format(job, "%.0f,%.0f,%.0f,%.0f", a.x, a.y, b.x, b.y)};
    return MIZ_DOUBT(job, doubts, "weak-opening", hedge, &at,
                     "A faint line crosses the route at %.0f,%.0f. If it is a hedge, the route "
                     "is another.",
                     at.x, at.y);
}

bool miz_doubt_opening(miz_job *job, const miz_solved *solved, miz_point at, miz_doubts *doubts)
{
    miz_bar narrowest;
    return !miz_narrowest_bar(&solved->maze, at, &narrowest) ||
           doubt_gate(job, solved, &narrowest, doubts);
}

bool miz_doubt_faint_hedges(miz_job *job, const miz_solved *solved, miz_doubts *doubts)
{
    const miz_grids *maze = &solved->maze;
    const miz_point *route = solved->public.route;
    if (!miz_plane_exists(&maze->tone) || maze->one_pixel || maze->on_line)
        return true;
    miz_bars bars = miz_bars_on(maze);
    for (size_t i = 1; i < solved->public.route_count; i++) {
        miz_point from = miz_to_grid(maze->frame, route[i - 1]);
        miz_point to = miz_to_grid(maze->frame, route[i]);
        int steps = (int)ceil(miz_distance(from, to) / fmax(1, maze->line / 2));
        for (int step = 0; step < steps; step++)
            miz_try_bars(&bars, miz_between(from, to, (double)step / steps));
    }
    for (int i = 0; i < miz_count_faint_bars(&bars); i++)
        if (!doubt_gate(job, solved, &bars.deepest[i], doubts))
            return false;
    return true;
}
