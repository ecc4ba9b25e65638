#include "web/exports.h"

#include "mizmaze_export.h"

#include <string.h>

static export_file export_cells(const char *format, const miz_solution *solution,
                                const miz_settings *settings, miz_error *error)
{
    miz_walls *walls = miz_find_walls(solution, settings, error);
    if (!walls)
        return (export_file){0};
    export_file file = {miz_walls_encode(walls, format, error), walls->doubt_count};
    miz_walls_free(walls);
    return file;
}

static export_file export_graph(const char *format, const miz_image *image,
                                const miz_settings *settings, miz_error *error)
{
    miz_maze *maze = miz_maze_read(image, settings, error);
    miz_maze_graph *graph = maze ? miz_maze_trace(maze, settings, error) : NULL;
    miz_bytes *bytes = graph ? miz_maze_graph_encode(graph, format, error) : NULL;
    miz_maze_graph_free(graph);
    miz_maze_free(maze);
    return (export_file){.bytes = bytes};
}

static export_file export_outline(const char *format, const miz_solution *solution,
                                  const miz_settings *settings, miz_error *error)
{
    miz_outline *outline = miz_trace_hedges(solution, settings, error);
    miz_bytes *bytes = outline ? miz_outline_encode(outline, format, error) : NULL;
    miz_outline_free(outline);
    return (export_file){.bytes = bytes};
}

export_file export_as(const char *kind, const char *format, const miz_image *image,
                      const miz_settings *settings, const miz_solution *solution, miz_error *error)
{
    if (strcmp(kind, "cells") == 0)
        return export_cells(format, solution, settings, error);
    if (strcmp(kind, "graph") == 0)
        return export_graph(format, image, settings, error);
    return export_outline(format, solution, settings, error);
}
