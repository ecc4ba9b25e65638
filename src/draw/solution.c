/* The overlay: a solution on its plan. */
#include "draw/plan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double REACH_OPACITY = 0.45;
static const double MEND_RADIUS = 0.2; /* in alleys */

/* In longer sides of the picture. */
static const double FAINT_MARKER = 1.0 / 180; /* a marker of smaller radius is easily missed */
static const double CIRCLE_RADIUS = 1.0 / 60;

static bool add_reaches(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    miz_frame frame = solved->maze.frame;
    return miz_add_tint(job, drawing, &solved->start_reach, frame,
                        miz_faded(MIZ_ORANGE, REACH_OPACITY)) &&
           miz_add_tint(job, drawing, &solved->goal_reach, frame,
                        miz_faded(MIZ_SKY, REACH_OPACITY));
}

static bool is_by_the_path(const miz_maze *maze, miz_point at)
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
    return (solution->entrance_count == 0 ||
            miz_add_ring(job, drawing, solution->entrances[0].at, radius, start)) &&
           (solution->goal_kind == MIZ_END_NONE ||
            miz_add_ring(job, drawing, solution->goal, radius, goal));
}

/* ---- Warnings ---------------------------------------------------------------------------- */

typedef struct {
    miz_point at;
    char label[48]; /* has room for every word at once; empty for a doubt that is no check's */
} warning;

typedef struct {
    MIZ_LIST(warning) rings;
    double radius;
} warnings;

/* Places that are well within one ring share it. */
static bool warn(miz_job *job, warnings *list, miz_point at, const char *word)
{
    size_t i = 0;
    while (i < list->rings.count && miz_distance(list->rings.items[i].at, at) > list->radius / 2)
        i++;
    if (i == list->rings.count && !MIZ_PUSH(job, &list->rings, (warning){.at = at}))
        return false;
    char *label = list->rings.items[i].label;
    size_t used = strlen(label);
    snprintf(label + used, sizeof list->rings.items->label - used, "%s%s",
             used && *word ? ", " : "", word);
    return true;
}

static bool warn_of_check(miz_job *job, warnings *list, miz_check check, const char *name)
{
    return check.outcome != MIZ_FAILED || warn(job, list, check.at, name);
}

static bool gather_warnings(miz_job *job, const miz_solved *solved, warnings *list)
{
    const miz_solution *solution = &solved->public;
    bool ok = (!solved->has_thinnest || warn(job, list, solved->thinnest, "thinnest hedge")) &&
              warn_of_check(job, list, solution->sealed, "sealed") &&
              warn_of_check(job, list, solution->strict, "strict") &&
              warn_of_check(job, list, solution->width, "width");
    for (size_t i = 0; ok && i < solution->doubt_count; i++)
        ok = !solution->doubts[i].placed || warn(job, list, solution->doubts[i].at, "");
    return ok;
}

/* Above its ring, unless the picture's edge or another ring is in the way. */
static double label_level(const warnings *list, const warning *ring, const miz_image *image,
                          double width, double height)
{
    double away = 1.1 * list->radius + 1.1 * height;
    bool crowded = false;
    for (const warning *other = list->rings.items; other < list->rings.items + list->rings.count;
         other++) {
        double rise = ring->at.y - other->at.y;
        crowded |= (rise > 0 || (rise == 0 && other < ring)) && rise < 2 * away &&
                   fabs(ring->at.x - other->at.x) < width + list->radius;
    }
    bool fits_below = ring->at.y + away + height < image->height;
    bool below = ring->at.y - away - height < 0 || (crowded && fits_below);
    return ring->at.y + (below ? away : -away);
}

static bool add_label(miz_job *job, miz_drawing *drawing, const miz_solved *solved,
                      const warnings *list, const warning *ring)
{
    const char *text = *ring->label ? ring->label : "?";
    double size = miz_plan_sizes(drawing, solved).text;
    double width = miz_text_width(text, size);
    double margin = width / 2 + size;
    miz_point middle = {fmax(fmin(ring->at.x, solved->image->width - margin), margin),
                        label_level(list, ring, solved->image, width, size)};
    double half = fmax(width - size, 0) / 2;
    miz_point tag[] = {{middle.x - half, middle.y}, {middle.x + half, middle.y}};
    miz_pen pen = {
        .colour = MIZ_YELLOW, .width = 1.9 * size, .casing = size / 8, .casing_colour = MIZ_BLACK};
    miz_lettering lettering = {
        .colour = MIZ_BLACK, .size = size, .align = MIZ_ALIGN_CENTRE, .bold = true};
    return miz_add_line(job, drawing, tag, MIZ_COUNT(tag), pen) &&
           miz_add_text(job, drawing, middle, text, lettering);
}

static bool add_warnings(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    warnings list = {.radius = miz_warning_radius(drawing, solved)};
    bool ok = gather_warnings(job, solved, &list);
    for (size_t i = 0; ok && i < list.rings.count; i++)
        ok = miz_add_warning(job, drawing, solved, list.rings.items[i].at);
    for (size_t i = 0; ok && i < list.rings.count; i++)
        ok = add_label(job, drawing, solved, &list, &list.rings.items[i]);
    free(list.rings.items);
    return ok;
}

/* ---- The overlay ------------------------------------------------------------------------- */

bool miz_add_solution(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    return add_reaches(job, drawing, solved) && add_circles(job, drawing, solved) &&
           add_mends(job, drawing, solved) && miz_add_route(job, drawing, solved) &&
           add_warnings(job, drawing, solved) && miz_add_ends(job, drawing, solved);
}

miz_drawing *miz_draw_solution(const miz_solution *solution, const miz_settings *settings,
                               miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    const miz_solved *solved = miz_solved_of(solution);
    miz_drawing *drawing = miz_drawing_of_plan(&job, solved);
    drawing = miz_drawing_done(drawing, drawing && miz_add_solution(&job, drawing, solved));
    miz_job_end(&job, error);
    return drawing;
}
