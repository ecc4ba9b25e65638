/* mizmaze pilgrimage */
#include "base/settings.h"
#include "cli/verbs/pilgrimage_list.h"
#include "cli/verbs/pilgrimage_puzzle.h"
#include "cli/verbs/pilgrimage_report.h"

#include <stdlib.h>

enum { MOST_LISTED = 100000 }; /* tours: some megabytes, where all of them might fill any disk */

/* What becomes of the tours while the search runs. */
typedef struct {
    const task *task;
    tour_list list;
    unsigned long long seen, to_list, to_draw;
    bool by_default; /* `to_list` is MOST_LISTED, and nobody asked for that */
    miz_town start;  /* of the one to draw */
    text tour;
} receiver;

static bool receive(void *user, miz_town start, const char *tour)
{
    receiver *self = user;
    if (++self->seen <= self->to_list)
        tour_list_add(&self->list, start, tour);
    /* The report says so too, but the count may take years to get there. */
    if (self->seen == MOST_LISTED + 1 && self->by_default) {
        tour_list_flush(&self->list);
        complain("the list stops at %d tours, and the count goes on; --max-tours N lists more, and "
                 "--time-limit or Ctrl-C ends the count",
                 MOST_LISTED);
    }
    if (self->seen == self->to_draw) {
        self->start = start;
        text_put(&self->tour, tour);
    }
    return self->seen < self->to_list + self->by_default || self->seen < self->to_draw;
}

/* The search ends when nobody is reading the list. */
static bool on_progress(void *user, const char *stage, double fraction)
{
    receiver *self = user;
    const miz_settings *settings = self->task->settings;
    tour_list_flush(&self->list);
    return settings->progress(settings->user, stage, fraction) && !self->list.fault;
}

/* A person gets no more than can be read, unless they ask. */
static unsigned long long tours_to_list(const task *t, const puzzle *posed)
{
    if (t->settings->max_tours.given)
        return (unsigned long long)t->settings->max_tours.value;
    if (report_is_json(t))
        return MOST_LISTED;
    if (posed->all_starts)
        return 0;
    return report_is_on_terminal(t) ? MIZ_MOST_DRAWN_TOURS : MOST_LISTED;
}

static miz_tours *search(task *t, const puzzle *posed, receiver *taken)
{
    bool drawn = t->overlay_wanted && !posed->all_starts;
    miz_settings settings = *t->settings;
    settings.max_tours = (miz_number){true, drawn ? MIZ_MOST_DRAWN_TOURS : 0};
    miz_settings_on_progress(&settings, on_progress, taken);
    task_hold_stage(t, "search");
    miz_tours *tours = miz_list_tours(posed->map, posed->lines, posed->all_starts, receive, taken,
                                      &settings, &t->error);
    tour_list_flush(&taken->list);
    return tours;
}

static bool save_overview(task *t, const miz_tours *tours, bool all_starts)
{
    miz_drawing *drawing = miz_draw_tours(tours, t->settings, &t->error);
    if (!all_starts || task_output_is_one_file(t))
        return task_save_overlay(t, drawing);
    t->overlay = drawing ? task_output_path(t, "starts", "png") : NULL;
    return task_save_drawing(t, drawing, t->overlay);
}

static bool save_one_tour(task *t, const miz_map *map, const receiver *taken)
{
    phrase word;
    (void)snprintf(word.text, sizeof word.text, "tour-%llu", taken->to_draw);
    if (taken->tour.failed)
        return task_fail(t, MIZ_ERROR_MEMORY, "out of memory");
    miz_drawing *drawing =
        miz_draw_tour(map, taken->start, text_string(&taken->tour), NULL, &t->error);
    char *path = drawing ? task_output_path(t, word.text, "png") : NULL;
    bool saved = task_save_drawing(t, drawing, path);
    if (saved) {
        report_row(t, "tour", PLAIN, "%s", path);
        json_string(&t->json, "tour_overlay", path);
    }
    free(path);
    return saved;
}

static exit_status answer(task *t, const puzzle *posed, const miz_tours *tours,
                          const receiver *taken)
{
    bool chosen_found = taken->to_draw > 0 && taken->to_draw <= taken->seen;
    report_tours(t, tours, posed->lines == 0);
    if (taken->to_list > 0 && taken->to_list < tours->count)
        report_note(t, "The list stops at tour %llu; --max-tours N lists more.", taken->to_list);
    if (posed->tour > 0 && !chosen_found)
        report_note(t, "There is no tour %d to draw.", posed->tour);
    if (t->overlay_wanted && (!save_overview(t, tours, posed->all_starts) ||
                              (chosen_found && !save_one_tour(t, posed->map, taken))))
        return EXIT_ERROR;
    if (!tours->exact)
        return EXIT_DOUBTFUL;
    return tours->count > 0 ? EXIT_SOLVED : EXIT_NO_ROUTE;
}

static exit_status solve_puzzle(task *t, const puzzle *posed)
{
    report_map(t, posed->map, posed->all_starts);
    bool first_on_scan = t->input && !posed->all_starts && posed->tour == 0;
    receiver taken = {.task = t,
                      .list = tour_list_begin(t, posed->all_starts),
                      .to_list = tours_to_list(t, posed),
                      .to_draw = first_on_scan ? 1 : (unsigned)posed->tour};
    taken.by_default = taken.to_list == MOST_LISTED && !t->settings->max_tours.given;
    miz_tours *tours = search(t, posed, &taken);
    exit_status status = tours && !taken.list.fault ? answer(t, posed, tours, &taken) : EXIT_ERROR;
    miz_tours_free(tours);
    text_free(&taken.tour);
    return tour_list_end(&taken.list, status);
}

static exit_status work(task *t)
{
    puzzle posed;
    exit_status status = task_pose_puzzle(t, &posed) ? solve_puzzle(t, &posed) : EXIT_ERROR;
    miz_map_free(posed.map);
    return status;
}

static exit_status run(const invocation *call)
{
    bool sized = flag_value(call, "size") != NULL;
    if (call->inputs.count > 1)
        return usage_error("pilgrimage takes one map, not %zu", call->inputs.count);
    if (call->inputs.count == 1 && sized)
        return usage_error("give a picture of a map or --size, not both");
    if (call->inputs.count == 0 && !sized)
        return usage_error("give a picture of a map, or its size: --size 8x8 --start 2,6");
    return run_tasks(call, work);
}

static const flag puzzle_flags[] = {
    {.name = "size",
     .value = "COLUMNSxROWS",
     .help = "the grid, if there is no picture: up to 32x32"},
    {.name = "closed",
     .value = "C,R-C,R",
     .help = "close the road between two towns (repeatable)",
     .detail =
         "A town is COLUMN,ROW from 0,0 at the top left. This adds to a picture's closed roads.",
     .traits = FLAG_REPEATS},
    {.name = "start", .value = "C,R", .help = "the first town (default: the black one)"},
    {.name = "all-starts",
     .help = "start from every town, and give a table of counts",
     .detail = "The picture is then the table, shaded."},
    {.name = "lines", .value = "N", .help = "at most N straight lines (default: the fewest)"},
    {.name = "tour",
     .value = "N",
     .help = "draw tour N alone (default for a picture: 1)",
     .detail = "It is drawn on the map's picture, if there is one, as NAME-tour-N.png."},
    {.name = "max-tours",
     .value = "N",
     .help = "list only the first N, but count them all",
     .detail = "Without it 100000 are listed, except that the text report lists none under "
               "--all-starts and 120 on a terminal.",
     .traits = FLAG_SETTING},
    {.name = "time-limit",
     .value = "SECONDS",
     .help = "stop then, and give a lower bound (default: none)",
     .detail = "Ctrl-C does the same. The exit status is then 4.",
     .traits = FLAG_SETTING},
    {0},
};

static const flag_group puzzle_group = {"The puzzle", puzzle_flags};

const verb pilgrimage_verb = {
    .name = "pilgrimage",
    .operands = "[MAP]",
    .summary = "visit every town of a grid once, in few straight lines",
    .description = "Counts, lists and draws the tours that visit every town of a grid once, along "
                   "its roads, in at most so many straight lines. The grid, its closed roads and "
                   "the start come from flags, or from a picture of a map whose start is black.",
    .output_word = "tours",
    .examples =
        {
            {"pilgrimage map.png", "read the puzzle from its picture"},
            {"pilgrimage --size 8x8 --closed 3,7-4,7 --start 2,6 --lines 15", "the Pardoner's"},
            {"pilgrimage --size 6x6 --all-starts", "a table of starts"},
        },
    .groups = {&puzzle_group, &output_flags, &print_flags, &input_flags, &general_flags},
    .input_optional = true,
    .run = run,
};
