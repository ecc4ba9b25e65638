#include "web/gaps.h"

#include "base/geometry.h"
#include "mizmaze_shapes.h"

#define WIDEST 1.6   /* pitches: more ground than this, every way round, is no gap or hedge */
#define OVERSHOT 0.3 /* alleys that an eraser runs into the alley on each side */
#define STEP 0.5     /* cells of the grid */
enum { DIRECTIONS = 16 };

/* A stretch of the line through a place, from `behind` it to `ahead` of it. */
typedef struct {
    miz_point heading;
    double behind, ahead;
} chord;

/* The hedge is the grid's last shape. */
static void keep_shape(void *last, const miz_shape_info *shape)
{
    *(miz_shape_info *)last = *shape;
}

static bool is_hedge(const miz_shape_info *hedge, miz_point at)
{
    miz_cell cell = miz_cell_of((miz_point){(at.x - hedge->origin.x) / hedge->cell,
                                            (at.y - hedge->origin.y) / hedge->cell});
    return miz_box_holds((miz_box){0, 0, hedge->columns, hedge->rows}, cell) &&
           hedge->words[(size_t)cell.y * hedge->stride + (size_t)cell.x / 64] >> cell.x % 64 & 1;
}

static miz_point along(miz_point at, miz_point heading, double distance)
{
    return (miz_point){at.x + distance * heading.x, at.y + distance * heading.y};
}

/* How far the ground stays as it is at `at`, up to `most`. */
static double run_of(const miz_shape_info *hedge, miz_point at, miz_point heading, double most)
{
    double step = STEP * hedge->cell;
    int steps = 1;
    while (steps * step < most &&
           is_hedge(hedge, along(at, heading, steps * step)) == is_hedge(hedge, at))
        steps++;
    return steps * step;
}

static chord shortest_chord(const miz_shape_info *hedge, miz_point at, double most)
{
    chord best = {.behind = most, .ahead = most};
    for (int i = 0; i < DIRECTIONS; i++) {
        miz_point heading = {cos(MIZ_PI * i / DIRECTIONS), sin(MIZ_PI * i / DIRECTIONS)};
        chord tried = {heading, run_of(hedge, at, (miz_point){-heading.x, -heading.y}, most),
                       run_of(hedge, at, heading, most)};
        if (tried.behind + tried.ahead < best.behind + best.ahead)
            best = tried;
    }
    return best;
}

static bool is_left_of(const miz_point line[2], miz_point at)
{
    return (line[1].x - line[0].x) * (at.y - line[0].y) <
           (line[1].y - line[0].y) * (at.x - line[0].x);
}

static bool route_crosses(const miz_solution *solution, const miz_point line[2])
{
    for (size_t i = 1; i < solution->route_count; i++) {
        const miz_point *leg = &solution->route[i - 1];
        if (is_left_of(line, leg[0]) != is_left_of(line, leg[1]) &&
            is_left_of(leg, line[0]) != is_left_of(leg, line[1]))
            return true;
    }
    return false;
}

static void span(miz_point middle, miz_point heading, double reach, miz_point ends[2])
{
    ends[0] = along(middle, heading, -reach);
    ends[1] = along(middle, heading, reach);
}

bool find_gap(const miz_solution *solution, const miz_drawing *grid, miz_point at, gap *found)
{
    miz_shape_info hedge = {0};
    if (!miz_drawing_list_shapes(grid, keep_shape, &hedge, NULL) || !hedge.words)
        return false;
    double most = WIDEST * (solution->alley + solution->line);
    chord best = shortest_chord(&hedge, at, most);
    double half = (best.behind + best.ahead) / 2;
    if (2 * half >= most)
        return false;
    miz_point middle = along(at, best.heading, best.ahead - half);
    miz_point square = {-best.heading.y, best.heading.x};
    double overshot = OVERSHOT * solution->alley;
    if (is_hedge(&hedge, at)) {
        span(middle, square, solution->alley / 2, found->across);
        span(middle, best.heading, half + overshot, found->through);
    } else {
        span(middle, best.heading, half + solution->line / 2, found->across);
        span(middle, square, solution->line / 2 + overshot, found->through);
    }
    found->on_route = route_crosses(solution, found->across);
    return true;
}
