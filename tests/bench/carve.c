/* usage: carve COLUMNS ROWS SEED
 *
 * Carve a perfect maze by Kruskal's method, with doorways at the top left and the bottom right.
 * Writes a byte for each of its (2 COLUMNS + 1) x (2 ROWS + 1) pixels, 1 on paths, and then in
 * decimal the steps from doorway to doorway. It shares no code with the solver that it judges. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_CELLS_A_SIDE = 30000 }; /* so that a pixel's index fits in 32 bits */

typedef struct {
    size_t columns, rows, width, height;
    uint8_t *open;
} maze;

/* SplitMix64 */
static uint64_t next_random(uint64_t *state)
{
    uint64_t z = *state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

/* The pixel of each wall between two cells, in random order. Returns how many. */
static size_t shuffle_walls(const maze *m, uint32_t *walls, uint64_t seed)
{
    size_t count = 0;
    for (size_t y = 1; y + 1 < m->height; y++)
        for (size_t x = 1 + y % 2; x + 1 < m->width; x += 2) {
            size_t place = next_random(&seed) % (count + 1);
            walls[count++] = walls[place];
            walls[place] = (uint32_t)(y * m->width + x);
        }
    return count;
}

static uint32_t root_of(const maze *m, uint32_t *parents, size_t pixel)
{
    uint32_t cell = (uint32_t)(pixel / m->width / 2 * m->columns + pixel % m->width / 2);
    while (parents[cell] != cell)
        cell = parents[cell] = parents[parents[cell]];
    return cell;
}

static void carve(maze *m, const uint32_t *walls, size_t wall_count, uint32_t *parents)
{
    for (size_t cell = 0; cell < m->columns * m->rows; cell++)
        parents[cell] = (uint32_t)cell;
    for (size_t i = 0; i < wall_count; i++) {
        size_t wall = walls[i], across = wall / m->width % 2 ? 1 : m->width;
        uint32_t a = root_of(m, parents, wall - across), b = root_of(m, parents, wall + across);
        if (a == b)
            continue;
        parents[a > b ? a : b] = a > b ? b : a;
        m->open[wall - across] = m->open[wall] = m->open[wall + across] = 1;
    }
    m->open[1] = m->open[m->width * m->height - 2] = 1;
}

/* Fill the blind alley that ends at `pixel`, if one does. A doorway is never such an end, since
 * filling stops at a fork and the way between the doorways has no end inside. */
static void fill_blind_alley(maze *m, size_t pixel)
{
    uint8_t *open = m->open;
    for (size_t w = m->width; open[pixel];) {
        if (open[pixel - 1] + open[pixel + 1] + open[pixel - w] + open[pixel + w] != 1)
            return;
        open[pixel] = 0;
        pixel = open[pixel - 1]   ? pixel - 1
                : open[pixel + 1] ? pixel + 1
                : open[pixel - w] ? pixel - w
                                  : pixel + w;
    }
}

/* Leaves only the route open. */
static size_t count_steps(maze *m)
{
    for (size_t y = 1; y < m->height; y += 2)
        for (size_t x = 1; x < m->width; x += 2)
            fill_blind_alley(m, y * m->width + x);
    size_t pixels = 0;
    for (size_t pixel = 0; pixel < m->width * m->height; pixel++)
        pixels += m->open[pixel];
    return pixels - 1;
}

static bool write_maze(size_t columns, size_t rows, uint64_t seed)
{
    maze m = {columns, rows, 2 * columns + 1, 2 * rows + 1, NULL};
    m.open = calloc(m.width, m.height);
    uint32_t *walls = calloc(2 * columns * rows, sizeof *walls);
    uint32_t *parents = calloc(columns * rows, sizeof *parents);
    bool done = m.open && walls && parents;
    if (done) {
        carve(&m, walls, shuffle_walls(&m, walls, seed), parents);
        done = fwrite(m.open, m.width, m.height, stdout) == m.height &&
               printf("%zu\n", count_steps(&m)) > 0 && fflush(stdout) == 0;
    }
    free(parents);
    free(walls);
    free(m.open);
    return done;
}

int main(int argc, char **argv)
{
    size_t columns = argc == 4 ? strtoul(argv[1], NULL, 10) : 0;
    size_t rows = argc == 4 ? strtoul(argv[2], NULL, 10) : 0;
    if (columns < 2 || rows < 2 || columns > MOST_CELLS_A_SIDE || rows > MOST_CELLS_A_SIDE) {
        fprintf(stderr, "usage: carve COLUMNS ROWS SEED, with 2 to %d cells a side\n",
                MOST_CELLS_A_SIDE);
        return 2;
    }
    if (write_maze(columns, rows, strtoull(argv[3], NULL, 10)))
        return 0;
    perror("carve");
    return 1;
}
