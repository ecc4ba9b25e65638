/* mizmaze export */
#include "cli/paths.h"
#include "cli/task/destination.h"
#include "cli/task/task.h"
#include "mizmaze_export.h"

#include <strings.h>

enum { MOST_DOUBT_ROWS = 12 }; /* the JSON has them all */

typedef struct {
    miz_bytes *bytes; /* NULL on failure */
    bool doubtful;
} product;

/* Each also reports what it made. */
typedef product export_fn(task *t, const char *format);

static void note_lost_bridges(task *t)
{
    if (t->solution->bridge_count > 0)
        report_note(t, "An alley that passes under a bridge is shut here. --as graph keeps it.");
}

static product export_grid(task *t, const char *format)
{
    note_lost_bridges(t);
    return (product){miz_grid_encode(t->solution, format, t->settings, &t->error), false};
}

static void report_wall_doubts(task *t, const miz_walls *walls)
{
    json_begin_array(&t->json, "doubts");
    for (size_t i = 0; i < walls->doubt_count; i++) {
        json_string(&t->json, NULL, walls->doubts[i].text);
        if (i < MOST_DOUBT_ROWS)
            report_row(t, "doubt", WARNING, "%s", walls->doubts[i].text);
    }
    json_end_array(&t->json);
    if (walls->doubt_count > MOST_DOUBT_ROWS)
        report_row(t, "doubt", WARNING, "and %zu more", walls->doubt_count - MOST_DOUBT_ROWS);
    json_begin_array(&t->json, "doubt_codes");
    for (size_t i = 0; i < walls->doubt_count; i++)
        json_string(&t->json, NULL, walls->doubts[i].placed ? "unsure-wall" : "unsure-extent");
    json_end_array(&t->json);
    json_begin_array(&t->json, "doubts_at");
    for (size_t i = 0; i < walls->doubt_count; i++) {
        if (walls->doubts[i].placed)
            json_point(&t->json, NULL, walls->doubts[i].at);
        else
            json_null(&t->json, NULL);
    }
    json_end_array(&t->json);
}

static product export_cells(task *t, const char *format)
{
    static const char *const sides[] = {"north", "east", "south", "west"};
    miz_walls *walls = miz_find_walls(t->solution, t->settings, &t->error);
    if (!walls)
        return (product){0};
    report_row(t, "cells", BOLD, "%d columns, %d rows", walls->columns, walls->rows);
    json_integer(&t->json, "columns", walls->columns);
    json_integer(&t->json, "rows", walls->rows);
    report_wall_doubts(t, walls);
    for (size_t side = 0; side < MIZ_COUNT(sides); side++)
        if (walls->cut_off >> side & 1)
            report_note(t, "The picture cuts off the %s wall, which is taken as shut.",
                        sides[side]);
    if (walls->dark_path != t->solution->dark_path)
        report_note(t, "The cells are those of --path %s, which solve would not choose unaided.",
                    walls->dark_path ? "dark" : "light");
    bool doubtful = walls->doubt_count > 0;
    miz_bytes *bytes = miz_walls_encode(walls, format, &t->error);
    miz_walls_free(walls);
    return (product){bytes, doubtful};
}

static product export_graph(task *t, const char *format)
{
    miz_maze_graph *graph = miz_maze_trace(t->maze, t->settings, &t->error);
    if (!graph)
        return (product){0};
    report_row(t, "graph", BOLD, "%zu nodes, %zu links", graph->node_count, graph->link_count);
    json_integer(&t->json, "nodes", (long long)graph->node_count);
    json_integer(&t->json, "links", (long long)graph->link_count);
    for (size_t i = 0; i < t->solution->doubt_count; i++)
        report_note(t, "%s", t->solution->doubts[i].text);
    miz_bytes *bytes = miz_maze_graph_encode(graph, format, &t->error);
    miz_maze_graph_free(graph);
    return (product){bytes, false};
}

static product export_outline(task *t, const char *format)
{
    miz_outline *outline = miz_trace_hedges(t->solution, t->settings, &t->error);
    if (!outline)
        return (product){0};
    report_row(t, "outline", BOLD, "%zu points in %zu %s", outline->curve_count,
               outline->loop_count, outline->loop_count == 1 ? "loop" : "loops");
    note_lost_bridges(t);
    json_integer(&t->json, "points", (long long)outline->curve_count);
    json_integer(&t->json, "loops", (long long)outline->loop_count);
    miz_bytes *bytes = miz_outline_encode(outline, format, &t->error);
    miz_outline_free(outline);
    return (product){bytes, false};
}

typedef struct {
    const char *name;
    const char *formats[2]; /* the first is the usual one */
    export_fn *make;
} export_kind;

static const export_kind kinds[] = {
    {"grid", {"png", "pbm"}, export_grid},
    {"cells", {"txt", "json"}, export_cells},
    {"graph", {"json", "dot"}, export_graph},
    {"outline", {"svg", "pdf"}, export_outline},
};

static const export_kind *kind_asked(const invocation *call)
{
    const char *name = flag_value(call, "as");
    for (size_t i = 0; name && i < MIZ_COUNT(kinds); i++)
        if (strcmp(name, kinds[i].name) == 0)
            return &kinds[i];
    return NULL;
}

/* The kind's own spelling of a format, or NULL if it has no such. */
static const char *format_named(const export_kind *kind, const char *name)
{
    for (size_t i = 0; i < MIZ_COUNT(kind->formats); i++)
        if (strcasecmp(name, kind->formats[i]) == 0)
            return kind->formats[i];
    return NULL;
}

static const char *format_asked(const invocation *call, const export_kind *kind, const char *file)
{
    if (file && *extension_of(file))
        return format_named(kind, extension_of(file) + 1);
    const char *named = flag_value(call, "format");
    return named ? format_named(kind, named) : kind->formats[0];
}

static exit_status report_nothing(task *t, const char *code)
{
    const char *advice = strcmp(code, "no-maze") == 0
                             ? "No maze was found. Try --crop round it, or give --from and --to."
                         : t->solution->bridge_count > 0
                             ? "The maze has bridges, which cells cannot show. Try --as graph."
                             : "The maze is not made of square cells. Try --as graph or --as grid.";
    report_row(t, "nothing", BAD, "%s", advice);
    json_null(&t->json, "file");
    const char *const lists[][2] = {{"doubts", advice}, {"doubt_codes", code}, {"doubts_at", NULL}};
    for (size_t i = 0; i < MIZ_COUNT(lists); i++) {
        json_begin_array(&t->json, lists[i][0]);
        json_string(&t->json, NULL, lists[i][1]);
        json_end_array(&t->json);
    }
    return EXIT_NO_ROUTE;
}

static exit_status export_one(task *t)
{
    const export_kind *kind = kind_asked(t->call);
    t->maze_wanted = kind && kind->make == export_graph;
    const char *named = task_output_is_one_file(t) ? flag_value(t->call, "output") : NULL;
    const char *format = kind ? format_asked(t->call, kind, named) : NULL;
    if (!format || !task_solve(t))
        return EXIT_ERROR;
    task_stage(t, "export");
    json_string(&t->json, "as", kind->name);
    product made = kind->make(t, format);
    miz_bytes *bytes = made.bytes;
    if (!bytes && t->error.status == MIZ_ERROR_FORMAT)
        return report_nothing(t, t->solution->goal_kind == MIZ_END_NONE ? "no-maze" : "no-cells");
    MIZ_SCOPED_MEMORY char *chosen =
        bytes && t->overlay_wanted && !named ? task_output_path(t, kind->name, format) : NULL;
    const char *path = !t->overlay_wanted ? NULL : named ? named : chosen;
    bool ok = bytes && (!t->overlay_wanted || (path && task_write_data(t, path, bytes)));
    miz_bytes_free(bytes);
    json_string(&t->json, "file", path);
    if (path && !is_standard_stream(path))
        report_row(t, "file", PLAIN, "%s", path);
    return !ok ? EXIT_ERROR : made.doubtful ? EXIT_DOUBTFUL : EXIT_SOLVED;
}

static exit_status run(const invocation *call)
{
    const export_kind *kind = kind_asked(call);
    if (!kind)
        return usage_error("export needs --as grid, cells, graph or outline");
    const char *file = flag_value(call, "output");
    const char *named = flag_value(call, "format");
    file = file && !names_folder(file, call->inputs.count > 1) ? file : NULL;
    const char *format = format_asked(call, kind, file);
    if (!format || (named && format_named(kind, named) != format))
        return usage_error("%s%s: --as %s writes .%s or .%s%s", format || !file ? "--format " : "",
                           format || !file ? named : file, kind->name, kind->formats[0],
                           kind->formats[1], format ? ", as the name after -o ends" : "");
    return run_tasks(call, export_one);
}

static const flag own_flags[] = {
    {.name = "as",
     .value = "grid|cells|graph|outline",
     .help = "what to write",
     .detail =
         "The grid is hedge in black on white, as .png or .pbm. cells is the walls of a maze of "
         "square cells, as .txt or .json. graph is the junctions and the passages, as .json "
         "or .dot. outline is the hedges as vector shapes, as .svg or .pdf. The name after "
         "-o chooses the format; without one, it is the first."},
    {.name = "output",
     .letter = 'o',
     .value = "FILE|DIR",
     .help = "where it goes (default: out/); - is standard output"},
    {.name = "format",
     .value = "png|pbm|txt|json|dot|svg|pdf",
     .help = "the format, where -o is - or a folder"},
    {.name = "json", .help = "print one line of JSON for each input"},
    {.name = "no-overlay", .help = "write no file", .traits = FLAG_RARE},
    {0},
};

static const flag_group export_flags = {"What to export", own_flags};

const verb export_verb = {
    .name = "export",
    .operands = "IMAGE...",
    .summary = "write the maze as a grid, cells, a graph or an outline",
    .description = "Reads each picture as a maze and writes it as data. It needs no ends and no "
                   "route. The status is 1 if there is no maze, or if cells are asked of a maze "
                   "that has none, and 4 if a wall of a cell is unsure.",
    .output_word = "grid",
    .examples =
        {
            {"export photo.jpg --as cells -o -", "print the walls as text"},
            {"export plan.png --as graph -o plan.dot", "for Graphviz"},
            {"export plan.png --as outline", "out/plan-outline.svg"},
        },
    .groups = {&export_flags, &end_flags, &reading_flags, &plan_flags, &input_flags,
               &general_flags},
    .writes_data = true,
    .run = run,
};
