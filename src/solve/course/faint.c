#include "solve/course/faint.h"

#include "image/pieces.h"

enum {
    ANGLES = 12,
    PARTS = 3,   /* of a line, each of which must be dark, as a speck or a letter is not */
    SAMPLES = 6, /* in each part */
    MOST = 3,    /* lines: where there are more, they are the paper's ruling or its grain */
    DARKER = 12  /* grey levels */
};

#define REACH 0.9      /* alleys from the route to the hedge on either side */
#define MIDDLE 0.7     /* of the gap: nearer to a hedge, its blur darkens the ground */
#define STANDS_OUT 2.0 /* times the depth of the ruling or the grain */

/* In cells. */
typedef struct {
    miz_point ends[2];
    double depth;
} gate;

static bool meets_hedge(const miz_grids *maze, miz_point from, miz_point way, miz_point *end)
{
    for (int step = 1; step <= REACH * maze->alley; step++) {
        *end = (miz_point){from.x + step * way.x, from.y + step * way.y};
        miz_cell cell = miz_cell_of(*end);
        if (miz_bit(&maze->hedge, cell.x, cell.y))
            return true;
    }
    return false;
}

static bool spans(const miz_grids *maze, miz_point at, miz_point way, gate *line)
{
    return meets_hedge(maze, at, way, &line->ends[0]) &&
           meets_hedge(maze, at, (miz_point){-way.x, -way.y}, &line->ends[1]);
}

static miz_point way_at(int angle)
{
    return (miz_point){cos(MIZ_PI * angle / ANGLES), sin(MIZ_PI * angle / ANGLES)};
}

static int tone_at(const miz_grids *maze, double x, double y)
{
    miz_cell cell = miz_cell_of((miz_point){x, y});
    return miz_plane_at(&maze->tone, cell.x, cell.y);
}

/* How much darker than the ground on both sides the palest part of the line is. */
static double depth_of(const miz_grids *maze, const gate *line, miz_point aside)
{
    double depth = INFINITY;
    for (int part = 0; part < PARTS && depth > 0; part++) {
        int before = 0;
        int after = 0;
        for (int i = 0; i < SAMPLES; i++) {
            double along = (part * SAMPLES + i + 0.5) / (PARTS * SAMPLES) - 0.5;
            miz_point at = miz_between(line->ends[0], line->ends[1], 0.5 + MIDDLE * along);
            miz_cell cell = miz_cell_of(at);
            if (miz_bit(&maze->ink, cell.x, cell.y))
                return 0; /* the readers have seen it, and judged it */
            int here = tone_at(maze, at.x, at.y);
            before += tone_at(maze, at.x - aside.x, at.y - aside.y) - here;
            after += tone_at(maze, at.x + aside.x, at.y + aside.y) - here;
        }
        depth = fmin(depth, (double)miz_min(before, after) / SAMPLES);
    }
    return depth;
}

static miz_point middle_of(const gate *line)
{
    return miz_between(line->ends[0], line->ends[1], 0.5);
}

/* Keep the deepest lines, deepest first, and only one in each place. */
static void rank_gate(gate deepest[MOST + 1], gate line, double alley)
{
    int place = 0;
    while (place < MOST && miz_distance(middle_of(&deepest[place]), middle_of(&line)) > alley / 2)
        place++;
    if (line.depth <= deepest[place].depth)
        return;
    for (; place > 0 && deepest[place - 1].depth < line.depth; place--)
        deepest[place] = deepest[place - 1];
    deepest[place] = line;
}

static void find_gates(const miz_solved *solved, gate deepest[MOST + 1])
{
    const miz_grids *maze = &solved->maze;
    const miz_point *route = solved->public.route;
    double clear = maze->line + 1;
    miz_point ways[ANGLES];
    for (int i = 0; i < ANGLES; i++)
        ways[i] = way_at(i);
    for (size_t i = 1; i < solved->public.route_count; i++) {
        miz_point from = miz_to_grid(maze->frame, route[i - 1]);
        miz_point to = miz_to_grid(maze->frame, route[i]);
        int steps = (int)ceil(miz_distance(from, to) / fmax(1, maze->line / 2));
        for (int k = 0; k < steps * ANGLES; k++) {
            int step = k / ANGLES;
            miz_point at = miz_between(from, to, (double)step / steps);
            miz_point way = ways[k % ANGLES];
            gate line;
            if (!spans(maze, at, way, &line))
                continue;
            line.depth = depth_of(maze, &line, (miz_point){-way.y * clear, way.x * clear});
            rank_gate(deepest, line, maze->alley);
        }
    }
}

static bool has_way_round(miz_job *job, const miz_solved *solved, const gate *line, bool *has)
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

static bool doubt_gate(miz_job *job, const miz_solved *solved, const gate *line, miz_doubts *doubts)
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
    gate narrowest = {0};
    double least = INFINITY;
    for (int i = 0; i < ANGLES; i++) {
        gate line = {0};
        if (spans(&solved->maze, at, way_at(i), &line) &&
            miz_distance(line.ends[0], line.ends[1]) < least) {
            least = miz_distance(line.ends[0], line.ends[1]);
            narrowest = line;
        }
    }
    return isinf(least) || doubt_gate(job, solved, &narrowest, doubts);
}

bool miz_doubt_faint_hedges(miz_job *job, const miz_solved *solved, miz_doubts *doubts)
{
    const miz_grids *maze = &solved->maze;
    gate deepest[MOST + 1] = {0};
    if (!maze->tone.values || maze->one_pixel || maze->on_line)
        return true;
    find_gates(solved, deepest);
    double least = fmax(DARKER, STANDS_OUT * deepest[MOST].depth);
    for (int i = 0; i < MOST && deepest[i].depth >= least; i++)
        if (!doubt_gate(job, solved, &deepest[i], doubts))
            return false;
    return true;
}
