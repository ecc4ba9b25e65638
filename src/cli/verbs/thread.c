/* mizmaze thread */
#include "base/geometry.h"
#include "cli/verbs/ends.h"
#include "cli/verbs/way.h"

#include <string.h>

static const struct {
    const char *name, *words;
} methods[] = {
    [MIZ_LEFT_HAND] = {"left", "left hand on the hedge"},
    [MIZ_RIGHT_HAND] = {"right", "right hand on the hedge"},
    [MIZ_TREMAUX] = {"tremaux", "Tremaux's rules"},
    [MIZ_SHADE] = {"shade", "shading the blind alleys"},
};

static miz_method method_of(const invocation *call)
{
    const char *name = flag_value(call, "method");
    for (size_t i = 0; name && i < MIZ_COUNT(methods); i++)
        if (strcmp(name, methods[i].name) == 0)
            return (miz_method)i;
    return MIZ_TREMAUX;
}

static void report_outcome(task *t, const miz_walk *walk)
{
    miz_cell last = {0};
    if (walk->came_out_elsewhere)
        last = miz_cell_of(walk->points[walk->point_count - 1]);
    if (walk->reached_goal)
        report_row(t, "walk", GOOD, "reaches the goal");
    else if (walk->method == MIZ_SHADE)
        report_row(t, "walk", BAD, "no way to the goal is left");
    else if (walk->came_out_elsewhere)
        report_row(t, "walk", BAD, "comes out at %d,%d without reaching the goal", last.x, last.y);
    else
        report_row(t, "walk", BAD, "comes back to the start without reaching the goal");
    if (walk->point_count > 0)
        report_row(t, "length", BOLD, "%s", length_phrase(t, walk->length).text);
    report_row(t, "islands", PLAIN, "%zu%s", walk->islands,
               walk->islands_to_blame
                   ? ", and they are why it fails: the hedge at hand never borders the goal"
                   : "");
    if (walk->method == MIZ_SHADE)
        report_row(t, "shaded", PLAIN, "%zu blind %s", walk->blind_alleys,
                   walk->blind_alleys == 1 ? "alley" : "alleys");
}

static void json_walk(task *t, const miz_walk *walk)
{
    json_bool(&t->json, "reached_goal", walk->reached_goal);
    json_integer(&t->json, "islands", (long long)walk->islands);
    json_bool(&t->json, "islands_to_blame", walk->islands_to_blame);
    json_points(&t->json, "walk", walk->points, walk->point_count);
    json_length(t, "length", walk->point_count > 0 ? walk->length : -1);
    if (walk->method == MIZ_SHADE)
        json_integer(&t->json, "blind_alleys", (long long)walk->blind_alleys);
}

static exit_status finish_without_walk(task *t)
{
    json_bool(&t->json, "reached_goal", false);
    json_null(&t->json, "islands");
    json_points(&t->json, "walk", NULL, 0);
    json_null(&t->json, "length");
    return finish_without_ends(t);
}

static exit_status thread_one(task *t)
{
    if (!task_solve(t))
        return EXIT_ERROR;
    miz_method method = method_of(t->call);
    json_string(&t->json, "method", methods[method].name);
    if (!report_both_ends(t))
        return finish_without_walk(t);
    report_row(t, "method", PLAIN, "%s", methods[method].words);
    task_stage(t, "thread");
    miz_walk *walk = miz_thread(t->solution, method, t->settings, &t->error);
    if (!walk)
        return EXIT_ERROR;
    report_outcome(t, walk);
    json_walk(t, walk);
    bool ok = report_directions(t, walk) && task_save_way(t, walk);
    report_doubts(t);
    exit_status status = walk->point_count > 0 ? EXIT_SOLVED : EXIT_NO_ROUTE;
    miz_walk_free(walk);
    return ok ? status : EXIT_ERROR;
}

static exit_status run(const invocation *call)
{
    return run_tasks(call, thread_one);
}

static const flag flags[] = {
    {.name = "method",
     .value = "left|right|tremaux|shade",
     .help = "how to thread it (default: tremaux)",
     .detail = "left and right keep that hand on the hedge, until the goal or a way out. tremaux "
               "marks the passages and walks none more than twice. shade shades every blind alley "
               "back to its fork."},
    {.name = "seed",
     .value = "N",
     .help = "vary the choices of tremaux (default: 0)",
     .traits = FLAG_SETTING},
    {0},
};

static const flag_group method_flags = {"Threading", flags};

const verb thread_verb = {
    .name = "thread",
    .operands = "IMAGE...",
    .summary = "walk the maze by one of Dudeney's methods",
    .description = "Walks the maze as someone inside it would, and draws the walk: a passage "
                   "walked twice shows two lines. Islands, the hedges detached from the outer one, "
                   "are counted and tinted. The exit status is 0 wherever the walk leads.",
    .output_word = "thread",
    .examples =
        {
            {"thread plan.png --method left", "keep a hand on the hedge"},
            {"thread plan.png --seed 7 --animate", "watch Tremaux's method"},
            {"thread plan.png --method shade", "shade the blind alleys"},
        },
    .groups = {&method_flags, &way_flags, MAZE_FLAG_GROUPS},
    .run = run,
};
