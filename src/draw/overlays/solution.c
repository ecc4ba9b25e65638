/* The overlay: a solution on its plan. */
#include "draw/overlays/overlay.h"

static const double REACH_OPACITY = 0.45;
static const double MEND_RADIUS = 0.2; /* in alleys */

/* In longer sides of the picture. */
static const double FAINT_MARKER = 1.0 / 180; /* a marker of smaller radius is easily missed */
static const double CIRCLE_RADIUS = 1.0 / 60;

static bool add_reaches(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    miz_drawing_layer(drawing, MIZ_LAYER_REACH);
    return miz_add_wash(job, drawing, &solved->maze, &solved->start_reach,
                        miz_faded(MIZ_ORANGE, REACH_OPACITY)) &&
           miz_add_wash(job, drawing, &solved->maze, &solved->goal_reach,
                        miz_faded(MIZ_SKY, REACH_OPACITY));
}

static bool is_by_the_path(const miz_grids *maze, miz_point at)
{
    miz_cell nearest;
    return !maze->path.words ||
           miz_bits_nearest(&maze->path, miz_to_grid(maze->frame, at), maze->alley + 2, &nearest);
}

/* Those in the clutter round the maze, or crowding the last, are left to the stage pictures. */
static bool add_mends(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    miz_sizes sizes = miz_plan_sizes(drawing, solved);
    double radius = fmax(MEND_RADIUS * sizes.alley, 3 * miz_drawing_pixel(drawing));
    miz_pen pen = {.colour = MIZ_PURPLE, .width = radius / 2.5};
    miz_point last = {INFINITY, INFINITY};
    miz_drawing_layer(drawing, MIZ_LAYER_MENDS);
    for (size_t i = 0; i < solved->public.mended_count; i++) {
        miz_point mend = solved->public.mended[i];
        if (miz_distance(mend, last) < 2 * radius || !is_by_the_path(&solved->maze, mend))
            continue;
        if (!miz_add_ring(job, drawing, mend, radius, pen))
            return false;
        last = mend;
    }
    return true;
}

/* On a fine plan, a marker large enough to be found would hide the alleys round it. So the ends
 * are circled, beneath the route. */
static bool add_circles(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    const miz_solution *solution = &solved->public;
    double side = miz_max(solved->image->width, solved->image->height);
    if (miz_plan_sizes(drawing, solved).marker >= FAINT_MARKER * side)
        return true;
    double radius = CIRCLE_RADIUS * side;
    miz_pen start = {.colour = MIZ_GREEN,
                     .width = radius / 5,
                     .casing = radius / 16,
                     .casing_colour = MIZ_WHITE};
    miz_pen goal = start;
    goal.colour = MIZ_BLUE;
    miz_drawing_layer(drawing, MIZ_LAYER_CIRCLES);
    return (solution->entrance_count == 0 ||
            miz_add_ring(job, drawing, solution->entrances[0].at, radius, start)) &&
           (solution->goal_kind == MIZ_END_NONE ||
            miz_add_ring(job, drawing, solution->goal, radius, goal));
}

bool miz_add_solution(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    return add_reaches(job, drawing, solved) && add_circles(job, drawing, solved) &&
           add_mends(job, drawing, solved) && miz_add_route(job, drawing, solved) &&
           miz_add_ends_and_warnings(job, drawing, solved);
}

miz_drawing *miz_draw_solution(const miz_solution *solution, const miz_settings *settings,
                               miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    const miz_solved *solved = miz_solved_of(solution);
    miz_drawing *drawing = MIZ_GIVEN(&job, solution) ? miz_drawing_of_plan(&job, solved) : NULL;
    if (miz_styled_plan(drawing, solved, settings))
        miz_add_solution(&job, drawing, solved);
    return miz_drawing_end(&job, drawing, error);
}
