/* mizmaze routes */
#include "base/settings.h"
#include "cli/paths.h"
#include "cli/verbs/ends.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_ENTRANCE_ROWS = 8, /* the report is a few lines; the JSON has them all */
    DOT_HEAD = 1 << 16      /* bytes in which a DOT file gets past its opening comments */
};

static void report_doubts_and_bound(task *t, const miz_routes *routes)
{
    char late[96];
    snprintf(late, sizeof late,
             "The count is a lower bound: it stopped at the --time-limit of %g seconds.",
             routes->time_limit);
    const char *why = routes->end == MIZ_COUNT_OUT_OF_TIME ? late : NULL;
    if (routes->end == MIZ_COUNT_OUT_OF_ROOM)
        why = "The count is a lower bound: an exact one would not fit in memory.";
    else if (routes->end == MIZ_COUNT_CANCELLED)
        why = "The count is a lower bound: it was interrupted.";
    if (why)
        t->own_doubt = (own_doubt){"lower-bound", why, NULL};
    report_doubts(t);
}

static void report_squeezes(task *t, const miz_routes *routes)
{
    json_points(&t->json, "squeezes", routes->squeezes, routes->squeeze_count);
    if (routes->squeeze_count == 0)
        return;
    miz_cell first = miz_cell_of(routes->squeezes[0]);
    report_note(t,
                "%zu %s far narrower than the alleys, as at %d,%d. A break in a hedge makes the "
                "count too high: close it with --hedge or a larger --mend.",
                routes->squeeze_count,
                routes->squeeze_count == 1 ? "passage has a gap" : "passages have gaps", first.x,
                first.y);
}

static void report_entrances(task *t, const miz_routes *routes)
{
    size_t count = routes->entrance_count;
    json_begin_array(&t->json, "entrances");
    for (size_t i = 0; i < count; i++) {
        const char *name = routes->entrance_names[i];
        json_begin_object(&t->json, NULL);
        json_point(&t->json, "at", t->solution->entrances[i].at);
        json_string(&t->json, "node", name);
        json_string(&t->json, "count", routes->entrance_counts[i]);
        json_end_object(&t->json);

        miz_cell pixel = miz_cell_of(t->solution->entrances[i].at);
        if (count > 1 && i < MOST_ENTRANCE_ROWS)
            report_row(t, "entrance", PLAIN, "%s at %d,%d: %s%s", name, pixel.x, pixel.y,
                       routes->exact ? "" : "at least ", routes->entrance_counts[i]);
    }
    json_end_array(&t->json);
    if (count > MOST_ENTRANCE_ROWS)
        report_row(t, "entrance", PLAIN, "and %zu more", count - MOST_ENTRANCE_ROWS);
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void report_count(task *t, const miz_routes *routes)
{
    report_row(t, "routes", routes->exact ? BOLD : WARNING, "%s%s from %s to %s, using no %s twice",
               routes->exact ? "" : "at least ", routes->count, routes->entrance_names[0],
               routes->goal_name, t->settings->no_revisit ? "junction" : "passage");
    if (t->solution)
        report_entrances(t, routes);
    report_row(t, "diagram", PLAIN, "%zu node%s, %zu passage%s", routes->nodes,
               plural(routes->nodes), routes->passages, plural(routes->passages));
    report_row(t, "maze", PLAIN, "%zu junction%s, %zu dead end%s, %zu loop%s", routes->junctions,
               plural(routes->junctions), routes->dead_ends, plural(routes->dead_ends),
               routes->loops, plural(routes->loops));

    json_string(&t->json, "count", routes->count);
    json_bool(&t->json, "exact", routes->exact);
    json_number(&t->json, "time_limit", routes->time_limit);
    json_integer(&t->json, "nodes", (long long)routes->nodes);
    json_integer(&t->json, "passages", (long long)routes->passages);
    json_integer(&t->json, "junctions", (long long)routes->junctions);
    json_integer(&t->json, "dead_ends", (long long)routes->dead_ends);
    json_integer(&t->json, "loops", (long long)routes->loops);
}

/* A maze's diagram goes beside its picture, unless --dot says where. */
static bool save_diagram(task *t, const miz_routes *routes)
{
    const char *path = flag_value(t->call, "dot");
    const char *output = flag_value(t->call, "output");
    char *beside = NULL;
    if (!path && t->solution && t->overlay_wanted && !(output && is_standard_stream(output))) {
        path = beside = task_output_path(t, "routes", "dot");
        if (!path)
            return false;
    }
    bool saved = !path || task_write_dot(t, path, routes->dot);
    json_string(&t->json, "dot", path);
    if (path && !is_standard_stream(path))
        report_row(t, "dot", PLAIN, "%s", path);
    free(beside);
    return saved;
}

/* Report, save and free the routes, which are NULL if they could not be counted. */
static exit_status finish(task *t, miz_routes *routes)
{
    if (!routes)
        return EXIT_ERROR;
    report_count(t, routes);
    bool doubtful = !routes->exact;
    if (t->solution) {
        report_squeezes(t, routes);
        doubtful |= t->solution->verdict != MIZ_SOLVED;
    }
    report_doubts_and_bound(t, routes);
    bool none = strcmp(routes->count, "0") == 0;
    bool saved = (!t->solution || !t->overlay_wanted ||
                  task_save_overlay(t, miz_draw_routes(routes, t->settings, &t->error))) &&
                 save_diagram(t, routes);
    miz_routes_free(routes);
    return !saved ? EXIT_ERROR : none ? EXIT_NO_ROUTE : doubtful ? EXIT_DOUBTFUL : EXIT_SOLVED;
}

static exit_status count_in_picture(task *t)
{
    if (!task_solve(t))
        return EXIT_ERROR;
    if (!report_both_ends(t)) {
        json_string(&t->json, "count", "0");
        json_bool(&t->json, "exact", true);
        json_integer(&t->json, "nodes", 0);
        json_integer(&t->json, "passages", 0);
        return finish_without_ends(t);
    }
    task_stage(t, "count");
    return finish(t, miz_count_routes(t->solution, t->settings, &t->error));
}

static bool is_dot(const char *path, const char *bytes, size_t size)
{
    const char *extension = extension_of(path);
    return strcasecmp(extension, ".dot") == 0 || strcasecmp(extension, ".gv") == 0 ||
           miz_is_dot(bytes, size < DOT_HEAD ? size : DOT_HEAD);
}

static exit_status count_one(task *t)
{
    const char *bytes;
    size_t size;
    if (!task_read_bytes(t, &bytes, &size))
        return EXIT_ERROR;
    if (!is_dot(t->input, bytes, size))
        return count_in_picture(t);
    if (flag_value(t->call, "output"))
        report_note(t, "A DOT graph has no plan to draw on, so -o is unused; see --dot.");
    task_stage(t, "count");
    return finish(t, miz_count_dot_routes(bytes, size, flag_value(t->call, "from"),
                                          flag_value(t->call, "to"), t->settings, &t->error));
}

static exit_status run(const invocation *call)
{
    return run_tasks(call, count_one);
}

static const flag flags[] = {
    {.name = "no-revisit",
     .help = "count only routes that pass no junction twice",
     .traits = FLAG_SETTING},
    {.name = "time-limit",
     .value = "SECONDS",
     .help = "then give a lower bound (default: 10)",
     .traits = FLAG_SETTING},
    {.name = "dot",
     .value = "FILE",
     .help = "where the diagram goes (default: NAME-routes.dot)",
     .detail = "By default it is written beside the picture, and only if there is one.",
     .traits = FLAG_ONE_INPUT},
    {0},
};

static const flag_group count_flags = {"Counting", flags};

const verb routes_verb = {
    .name = "routes",
    .operands = "IMAGE|GRAPH.dot...",
    .summary = "reduce the maze to a diagram, and count its routes",
    .description = "Drops the blind alleys, letters the junctions that are left, and counts the "
                   "routes that use no passage twice. A route ends on first reaching the goal. For "
                   "an undirected graph in Graphviz's DOT language, --from and --to name nodes.",
    .output_word = "routes",
    .examples =
        {
            {"routes plan.png", "count the routes, and draw them"},
            {"routes plan.png --no-revisit", "pass no junction twice"},
            {"routes diagram.dot --from A --to B", "count in a graph"},
        },
    .groups = {&count_flags, MAZE_FLAG_GROUPS},
    .named_ends = true,
    .run = run,
};
