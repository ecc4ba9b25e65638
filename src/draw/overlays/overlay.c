#include "draw/overlays/overlay.h"

#include "draw/pixels/tile.h"

#include <stdlib.h>

/* In pixels of the drawing: the least at which each keeps its shape. */
static const double LEAST_ROUTE = 3, LEAST_MARKER = 6, LEAST_ARROW = 7, LEAST_LETTER = 10;
static const double LEAST_CORRECTION = 2;

/* Enlarging, in pixels of the drawing. */
static const double ROOMY_ALLEY = 10;     /* holds a cased route and its arrowheads */
static const int SMALL_PICTURE = 500;     /* a longer side below this is a thumbnail on a screen */
static const int LARGEST_ENLARGED = 1700; /* a longer side beyond this is reduced by the viewer */

/* In alleys. */
static const double ROUTE_WIDTH = 0.3;
static const double FULLEST_ROUTE = 0.8; /* on a fine plan */
static const double CASING_WIDTH = 0.06;
static const double WIDEST_ARROW = 1.9;
static const double LEAST_HIGHLIGHT = 4;
static const double MARKER_RADIUS = 0.5;

/* In longer sides of the picture, since it is first seen whole, whatever its size. */
static const double WIDEST_ALLEY = 1.0 / 20; /* beyond this a route would be a daub */
static const double FAINT_ROUTE = 1.0 / 350; /* a thinner route is highlighted */
static const double HIGHLIGHT_WIDTH = 1.0 / 160;
static const double PLAIN_ROUTE = 1.0 / 250; /* a route of this width is seen at a glance */
static const double LEAST_WARNING = 1.0 / 40;
static const double LEAST_TEXT = 1.0 / 75;
static const double LEAST_ARROW_SPACING = 1.0 / 25;

/* In widths of a line that one walks on. The paper beside it is free, so the route covers it. */
static const double LINE_ALLEY = 5;

/* In widths of the route. */
static const double MARKER_OVER_ROUTE = 1.8;
static const double ARROW_WIDTH = 2.9;
static const double ARROW_SPACING = 20;
static const double DASH = 2.2;         /* of a doubtful route */
static const double GAP = 2.4;          /* of which the dashes' round ends take 1 */
static const double THREAD_WIDTH = 0.3; /* the line that joins the dashes */

static const double WARNING_OVER_MARKER = 2.4; /* so that a ring round an end stands clear of it */
static const double HIGHLIGHT_OPACITY = 0.78;  /* the hedges still show through */
static const double VEIL_OPACITY = 0.8;        /* erased ink can still be made out */

/* More would only cost time and memory, on a route that fills a huge picture. */
enum { MOST_ARROWS = 2000, MOST_DASHES = 200000 };

static int longer_side(const miz_solved *solved)
{
    return miz_max(solved->image->width, solved->image->height);
}

/* The width of alley that all else is in proportion to. */
static double alley_of(const miz_solved *solved)
{
    double alley = solved->public.alley;
    double widest = fmax(1, WIDEST_ALLEY * longer_side(solved));
    if (solved->maze.on_line)
        alley = fmin(LINE_ALLEY * alley, fmax(alley, widest / 2));
    return alley > 0 ? fmin(alley, widest) : widest;
}

int miz_plan_zoom(const miz_solved *solved)
{
    int side = longer_side(solved);
    double wanted = ceil(fmax(ROOMY_ALLEY / alley_of(solved), (double)SMALL_PICTURE / side));
    return miz_max(1, miz_min((int)fmin(wanted, LARGEST_ENLARGED), LARGEST_ENLARGED / side));
}

/* In the purple of the mends: a hedge is dark, and what was erased shows through a pale veil. */
static bool add_correction(miz_job *job, miz_drawing *drawing, const miz_correction *correction)
{
    double least = LEAST_CORRECTION * miz_drawing_pixel(drawing);
    miz_pen pen = {.colour = correction->erase
                                 ? miz_faded(miz_mix(MIZ_WHITE, MIZ_PURPLE, 0.25), VEIL_OPACITY)
                                 : miz_mix(MIZ_BLACK, MIZ_PURPLE, 0.7),
                   .width = fmax(correction->width, least)};
    return miz_add_line(job, drawing, correction->points.items, correction->points.count, pen);
}

bool miz_add_corrections(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    bool ok = true;
    miz_drawing_layer(drawing, MIZ_LAYER_STROKES);
    for (size_t i = 0; ok && i < solved->corrections.count; i++)
        ok = add_correction(job, drawing, &solved->corrections.items[i]);
    miz_drawing_layer(drawing, MIZ_LAYER_PICTURE);
    return ok;
}

miz_drawing *miz_drawing_of_zoomed_plan(miz_job *job, const miz_solved *solved, int zoom)
{
    miz_drawing *drawing = miz_drawing_of_image(job, solved->image, zoom);
    return miz_drawing_done(drawing, drawing && miz_add_corrections(job, drawing, solved));
}

miz_drawing *miz_drawing_of_plan(miz_job *job, const miz_solved *solved)
{
    return miz_drawing_of_zoomed_plan(job, solved, miz_plan_zoom(solved));
}

miz_sizes miz_plan_sizes(const miz_drawing *drawing, const miz_solved *solved)
{
    double pixel = miz_drawing_pixel(drawing);
    double alley = alley_of(solved);
    double side = longer_side(solved);
    double route = fmin(fmax(ROUTE_WIDTH * alley, PLAIN_ROUTE * side), FULLEST_ROUTE * alley);
    if (drawing->style.clean) /* paper is looked at closely */
        route = ROUTE_WIDTH * alley;
    /* It needs a few pixels to show its colour. Only on a reduced plan may it outgrow its alley. */
    double finest = pixel > 1 ? 2 * pixel : fmin(LEAST_ROUTE * pixel, fmax(alley, pixel));
    return (miz_sizes){.alley = alley,
                       .route = fmax(route, finest),
                       .casing = fmax(CASING_WIDTH * alley, pixel),
                       .marker = fmax(fmax(MARKER_RADIUS * alley, MARKER_OVER_ROUTE * route),
                                      LEAST_MARKER * pixel),
                       .text = fmax(LEAST_TEXT * side, LEAST_LETTER * pixel)};
}

/* ---- The route --------------------------------------------------------------------------- */

static bool is_reddish(miz_colour colour)
{
    enum { CLEARLY = 70 }; /* levels of red over the others: more than yellowed paper has */
    return miz_red(colour) > miz_max(miz_green(colour), miz_blue(colour)) + CLEARLY;
}

/* Vermilion, unless the plan has red hedges or a red ground. */
static miz_colour route_colour(const miz_image *image)
{
    enum { SAMPLES = 2048, MUCH = SAMPLES / 40 };
    int reddish = 0;
    for (int i = 0; image->layout == MIZ_LAYOUT_RGB && i < SAMPLES; i++) {
        miz_cell at = miz_scattered(image, i, SAMPLES);
        reddish += is_reddish(miz_image_colour(image, at.x, at.y));
    }
    return reddish > MUCH ? MIZ_BLUE : MIZ_VERMILION;
}

miz_pen miz_route_pen(const miz_drawing *drawing, const miz_solved *solved)
{
    miz_sizes sizes = miz_plan_sizes(drawing, solved);
    double spacing = fmax(ARROW_SPACING * sizes.route, LEAST_ARROW_SPACING * longer_side(solved));
    miz_pen pen = {.colour = route_colour(solved->image),
                   .width = sizes.route,
                   .casing = fmin(sizes.casing, fmax(sizes.alley - sizes.route, 0) / 2),
                   .casing_colour = MIZ_WHITE,
                   .arrow = fmax(fmin(ARROW_WIDTH * sizes.route, WIDEST_ARROW * sizes.alley),
                                 LEAST_ARROW * miz_drawing_pixel(drawing)),
                   .arrow_spacing = fmax(spacing, solved->public.length / MOST_ARROWS)};
    if (drawing->style.clean && !solved->public.dark_path)
        pen.casing = 0;
    return miz_styled_pen(drawing, pen, fmax(sizes.alley, solved->public.alley));
}

/* A broad wash under a route that is too fine to be seen until one looks closely. It follows the
 * route loosely, and is left out where it would wash most of the picture. */
static bool add_highlight(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    const miz_solution *solution = &solved->public;
    double width = fmax(HIGHLIGHT_WIDTH * longer_side(solved), LEAST_HIGHLIGHT * alley_of(solved));
    miz_points loose = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < solution->route_count; i++)
        if (i == 0 || i + 1 == solution->route_count ||
            miz_distance(loose.items[loose.count - 1], solution->route[i]) > width / 2)
            ok = MIZ_PUSH(job, &loose, solution->route[i]);
    miz_pen pen = {.colour = miz_faded(miz_mix(MIZ_WHITE, MIZ_YELLOW, 0.55), HIGHLIGHT_OPACITY),
                   .width = width};
    double area = width * miz_polyline_length(loose.items, loose.count);
    if (ok && area < (double)solved->image->width * solved->image->height / 2)
        ok = miz_add_line(job, drawing, loose.items, loose.count, pen);
    free(loose.items);
    return ok;
}

bool miz_add_stretch(miz_job *job, miz_drawing *drawing, const miz_solved *solved,
                     const miz_point *line, size_t count, miz_pen pen)
{
    const miz_solution *solution = &solved->public;
    if (solution->verdict == MIZ_SOLVED || miz_drawing_style(drawing)->clean)
        return miz_add_line(job, drawing, line, count, pen);
    miz_pen thread = {.colour = pen.colour, .width = THREAD_WIDTH * pen.width};
    pen.dash = DASH * pen.width;
    pen.gap = fmax(GAP * pen.width, solution->length / MOST_DASHES);
    return miz_add_line(job, drawing, line, count, pen) &&
           miz_add_line(job, drawing, line, count, thread);
}

bool miz_add_route(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    const miz_solution *solution = &solved->public;
    miz_pen pen = miz_route_pen(drawing, solved);
    miz_drawing_layer(drawing, MIZ_LAYER_HIGHLIGHT);
    if (pen.width < FAINT_ROUTE * longer_side(solved) && !add_highlight(job, drawing, solved))
        return false;
    miz_drawing_layer(drawing, MIZ_LAYER_ROUTE);
    return solved->is_course
               ? miz_add_course(job, drawing, solved, pen)
               : miz_add_stretch(job, drawing, solved, solution->route, solution->route_count, pen);
}

/* ---- Marks ------------------------------------------------------------------------------- */

static bool add_start(miz_job *job, miz_drawing *drawing, miz_point at, miz_sizes sizes)
{
    return miz_add_disc(job, drawing, at, 1.2 * sizes.marker, MIZ_WHITE) &&
           miz_add_disc(job, drawing, at, sizes.marker, MIZ_GREEN);
}

static bool add_entrance(miz_job *job, miz_drawing *drawing, miz_point at, miz_sizes sizes)
{
    miz_pen pen = {.colour = MIZ_GREEN,
                   .width = 0.3 * sizes.marker,
                   .casing = 0.15 * sizes.marker,
                   .casing_colour = MIZ_WHITE};
    return miz_add_ring(job, drawing, at, 0.75 * sizes.marker, pen);
}

static bool add_goal(miz_job *job, miz_drawing *drawing, miz_point at, miz_sizes sizes)
{
    return miz_add_disc(job, drawing, at, 1.35 * sizes.marker, MIZ_WHITE) &&
           miz_add_disc(job, drawing, at, 1.15 * sizes.marker, MIZ_BLUE) &&
           miz_add_disc(job, drawing, at, 0.78 * sizes.marker, MIZ_WHITE) &&
           miz_add_disc(job, drawing, at, 0.45 * sizes.marker, MIZ_BLUE);
}

bool miz_add_ends(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    const miz_solution *solution = &solved->public;
    miz_sizes sizes = miz_plan_sizes(drawing, solved);
    bool ok = true;
    miz_drawing_layer(drawing, MIZ_LAYER_MARKERS);
    for (size_t i = 1; ok && i < solution->entrance_count; i++)
        ok = add_entrance(job, drawing, solution->entrances[i].at, sizes);
    if (ok && solution->entrance_count > 0)
        ok = add_start(job, drawing, solution->entrances[0].at, sizes);
    if (ok && solution->goal_kind != MIZ_END_NONE)
        ok = add_goal(job, drawing, solution->goal, sizes);
    return ok && miz_add_stops(job, drawing, solved);
}

double miz_warning_radius(const miz_drawing *drawing, const miz_solved *solved)
{
    miz_sizes sizes = miz_plan_sizes(drawing, solved);
    return fmax(WARNING_OVER_MARKER * sizes.marker, LEAST_WARNING * longer_side(solved));
}

bool miz_add_warning(miz_job *job, miz_drawing *drawing, const miz_solved *solved, miz_point at)
{
    double radius = miz_warning_radius(drawing, solved);
    miz_pen pen = {.colour = MIZ_YELLOW,
                   .width = radius / 5,
                   .casing = fmax(radius / 16, miz_drawing_pixel(drawing)),
                   .casing_colour = MIZ_BLACK};
    miz_drawing_layer(drawing, MIZ_LAYER_WARNINGS);
    return miz_add_ring(job, drawing, at, radius, pen);
}
