/* A picture of each stage in reading a plan. Each lies over the plan as the overlay does, unless
 * the plan is so large that it is reduced. */
#include "draw/overlays/overlay.h"
#include "draw/shapes.h"

static const double LARGEST = 16e6;    /* pixels: a picture in full colour is slow to write */
static const double MEND_RADIUS = 0.6; /* in alleys */

static bool add_tone(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    const miz_plane *tone = &solved->maze.tone;
    MIZ_SCOPED(miz_plane) held = {0};
    if (!miz_plane_exists(tone))
        return miz_add_picture(job, drawing, solved->image, MIZ_SAME_FRAME);
    if (tone->source && !miz_plane_copy(job, tone, &held))
        return false;
    miz_image grey = {.width = tone->width,
                      .height = tone->height,
                      .layout = MIZ_LAYOUT_GREY,
                      .stride = (size_t)tone->width,
                      .pixels = tone->source ? held.values : tone->values};
    return miz_add_picture(job, drawing, &grey, solved->maze.frame);
}

static bool add_ink(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    return miz_add_tint(job, drawing, &solved->maze.ink, solved->maze.frame, MIZ_BLACK);
}

/* Tint the cells that are in `bits` and not in `except`. */
static bool add_difference(miz_job *job, miz_drawing *drawing, miz_frame frame,
                           const miz_bits *bits, const miz_bits *except, miz_colour colour)
{
    if (!bits->words || !except->words)
        return true;
    miz_bits difference;
    if (!miz_bits_copy(job, bits, &difference))
        return false;
    miz_bits_subtract(&difference, except);
    bool ok = miz_add_tint(job, drawing, &difference, frame, colour);
    miz_bits_free(&difference);
    return ok;
}

static bool add_hedges(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    const miz_grids *maze = &solved->maze;
    miz_sizes sizes = miz_plan_sizes(drawing, solved);
    double radius = fmax(MEND_RADIUS * sizes.alley, 1.4 * sizes.marker);
    miz_pen pen = {.colour = MIZ_VERMILION, .width = radius / 6};
    bool ok = miz_add_tint(job, drawing, &maze->hedge, maze->frame, MIZ_CHARCOAL) &&
              add_difference(job, drawing, maze->frame, &maze->ink, &maze->hedge, MIZ_SKY) &&
              add_difference(job, drawing, maze->frame, &maze->hedge, &maze->ink, MIZ_VERMILION);
    for (size_t i = 0; ok && i < solved->public.mended_count; i++)
        ok = miz_add_ring(job, drawing, solved->public.mended[i], radius, pen);
    return ok;
}

static bool add_ends(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    const miz_grids *maze = &solved->maze;
    return miz_add_tint(job, drawing, &maze->outside, maze->frame, MIZ_SILVER) &&
           miz_add_tint(job, drawing, &maze->path, maze->frame,
                        miz_mix(MIZ_WHITE, MIZ_YELLOW, 0.5)) &&
           miz_add_tint(job, drawing, &maze->hedge, maze->frame, MIZ_CHARCOAL) &&
           miz_add_ends(job, drawing, solved);
}

static bool add_route(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    return miz_add_tint(job, drawing, &solved->maze.hedge, solved->maze.frame, MIZ_CHARCOAL) &&
           miz_add_solution(job, drawing, solved);
}

static const struct {
    const char *name;
    bool (*add)(miz_job *job, miz_drawing *drawing, const miz_solved *solved);
} STAGES[] = {{"tone", add_tone}, {"ink", add_ink},     {"hedges", add_hedges},
              {"ends", add_ends}, {"route", add_route}, {"evidence", miz_add_evidence}};

const char *miz_stage_name(size_t index)
{
    return index < MIZ_COUNT(STAGES) ? STAGES[index].name : NULL;
}

miz_drawing *miz_draw_stage(const miz_solution *solution, size_t index,
                            const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    if (!miz_stage_name(index))
        miz_fail(&job, MIZ_ERROR_ARGUMENT, "there is no stage number %zu", index);
    if (!MIZ_GIVEN(&job, solution) || !miz_stage_name(index))
        return miz_drawing_end(&job, NULL, error);
    const miz_solved *solved = miz_solved_of(solution);
    double width = solved->image->width;
    double height = solved->image->height;
    double scale = fmin(miz_plan_zoom(solved), sqrt(LARGEST / (width * height)));
    miz_drawing *drawing =
        miz_drawing_new(&job, (int)ceil(width * scale), (int)ceil(height * scale), MIZ_WHITE);
    if (drawing) {
        drawing->exact = true;
        miz_drawing_view(drawing, 0, 0, scale);
        STAGES[index].add(&job, drawing, solved);
    }
    return miz_drawing_end(&job, drawing, error);
}

miz_drawing *miz_draw_grid(const miz_solution *solution, const miz_settings *settings,
                           miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    const miz_solved *solved = miz_solved_of(solution);
    miz_drawing *drawing =
        MIZ_GIVEN(&job, solution) ? miz_drawing_of_image(&job, solved->image, 1) : NULL;
    if (drawing && miz_add_tint(&job, drawing, &solved->maze.path, solved->maze.frame, MIZ_WHITE))
        miz_add_tint(&job, drawing, &solved->maze.hedge, solved->maze.frame, MIZ_CHARCOAL);
    return miz_drawing_end(&job, drawing, error);
}
