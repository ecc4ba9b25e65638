/* Solving a maze that has been read, and the result in the picture's own pixels. */
#include "solve/solution.h"

static void describe_reading(miz_whole_solution *whole)
{
    miz_attempt *attempt = &whole->attempt;
    const miz_reading *reading = attempt->reading;
    miz_solution *solution = &whole->solved.public;
    double cell = reading->grids.frame.cell;
    solution->dark_path = reading->dark_path;
    solution->threshold = attempt->recipe.threshold;
    solution->alley = reading->grids.alley * cell;
    solution->line = reading->grids.line * cell;
    solution->mend = attempt->recipe.mend * cell;
    solution->speck = attempt->recipe.speck * cell;
    solution->clearance = attempt->recipe.clearance * cell;
    for (size_t i = 0; i < attempt->mended.count; i++)
        attempt->mended.items[i] = miz_reading_pixel(reading, attempt->mended.items[i]);
    solution->mended = attempt->mended.items;
    solution->mended_count = attempt->mended.count;
    solution->sealed = attempt->sealed;
    solution->strict = attempt->strict;
    solution->width = attempt->width;
    whole->solved.room = &reading->room;
    whole->solved.maze = reading->grids;
    whole->solved.maze.hedge = miz_shown(attempt)->hedge;
    whole->solved.maze.path = miz_shown(attempt)->path;
    if (reading->grids.one_pixel)
        whole->solved.maze.ink = reading->grids.hedge;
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

static bool list_entrances(miz_job *job, miz_whole_solution *whole)
{
    const miz_attempt *attempt = &whole->attempt;
    const miz_route *route = &miz_shown(attempt)->route;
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
        double length =
            ranked[i].length < 0 ? -1 : ranked[i].length * attempt->reading->grids.frame.cell;
        if (!MIZ_PUSH(job, &whole->solved.entrance_cells, ranked[i].cell) ||
            !MIZ_PUSH(job, &whole->entrances,
                      (miz_entrance){miz_cell_pixel(attempt->reading, ranked[i].cell), length}))
            return false;
    }
    whole->solved.public.entrances = whole->entrances.items;
    whole->solved.public.entrance_count = whole->entrances.count;
    return true;
}

static bool list_deciding_gates(miz_job *job, miz_whole_solution *whole)
{
    const miz_attempt *attempt = &whole->attempt;
    for (size_t i = 0; i < attempt->risks.list.count; i++) {
        const miz_risk *risk = &attempt->risks.list.items[i];
        miz_decider gate = {miz_cell_pixel(attempt->reading, risk->gate->at), risk->passed,
                            risk->chance};
        if (!MIZ_PUSH(job, &whole->solved.deciders, gate))
            return false;
    }
    return true;
}

static bool describe_route(miz_job *job, miz_whole_solution *whole)
{
    const miz_attempt *attempt = &whole->attempt;
    const miz_route *route = &miz_shown(attempt)->route;
    miz_solution *solution = &whole->solved.public;
    if (!miz_trial_line(job, attempt->reading, miz_shown(attempt), &whole->route) ||
        !miz_doubt_route(job, attempt, &whole->doubts, &solution->confidence) ||
        !list_deciding_gates(job, whole))
        return false;
    whole->solved.chain = route->chain;
    whole->solved.goal_cell = route->chain.items[route->chain.count - 1];
    solution->verdict = whole->doubts.codes.count ? MIZ_DOUBTFUL : MIZ_SOLVED;
    solution->route = whole->route.items;
    solution->route_count = whole->route.count;
    solution->length = route->length * attempt->reading->grids.frame.cell;
    return true;
}

static bool describe_blockage(miz_job *job, miz_whole_solution *whole)
{
    const miz_attempt *attempt = &whole->attempt;
    miz_blockage *blockage = &whole->blockage;
    if (!miz_find_blockage(job, &whole->solved.maze, &attempt->ends.starts, attempt->ends.goal,
                           blockage) ||
        !miz_doubt_no_route(job, attempt, blockage, &whole->doubts))
        return false;
    whole->solved.start_reach = blockage->start_reach;
    whole->solved.goal_reach = blockage->goal_reach;
    whole->solved.has_thinnest = blockage->found;
    whole->solved.thinnest = whole->doubts.remarks.items[0].at;
    return true;
}

static bool list_corrections(miz_job *job, const miz_settings *settings, const miz_grids *grids,
                             miz_solved *solved)
{
    double cell = grids->frame.cell;
    for (size_t i = 0; i < settings->strokes.count; i++) {
        const miz_stroke *stroke = &settings->strokes.items[i];
        double width = cell * miz_stroke_width(stroke, cell, grids->alley, grids->line);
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

static bool note_move(miz_job *job, miz_whole_solution *whole, const char *name,
                      const miz_candidate *end, miz_place given)
{
    const miz_image *image = whole->solved.image;
    miz_point from = miz_position_in(given.at, image->width, image->height);
    miz_point to = miz_cell_pixel(whole->attempt.reading, end->cell);
    return !end->moved ||
           miz_remark_add(job, &whole->notes, &to,
                          "The %s %.0f,%.0f is %s, and was moved to %.0f,%.0f.", name, from.x,
                          from.y, end->on_hedge ? "on a hedge" : "not in an alley", to.x, to.y);
}

static bool carry_through(miz_job *job, const miz_answer *answer, miz_whole_solution *whole)
{
    const miz_settings *settings = &whole->settings;
    miz_attempt *attempt = &whole->attempt;
    miz_solution *solution = &whole->solved.public;
    if (!miz_progress(job, "search", 0) || !miz_attempt_begin(job, answer, attempt) ||
        !miz_attempt_finish(job, settings, attempt) || !miz_progress(job, "route", 0))
        return false;
    describe_reading(whole);
    whole->solved.goal_cell = attempt->ends.goal;
    if (!list_entrances(job, whole) ||
        !(miz_has_route(miz_shown(attempt)) ? describe_route : describe_blockage)(job, whole))
        return false;
    solution->start_kind = answer->start.kind;
    solution->goal_kind = answer->goal.kind;
    solution->goal = miz_cell_pixel(answer->reading, whole->solved.goal_cell);
    return note_move(job, whole, "start", &answer->start, settings->from) &&
           note_move(job, whole, "goal", &answer->goal, settings->to) &&
           list_corrections(job, settings, &answer->reading->grids, &whole->solved) &&
           miz_find_alternatives(job, &whole->answers, attempt, &whole->alternatives);
}

static bool solve(miz_job *job, const miz_maze *maze, const miz_settings *asked, miz_ground solved,
                  miz_whole_solution *whole)
{
    miz_solution *solution = &whole->solved.public;
    miz_settings *settings = &whole->settings;
    *settings = *maze->settings;
    settings->from = asked->from.given ? asked->from : settings->from;
    settings->to = asked->to.given ? asked->to : settings->to;
    *solution = (miz_solution){
        .verdict = MIZ_NO_ROUTE, .confidence = -1, .dark_path = settings->path == MIZ_GROUND_DARK};
    whole->solved.image = maze->image;
    whole->solved.too_fine = maze->too_fine;
    whole->solved.settings = settings;
    if ((maze->image->note[0] &&
         !miz_remark_add(job, &whole->notes, NULL, "%s", maze->image->note)) ||
        !miz_find_answers(job, maze, settings, solved, &whole->answers))
        return false;
    bool found = whole->answers.list.count > 0 &&
                 (miz_show_a_maze(&whole->answers) || settings->from.given || settings->to.given);
    if (!(found ? carry_through(job, whole->answers.list.items, whole)
                : miz_doubt_no_maze(job, &whole->doubts)))
        return false;
    miz_show_doubts(&whole->doubts, solution);
    solution->notes = whole->notes.items;
    solution->note_count = whole->notes.count;
    solution->alternatives = whole->alternatives.list;
    solution->alternative_count = whole->alternatives.count;
    return true;
}

miz_solved *miz_solve_by_evidence(miz_job *job, const miz_maze *maze, const miz_settings *asked,
                                  miz_ground solved)
{
    miz_whole_solution *whole = miz_alloc(job, 1, sizeof *whole);
    if (!whole || solve(job, maze, asked, solved, whole))
        return (miz_solved *)whole;
    miz_free_by_evidence(&whole->solved);
    return NULL;
}

void miz_free_by_evidence(miz_solved *solved)
{
    miz_whole_solution *whole = (miz_whole_solution *)solved;
    miz_cells_free(&whole->solved.entrance_cells);
    for (size_t i = 0; i < whole->solved.corrections.count; i++)
        miz_points_free(&whole->solved.corrections.items[i].points);
    free(whole->solved.corrections.items);
    free(whole->solved.deciders.items);
    miz_answers_free(&whole->answers);
    miz_attempt_free(&whole->attempt);
    miz_blockage_free(&whole->blockage);
    miz_doubts_free(&whole->doubts);
    miz_remarks_free(&whole->notes);
    miz_alternatives_free(&whole->alternatives);
    miz_points_free(&whole->route);
    free(whole->entrances.items);
    free(whole);
}
