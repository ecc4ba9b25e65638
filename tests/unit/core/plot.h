/* Square mazes whose answer is known by construction.
 *
 * A plot is a board of squares. Those with two odd numbers are rooms, `alley` pixels each way;
 * those between them are `line` pixels across, and are hedges or gaps. */
#ifndef TESTS_CORE_PLOT_H
#define TESTS_CORE_PLOT_H

#include "mizmaze.h"
#include "support.h"

enum { LARGEST_BOARD = 161, INK = 0, PAPER = 255 };

typedef struct {
    int x, y;
} square;

/* `right` and `bottom` are one past the last pixel. */
typedef struct {
    int left, top, right, bottom;
} patch;

typedef struct {
    int width, height;
    uint8_t *greys;
} picture;

typedef struct {
    int across, down; /* squares */
    int alley, line, margin;
    bool hedge[LARGEST_BOARD][LARGEST_BOARD];
    bool has_chamber; /* of three rooms by three, in the middle, with one way in */
    square start, goal;
    picture print;
} plot;

/* A maze with one way between any two rooms, and no doorway yet. With a chamber, the counts of
 * rooms must be odd, and the goal is its middle. */
plot *carve(uint64_t *seed, int columns, int rows, bool with_chamber);
void plot_free(plot *maze);

typedef enum { TOP, BOTTOM, LEFT, RIGHT } side;

square random_outer_hedge(uint64_t *seed, const plot *maze, side where);
square open_doorway(uint64_t *seed, plot *maze, side where);

/* Draw the board into `print`, again if need be. */
void print_plot(plot *maze, int alley, int line, int margin);

/* Printed mazes of some size and scale: with a start at the top and a goal at the bottom, or with
 * a start on any side and a chamber. Each has a short cut to be made. */
plot *through_maze(uint64_t seed);
plot *centre_maze(uint64_t seed);

picture blank_picture(int width, int height);
void paint(picture *print, patch where, int grey);

patch patch_of(const plot *maze, square at);
miz_point middle_of(const plot *maze, square at);

/* A stretch `width` pixels long, out of the middle of a hedge. */
patch slit_in(const plot *maze, square hedge, int width);

/* False if the point is off the board. */
bool square_at(const plot *maze, miz_point point, square *found);
bool is_in_chamber(const plot *maze, square at);

typedef struct {
    square squares[LARGEST_BOARD * LARGEST_BOARD];
    int count; /* 0 if there is no way */
} way;

/* A way of the fewest squares. It lasts until the next call. */
const way *way_between(const plot *maze, square from, square to);

/* The length in pixels of a string pulled taut along the only way between two squares. */
double taut_length(const plot *maze, square from, square to);

/* The inner hedge that would shorten the way from start to goal most, were it a gap;
 * 0,0 if none would by much. */
square best_short_cut(plot *maze);

/* A gap between two rooms, about half way from start to goal. */
square gap_on_the_way(const plot *maze);

#endif
