#include "plot.h"

static const square steps[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static square moved(square at, int direction, int count)
{
    return (square){at.x + count * steps[direction].x, at.y + count * steps[direction].y};
}

static bool is_on_board(const plot *maze, square at)
{
    return at.x >= 0 && at.y >= 0 && at.x < maze->across && at.y < maze->down;
}

bool is_in_chamber(const plot *maze, square at)
{
    return maze->has_chamber && abs(at.x - maze->across / 2) <= 2 &&
           abs(at.y - maze->down / 2) <= 2;
}

static square dig(plot *maze, square at)
{
    maze->hedge[at.y][at.x] = false;
    return at;
}

static void dig_alleys(uint64_t *seed, plot *maze)
{
    static square trail[LARGEST_BOARD * LARGEST_BOARD];
    trail[0] = dig(maze, (square){1, 1});
    for (int count = 1; count > 0;) {
        square at = trail[count - 1];
        int fresh[4];
        int choices = 0;
        for (int direction = 0; direction < 4; direction++) {
            square next = moved(at, direction, 2);
            if (is_on_board(maze, next) && maze->hedge[next.y][next.x])
                fresh[choices++] = direction;
        }
        if (choices == 0) {
            count--;
            continue;
        }
        int direction = fresh[pick(seed, 0, choices - 1)];
        dig(maze, moved(at, direction, 1));
        trail[count++] = dig(maze, moved(at, direction, 2));
    }
}

plot *carve(uint64_t *seed, int columns, int rows, bool with_chamber)
{
    plot *maze = calloc(1, sizeof *maze);
    require(maze && 2 * columns < LARGEST_BOARD && 2 * rows < LARGEST_BOARD);
    maze->across = 2 * columns + 1;
    maze->down = 2 * rows + 1;
    maze->has_chamber = with_chamber;
    maze->goal = (square){columns, rows};
    for (int y = 0; y < maze->down; y++)
        for (int x = 0; x < maze->across; x++)
            maze->hedge[y][x] = !is_in_chamber(maze, (square){x, y});
    dig_alleys(seed, maze);
    if (with_chamber)
        dig(maze, moved(maze->goal, pick(seed, 0, 3), 3));
    return maze;
}

void plot_free(plot *maze)
{
    free(maze->print.greys);
    free(maze);
}

square random_outer_hedge(uint64_t *seed, const plot *maze, side where)
{
    if (where == TOP || where == BOTTOM)
        return (square){2 * pick(seed, 1, maze->across / 2 - 2) + 1,
                        where == TOP ? 0 : maze->down - 1};
    return (square){where == LEFT ? 0 : maze->across - 1,
                    2 * pick(seed, 1, maze->down / 2 - 2) + 1};
}

square open_doorway(uint64_t *seed, plot *maze, side where)
{
    return dig(maze, random_outer_hedge(seed, maze, where));
}

/* ---- Printing ---------------------------------------------------------------------------- */

picture blank_picture(int width, int height)
{
    picture print = {width, height, malloc((size_t)width * (size_t)height)};
    require(print.greys);
    memset(print.greys, PAPER, (size_t)width * (size_t)height);
    return print;
}

void paint(picture *print, patch where, int grey)
{
    require(where.left >= 0 && where.top >= 0 && where.right <= print->width &&
            where.bottom <= print->height);
    for (int y = where.top; y < where.bottom; y++)
        for (int x = where.left; x < where.right; x++)
            print->greys[y * print->width + x] = (uint8_t)grey;
}

static int edge(const plot *maze, int index)
{
    return maze->margin + index / 2 * (maze->alley + maze->line) + index % 2 * maze->line;
}

patch patch_of(const plot *maze, square at)
{
    return (patch){edge(maze, at.x), edge(maze, at.y), edge(maze, at.x + 1), edge(maze, at.y + 1)};
}

miz_point middle_of(const plot *maze, square at)
{
    patch own = patch_of(maze, at);
    return (miz_point){(own.left + own.right - 1) / 2.0, (own.top + own.bottom - 1) / 2.0};
}

patch slit_in(const plot *maze, square hedge, int width)
{
    patch own = patch_of(maze, hedge);
    int before = (maze->alley - width) / 2;
    if (hedge.x % 2)
        return (patch){own.left + before, own.top, own.left + before + width, own.bottom};
    return (patch){own.left, own.top + before, own.right, own.top + before + width};
}

static int index_at(const plot *maze, double place)
{
    int pixel = (int)floor(place + 0.5) - maze->margin;
    int pitch = maze->alley + maze->line;
    return pixel < 0 ? -1 : 2 * (pixel / pitch) + (pixel % pitch >= maze->line);
}

bool square_at(const plot *maze, miz_point point, square *found)
{
    *found = (square){index_at(maze, point.x), index_at(maze, point.y)};
    return is_on_board(maze, *found);
}

void print_plot(plot *maze, int alley, int line, int margin)
{
    maze->alley = alley;
    maze->line = line;
    maze->margin = margin;
    free(maze->print.greys);
    maze->print = blank_picture(edge(maze, maze->across) + margin, edge(maze, maze->down) + margin);
    for (int y = 0; y < maze->down; y++)
        for (int x = 0; x < maze->across; x++)
            if (maze->hedge[y][x])
                paint(&maze->print, patch_of(maze, (square){x, y}), INK);
}

static plot *unprinted_maze(uint64_t *seed, bool with_chamber)
{
    int columns = with_chamber ? 2 * pick(seed, 5, 7) + 1 : pick(seed, 8, 14);
    int rows = with_chamber ? 2 * pick(seed, 5, 7) + 1 : pick(seed, 8, 14);
    plot *maze = carve(seed, columns, rows, with_chamber);
    maze->start = open_doorway(seed, maze, with_chamber ? (side)pick(seed, TOP, RIGHT) : TOP);
    if (!with_chamber)
        maze->goal = open_doorway(seed, maze, BOTTOM);
    return maze;
}

static plot *printed_maze(uint64_t seed, bool with_chamber)
{
    plot *maze = unprinted_maze(&seed, with_chamber);
    while (best_short_cut(maze).x == 0) {
        plot_free(maze);
        maze = unprinted_maze(&seed, with_chamber);
    }
    int alley = pick(&seed, 12, 26);
    int line = pick(&seed, 2, alley / 3);
    print_plot(maze, alley, line, pick(&seed, 0, 2) * alley);
    return maze;
}

plot *through_maze(uint64_t seed)
{
    return printed_maze(seed, false);
}

plot *centre_maze(uint64_t seed)
{
    return printed_maze(seed, true);
}

/* ---- The answers ------------------------------------------------------------------------- */

const way *way_between(const plot *maze, square from, square to)
{
    static way found;
    static square onward[LARGEST_BOARD][LARGEST_BOARD];
    bool reached[LARGEST_BOARD][LARGEST_BOARD] = {{false}};
    square *queue = found.squares;
    queue[0] = to;
    reached[to.y][to.x] = true;
    for (int done = 0, count = 1; done < count; done++) {
        for (int direction = 0; direction < 4; direction++) {
            square next = moved(queue[done], direction, 1);
            if (!is_on_board(maze, next) || maze->hedge[next.y][next.x] || reached[next.y][next.x])
                continue;
            reached[next.y][next.x] = true;
            onward[next.y][next.x] = queue[done];
            queue[count++] = next;
        }
    }
    found.count = 0;
    for (square at = from; reached[from.y][from.x]; at = onward[at.y][at.x]) {
        found.squares[found.count++] = at;
        if (at.x == to.x && at.y == to.y)
            break;
    }
    return &found;
}

enum { POSTS = 17 }; /* places tried along each gate */

/* The places on the line between two squares, and the shortest string to each. */
typedef struct {
    miz_point at[POSTS];
    double length[POSTS];
} gate;

static miz_point post_between(const plot *maze, square a, square b, double share)
{
    patch own = patch_of(maze, a);
    if (a.y == b.y)
        return (miz_point){(b.x > a.x ? own.right : own.left) - 0.5,
                           own.top + share * (own.bottom - own.top - 1)};
    return (miz_point){own.left + share * (own.right - own.left - 1),
                       (b.y > a.y ? own.bottom : own.top) - 0.5};
}

static double length_to(const gate *last, miz_point at)
{
    double least = INFINITY;
    for (int i = 0; i < POSTS; i++)
        least = fmin(least, last->length[i] + hypot(at.x - last->at[i].x, at.y - last->at[i].y));
    return least;
}

double taut_length(const plot *maze, square from, square to)
{
    const way *only = way_between(maze, from, to);
    gate last = {0};
    for (int i = 0; i < POSTS; i++)
        last.at[i] = middle_of(maze, from);
    for (int i = 1; i < only->count; i++) {
        gate next;
        for (int j = 0; j < POSTS; j++) {
            next.at[j] =
                post_between(maze, only->squares[i - 1], only->squares[i], j / (POSTS - 1.0));
            next.length[j] = length_to(&last, next.at[j]);
        }
        last = next;
    }
    return length_to(&last, middle_of(maze, to));
}

square best_short_cut(plot *maze)
{
    enum { LEAST_SAVING = 12 }; /* squares: enough that no other way round is as short */
    square best = {0, 0};
    int fewest = way_between(maze, maze->start, maze->goal)->count - LEAST_SAVING;
    for (int y = 1; y < maze->down - 1; y++) {
        for (int x = 1 + y % 2; x < maze->across - 1; x += 2) {
            if (!maze->hedge[y][x])
                continue;
            maze->hedge[y][x] = false;
            int count = way_between(maze, maze->start, maze->goal)->count;
            maze->hedge[y][x] = true;
            if (count < fewest) {
                fewest = count;
                best = (square){x, y};
            }
        }
    }
    return best;
}

square gap_on_the_way(const plot *maze)
{
    const way *only = way_between(maze, maze->start, maze->goal);
    square half = only->squares[only->count / 2];
    return half.x % 2 && half.y % 2 ? only->squares[only->count / 2 + 1] : half;
}
