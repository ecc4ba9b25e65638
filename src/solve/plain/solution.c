/* The stages in order, and their result in the picture's own pixels. */
#include "solve/plain/solution.h"

#include "maze/route/shape.h"
#include "solve/doubts.h"

#define THIN 0.7 /* lines: nobody is advised to erase a firmer hedge */

bool miz_route_in_pixels(miz_job *job, const miz_enclosure *enclosure, const miz_bits *path,
                         const miz_cells *chain, miz_points *line)
{
    if (!(miz_enclosure_one_pixel(enclosure)
              ? miz_corner_line(job, chain, line)
              : miz_centre_line(job, path, &enclosure->room, enclosure->alley, chain, line)))
        return false;
    for (size_t i = 0; i < line->count; i++)
        line->items[i] = miz_enclosure_pixel(enclosure, line->items[i]);
    return true;
}

static miz_grids grids_of(const miz_plain_whole_solution *whole)
{
    const miz_plain_attempt *attempt = whole->attempt;
    return (miz_grids){.frame = attempt->working_grid.frame,
                       .one_pixel = whole->overview.one_pixel,
                       .on_line = attempt->working_grid.footing == MIZ_ON_LINE,
                       .alley = attempt->reading.alley,
                       .line = attempt->reading.line,
                       .tone = attempt->working_grid.tone,
                       .ink = attempt->reading.ink,
                       .hedge = *miz_shown_hedge(attempt),
                       .outside = attempt->enclosure.outline.outside,
                       .path = *miz_shown_path(attempt)};
}

static bool is_dark(const miz_plain_whole_solution *whole)
{
    return miz_is_dark_path(&whole->overview, whole->attempt->working_grid.footing);
}

static bool describe_reading(miz_job *job, miz_plain_whole_solution *whole)
{
    const miz_plain_attempt *attempt = whole->attempt;
    const miz_plain_reading *reading = &attempt->reading;
    miz_solution *solution = &whole->solved.public;
    double cell = attempt->working_grid.frame.cell;
    solution->dark_path = is_dark(whole);
    solution->threshold = attempt->shown_recipe.threshold;
    solution->alley = reading->alley * cell;
    solution->line = reading->line * cell;
    solution->mend = attempt->shown_recipe.mend * cell;
    solution->speck = attempt->shown_recipe.speck * cell;
    solution->clearance = attempt->shown_recipe.clearance * cell;
    for (size_t i = 0; i < reading->mends.count; i++)
        if (!MIZ_PUSH(job, &whole->mended,
                      miz_enclosure_pixel(&attempt->enclosure,
                                          miz_neck_middle(&reading->mends.items[i]))))
            return false;
    solution->mended = whole->mended.items;
    solution->mended_count = whole->mended.count;
    whole->solved.room = &attempt->enclosure.room;
    whole->solved.maze = grids_of(whole);
    return true;
}

typedef struct {
    double length;
    miz_cell cell;
} ranked_start;

static int shortest_first(const void *first, const void *second)
{
    const ranked_start *a = first;
    const ranked_start *b = second;
    if (a->length != b->length)
        return b->length < 0 || (a->length >= 0 && a->length < b->length) ? -1 : 1;
    return a->cell.y != b->cell.y ? a->cell.y - b->cell.y : a->cell.x - b->cell.x;
}

static bool list_entrances(miz_job *job, miz_plain_whole_solution *whole)
{
    const miz_plain_attempt *attempt = whole->attempt;
    const miz_route *route = miz_shown_route(attempt);
    size_t count = attempt->ends.starts.count;
    MIZ_SCOPED_MEMORY ranked_start *ranked = miz_alloc(job, count, sizeof *ranked);
    if (!ranked)
        return false;
    for (size_t i = 0; i < count; i++)
        ranked[i] = (ranked_start){route->lengths[i], attempt->ends.starts.items[i]};
    if (route->chain.count > 0) { /* the route's own start leads, even among equals */
        ranked[route->start] = ranked[0];
        ranked[0] = (ranked_start){route->length, route->chain.items[0]};
    }
    qsort(ranked + 1, count - 1, sizeof *ranked, shortest_first);
    for (size_t i = 0; i < count; i++) {
        if (miz_shares_a_doorway(&attempt->enclosure, &whole->solved.entrance_cells,
                                 ranked[i].cell))
            continue;
        double length =
            ranked[i].length < 0 ? -1 : ranked[i].length * attempt->working_grid.frame.cell;
        if (!MIZ_PUSH(job, &whole->solved.entrance_cells, ranked[i].cell) ||
            !MIZ_PUSH(
                job, &whole->entrances,
                (miz_entrance){miz_plain_cell_pixel(&attempt->enclosure, ranked[i].cell), length}))
            return false;
    }
    whole->solved.public.entrances = whole->entrances.items;
    whole->solved.public.entrance_count = whole->entrances.count;
    return true;
}

static bool describe_route(miz_job *job, miz_plain_whole_solution *whole)
{
    const miz_plain_attempt *attempt = whole->attempt;
    const miz_route *route = miz_shown_route(attempt);
    miz_solution *solution = &whole->solved.public;
    if (!miz_route_in_pixels(job, &attempt->enclosure, miz_shown_path(attempt), &route->chain,
                             &whole->route))
        return false;
    whole->solved.chain = route->chain;
    whole->solved.goal_cell = route->chain.items[route->chain.count - 1];
    solution->verdict = attempt->doubts.codes.count ? MIZ_DOUBTFUL : MIZ_SOLVED;
    solution->route = whole->route.items;
    solution->route_count = whole->route.count;
    solution->length = route->length * attempt->working_grid.frame.cell;
    return true;
}

/* How many cells of the straight line from one cell to another are hedge. */
static int hedge_between(const miz_bits *hedge, miz_cell from, miz_cell to)
{
    double length = miz_distance(miz_point_of(from), miz_point_of(to));
    int count = 0;
    for (int step = 0; step < length; step++) {
        miz_cell at = miz_cell_of(miz_between(miz_point_of(from), miz_point_of(to), step / length));
        count += miz_bit(hedge, at.x, at.y);
    }
    return count;
}

static bool describe_blockage(miz_job *job, miz_plain_whole_solution *whole)
{
    miz_plain_attempt *attempt = whole->attempt;
    miz_blockage *blockage = &whole->blockage;
    if (!miz_find_blockage(job, &whole->solved.maze, &attempt->ends.starts, attempt->ends.goal,
                           blockage))
        return false;
    whole->solved.start_reach = blockage->start_reach;
    whole->solved.goal_reach = blockage->goal_reach;
    if (!blockage->found)
        return MIZ_DOUBT(job, &attempt->doubts, "blocked", MIZ_NO_REMEDY, NULL,
                         "No way joins the ends.");
    miz_point from = miz_plain_cell_pixel(&attempt->enclosure, blockage->from);
    miz_point to = miz_plain_cell_pixel(&attempt->enclosure, blockage->to);
    miz_point at = miz_between(from, to, 0.5);
    whole->solved.has_thinnest = true;
    whole->solved.thinnest = at;
    bool thin = hedge_between(&attempt->reading.hedge, blockage->from, blockage->to) <=
                THIN * attempt->reading.line;
    miz_option erase = {0};
    if (thin)
        erase = (miz_option){"erase",
                             miz_format(job, "%.0f,%.0f,%.0f,%.0f", from.x, from.y, to.x, to.y)};
    return MIZ_DOUBT(job, &attempt->doubts, thin ? "thin-barrier" : "blocked", erase, &at,
                     "No way joins the ends. The thinnest hedge between them is at %.0f,%.0f.",
                     at.x, at.y);
}

static bool describe(miz_job *job, miz_plain_whole_solution *whole)
{
    miz_plain_attempt *attempt = whole->attempt;
    miz_solution *solution = &whole->solved.public;
    solution->verdict = MIZ_NO_ROUTE;
    if (attempt->ends.starts.count == 0) {
        if (!miz_doubt_no_maze(job, &attempt->doubts))
            return false;
    } else {
        whole->solved.goal_cell = attempt->ends.goal;
        whole->solved.seconds = attempt->ends.seconds;
        bool routed = miz_shown_route(attempt)->chain.count > 0;
        if (!describe_reading(job, whole) || !list_entrances(job, whole) ||
            !(routed ? describe_route(job, whole) : describe_blockage(job, whole)))
            return false;
        solution->start_kind = attempt->ends.start_kind;
        solution->goal_kind = attempt->ends.goal_kind;
        solution->goal = miz_plain_cell_pixel(&attempt->enclosure, whole->solved.goal_cell);
    }
    solution->sealed = attempt->sealed;
    solution->strict = attempt->strict;
    solution->width = attempt->width;
    miz_show_doubts(&attempt->doubts, solution);
    solution->notes = attempt->notes.items;
    solution->note_count = attempt->notes.count;
    return true;
}

static bool list_corrections(miz_job *job, const miz_settings *settings,
                             const miz_working_grid *working_grid, miz_solved *solved)
{
    double cell = working_grid->frame.cell;
    for (size_t i = 0; i < settings->strokes.count; i++) {
        const miz_stroke *stroke = &settings->strokes.items[i];
        double width =
            cell * miz_stroke_width(stroke, cell, working_grid->alley, working_grid->line);
        if (!MIZ_PUSH(job, &solved->corrections,
                      (miz_correction){.erase = stroke->erase, .width = width}))
            return false;
        for (size_t j = 0; j < stroke->points.count; j++)
            if (!MIZ_PUSH(job, &solved->corrections.items[i].points,
                          miz_position_in(stroke->points.items[j], solved->image->width,
                                          solved->image->height)))
                return false;
    }
    return true;
}

static void forget_route(miz_plain_whole_solution *whole)
{
    miz_solved *solved = &whole->solved;
    miz_cells_free(&solved->entrance_cells);
    for (size_t i = 0; i < solved->corrections.count; i++)
        miz_points_free(&solved->corrections.items[i].points);
    free(solved->corrections.items);
    miz_blockage_free(&whole->blockage);
    miz_points_free(&whole->route);
    miz_points_free(&whole->mended);
    free(whole->entrances.items);
    *whole = (miz_plain_whole_solution){{.public.confidence = -1,
                                         .plain = true,
                                         .other = solved->other,
                                         .opinions = solved->opinions,
                                         .image = solved->image,
                                         .settings = whole->settings},
                                        whole->settings,
                                        whole->overview,
                                        .attempt = whole->attempt};
}

miz_solved *miz_read_plainly(miz_job *job, const miz_image *image, const miz_settings *settings)
{
    miz_plain_whole_solution *whole = miz_alloc(job, 1, sizeof *whole);
    if (!whole)
        return NULL;
    whole->solved = (miz_solved){.plain = true, .image = image};
    whole->solved.settings = whole->settings = miz_settings_new(settings, &job->error);
    if (whole->settings) { /* a maze that is solved again has new ends, which were never written */
        whole->settings->from = settings->from;
        whole->settings->to = settings->to;
    }
    if (whole->settings && miz_progress(job, "light", 0) &&
        miz_overview_picture(job, image, settings, &whole->overview))
        whole->attempt = miz_attempt_read(job, &whole->overview, settings->path, settings);
    if (!whole->attempt) {
        miz_free_plain(&whole->solved);
        return NULL;
    }
    whole->solved.maze = grids_of(whole);
    whole->solved.public.dark_path = is_dark(whole);
    return &whole->solved;
}

bool miz_has_obvious_ends(const miz_solved *solved)
{
    const miz_plain_attempt *attempt = ((const miz_plain_whole_solution *)solved)->attempt;
    const miz_settings *settings = solved->settings;
    return attempt->reading.mends.count == 0 && attempt->reading.marks.count == 0 &&
           (settings->from.given ? settings->to.given
                                 : !settings->to.given && attempt->enclosure.doors.count == 2);
}

bool miz_solve_plainly(miz_job *job, miz_solved *solved, const miz_lead *lead)
{
    miz_plain_whole_solution *whole = (miz_plain_whole_solution *)solved;
    const miz_settings *settings = whole->settings;
    bool unlevelled = settings->raw && whole->attempt->ends.starts.count > 0;
    forget_route(whole);
    miz_attempt_unroute(whole->attempt);
    if (lead && (unlevelled || lead->dark_path != is_dark(whole))) {
        miz_plain_attempt_free(whole->attempt);
        whole->attempt = miz_attempt_read(
            job, &whole->overview, lead->dark_path ? MIZ_GROUND_DARK : MIZ_GROUND_LIGHT, settings);
    }
    const char *note = solved->image->note;
    return whole->attempt && miz_attempt_route(job, whole->attempt, settings, lead) &&
           miz_attempt_check(job, whole->attempt, settings) &&
           (!note[0] || miz_remark_add(job, &whole->attempt->notes, NULL, "%s", note)) &&
           miz_progress(job, "route", 0) && describe(job, whole) &&
           list_corrections(job, settings, &whole->attempt->working_grid, solved);
}

void miz_free_plain(miz_solved *solved)
{
    miz_plain_whole_solution *whole = (miz_plain_whole_solution *)solved;
    forget_route(whole);
    miz_plain_attempt_free(whole->attempt);
    miz_settings_free(whole->settings);
    miz_overview_free(&whole->overview);
    free(whole);
}
