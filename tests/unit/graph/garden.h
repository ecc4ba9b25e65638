/* Mazes whose answers are known by construction, laid out as if they had been read and solved. */
#ifndef TESTS_GRAPH_GARDEN_H
#define TESTS_GRAPH_GARDEN_H

#include "solve/solved.h"
#include "unit/graph/support.h"

enum { WIDEST_LAYOUT = 32 };

/* Lines of text: # is hedge, S the start, E another entrance, and G the goal. Even rows and columns
 * are as wide as a line, and odd ones as an alley. */
typedef struct {
    int width, height;
    char rows[WIDEST_LAYOUT][WIDEST_LAYOUT];
} layout;

layout layout_of(const char *const *rows, size_t count);

/* A perfect maze, and then `islands` gaps, each of which detaches one more hedge. */
layout random_layout(uint64_t *seed, int columns, int rows, int islands);

/* A node for each letter, numbered row by row, and a passage between each two that are open. */
miz_graph graph_of_layout(const layout *plan, size_t *start, size_t *goal);

typedef struct {
    int alley, line; /* in cells */
    double turn;     /* in radians */
    bool ragged;     /* with bumps on the hedges and specks in the alleys */
} style;

extern const style one_pixel, thick_hedges, thin_hedges, scanned;

typedef struct {
    miz_solved solved;
    layout plan;
    style look;
    int size; /* of the square grid */
    miz_entrance entrances[2];
    miz_points route;
} garden;

/* Paint on solved.maze.path between these two, to add what a layout cannot hold. */
garden *garden_lay_out(layout plan, style look);
const miz_solution *garden_solve(garden *maze);
void garden_free(garden *maze);

/* Before solving: keep the path so many cells from the hedges, as a reading does. */
void garden_keep_clear(garden *maze, double clearance);

/* The middle of a letter of the layout. */
miz_point garden_place(const garden *maze, int column, int row);

#endif
