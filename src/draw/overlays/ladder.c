/* The picture of a ladder's readings: each one's hedges and route, under its name and its result.
 */
#include "draw/overlays/overlay.h"

#include <stdio.h>

/* In pixels of the drawing. */
enum {
    LEAST_PANEL = 420, /* the longer side of a plan */
    MOST_PANEL = 900,
    LEAST_WIDTH = 400, /* of a panel, for its captions */
    MARGIN = 20,
    HEADING = 76, /* the height of a panel's captions */
    PADDING = 12,
    NAME_SIZE = 15,
    CAPTION_SIZE = 11
};
static const double CLEAR_ALLEY = 9;
static const double PAGE_SHAPE =
    1.5; /* its width over its height, as near as may be to a screen's */

typedef struct {
    miz_box part;      /* of the picture, that each plan shows */
    double scale;      /* of each plan */
    int plan_width;    /* at that scale */
    int width, height; /* of a panel, with its heading */
    int columns, rows;
} layout;

static double scale_of_plans(const miz_solved *solved, miz_box part)
{
    double side = miz_box_long_side(part);
    double wanted = solved->public.alley > 0 ? side * CLEAR_ALLEY / solved->public.alley : 0;
    double scale = fmin(fmax(fmax(wanted, side), LEAST_PANEL), MOST_PANEL) / side;
    /* A whole scale keeps all hedges of one width, and every crack. */
    return scale < 0.8 ? scale : fmax(1, floor(scale + 0.25));
}

static layout lay_out(const miz_solved *solved, miz_box part, int count)
{
    layout best = {
        .part = part, .scale = scale_of_plans(solved, part), .columns = 1, .rows = count};
    best.plan_width = (int)ceil((part.right - part.left) * best.scale);
    best.width = miz_max(best.plan_width + 2 * PADDING, LEAST_WIDTH);
    best.height = (int)ceil((part.bottom - part.top) * best.scale) + 2 * PADDING + HEADING;
    double least_misfit = INFINITY;
    for (int columns = 1; columns <= count; columns++) {
        int rows = (count + columns - 1) / columns;
        double shape = (double)(columns * best.width) / (rows * best.height);
        double misfit = fabs(log(shape / PAGE_SHAPE)) + 2.0 * (columns * rows - count) / count;
        if (misfit < least_misfit) {
            least_misfit = misfit;
            best.columns = columns;
            best.rows = rows;
        }
    }
    return best;
}

/* Tenths, written out by hand so that no locale changes the point. */
static void write_size(char *text, size_t room, double size)
{
    long tenths = lround(size * 10);
    if (tenths % 10)
        (void)snprintf(text, room, "%ld.%ld", tenths / 10, tenths % 10);
    else
        (void)snprintf(text, room, "%ld", tenths / 10);
}

static void write_settings(char *text, size_t room, const miz_rung *rung)
{
    char sizes[3][24];
    write_size(sizes[0], sizeof sizes[0], rung->mend);
    write_size(sizes[1], sizeof sizes[1], rung->speck);
    write_size(sizes[2], sizeof sizes[2], rung->clearance);
    (void)snprintf(text, room, "threshold %d, mend %s, speck %s, clearance %s", rung->threshold,
                   sizes[0], sizes[1], sizes[2]);
}

static void write_result(char *text, size_t room, const miz_rung *rung)
{
    const char *sealed = rung->sealed == MIZ_PASSED   ? ", sealed"
                         : rung->sealed == MIZ_FAILED ? ", not sealed"
                                                      : "";
    if (rung->length < 0)
        (void)snprintf(text, room, "no route");
    else
        (void)snprintf(text, room, "%s route, %.0f px%s", rung->same_route ? "same" : "different",
                       rung->length, sealed);
}

static bool agrees(const miz_rung *rung)
{
    return rung->length >= 0 && rung->same_route && rung->sealed != MIZ_FAILED;
}

/* A reading that disagrees has a yellow heading. */
static bool add_heading(miz_job *job, miz_drawing *drawing, const miz_rung *rung, int width)
{
    char settings[160];
    char result[400];
    write_settings(settings, sizeof settings, rung);
    write_result(result, sizeof result, rung);
    double room = (width - 2 * PADDING) / miz_text_width(settings, 1);
    miz_lettering name = {.colour = MIZ_BLACK, .size = NAME_SIZE, .bold = true};
    miz_lettering plain = {.colour = MIZ_CHARCOAL, .size = fmin(CAPTION_SIZE, room)};
    miz_lettering strong = {.colour = MIZ_BLACK, .size = CAPTION_SIZE, .bold = !agrees(rung)};
    miz_drawing_layer(drawing, MIZ_LAYER_LETTERS);
    return miz_add_rectangle(job, drawing, (miz_point){-0.5, -0.5},
                             (miz_point){width - 0.5, HEADING - 0.5},
                             agrees(rung) ? miz_mix(MIZ_WHITE, MIZ_SKY, 0.3) : MIZ_YELLOW) &&
           miz_add_text(job, drawing, (miz_point){PADDING, 0.23 * HEADING}, rung->name, name) &&
           miz_add_text(job, drawing, (miz_point){PADDING, 0.53 * HEADING}, result, strong) &&
           miz_add_text(job, drawing, (miz_point){PADDING, 0.80 * HEADING}, settings, plain);
}

static bool add_hedges(miz_job *job, miz_drawing *drawing, const miz_bits *hedge, miz_frame frame,
                       miz_box part)
{
    MIZ_SCOPED(miz_bits) shown = {0};
    if (!hedge->words || miz_drawing_style(drawing)->cut == MIZ_CUT_NOTHING)
        return miz_add_tint(job, drawing, hedge, frame, MIZ_CHARCOAL);
    miz_cell first = miz_cell_of(miz_to_grid(frame, (miz_point){part.left, part.top}));
    miz_cell last = miz_cell_of(miz_to_grid(frame, (miz_point){part.right - 1, part.bottom - 1}));
    frame.origin = miz_to_picture(frame, miz_point_of(first));
    return miz_bits_cut(job, hedge, (miz_box){first.x, first.y, last.x + 1, last.y + 1}, &shown) &&
           miz_add_tint(job, drawing, &shown, frame, MIZ_CHARCOAL);
}

static bool add_reading(miz_job *job, miz_drawing *drawing, const miz_solved *solved,
                        const miz_climbed_rung *rung)
{
    miz_pen pen = miz_route_pen(drawing, solved);
    if (!rung->public.same_route || !miz_drawing_style(drawing)->colour.given)
        pen.colour = rung->public.same_route ? MIZ_VERMILION : MIZ_BLUE;
    miz_drawing_layer(drawing, MIZ_LAYER_ROUTE);
    return miz_add_line(job, drawing, rung->route.items, rung->route.count, pen) &&
           miz_add_ends(job, drawing, solved) &&
           (!rung->has_place || miz_add_warning(job, drawing, solved, rung->place));
}

static bool add_panel(miz_job *job, miz_drawing *drawing, const miz_climbed *climbed, layout plan,
                      int index)
{
    const miz_rung *rung = climbed->public.rungs[index];
    const miz_climbed_rung *whole = (const miz_climbed_rung *)rung;
    int left = MARGIN + index % plan.columns * (plan.width + MARGIN);
    int top = MARGIN + index / plan.columns * (plan.height + MARGIN);
    int inset = (plan.width - plan.plan_width) / 2;
    miz_drawing_layer(drawing, MIZ_LAYER_PICTURE);
    miz_drawing_view(drawing, left, top, 1);
    if (!miz_add_rectangle(job, drawing, (miz_point){-0.5, -0.5},
                           (miz_point){plan.width - 0.5, plan.height - 0.5}, MIZ_WHITE))
        return false;
    miz_drawing_view(drawing, left + inset - plan.part.left * plan.scale,
                     top + HEADING + PADDING - plan.part.top * plan.scale, plan.scale);
    if (!add_hedges(job, drawing, &whole->hedge, climbed->solved->maze.frame, plan.part) ||
        !add_reading(job, drawing, climbed->solved, whole))
        return false;
    miz_drawing_view(drawing, left, top, 1);
    return add_heading(job, drawing, rung, plan.width);
}

static miz_drawing *draw_panels(miz_job *job, const miz_climbed *climbed,
                                const miz_settings *settings)
{
    int count = (int)climbed->public.rung_count;
    if (count == 0)
        return miz_styled_plan(miz_drawing_of_plan(job, climbed->solved), climbed->solved,
                               settings);
    layout plan = lay_out(climbed->solved, miz_plan_part(climbed->solved, settings), count);
    miz_drawing *drawing = miz_drawing_new(job, MARGIN + plan.columns * (plan.width + MARGIN),
                                           MARGIN + plan.rows * (plan.height + MARGIN), MIZ_SILVER);
    bool ok = miz_drawing_styled(drawing, settings) != NULL;
    for (int i = 0; ok && i < count; i++)
        ok = add_panel(job, drawing, climbed, plan, i);
    return miz_drawing_done(drawing, ok);
}

miz_drawing *miz_draw_ladder(const miz_ladder *ladder, const miz_settings *settings,
                             miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    const miz_climbed *climbed = (const miz_climbed *)ladder;
    return miz_drawing_end(
        &job, MIZ_GIVEN(&job, ladder) ? draw_panels(&job, climbed, settings) : NULL, error);
}
