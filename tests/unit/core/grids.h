/* Random grids, for holding the word-wide code against plain loops over cells. */
#ifndef TESTS_CORE_GRIDS_H
#define TESTS_CORE_GRIDS_H

#include "image/plane.h"
#include "support.h"

/* It is expected never to fail. */
extern miz_job job;

/* NOLINTBEGIN(bugprone-macro-parentheses): x and y are names to declare */
#define EACH_CELL(grid, x, y)                   \
    for (int y = 0; (y) < (grid).height; (y)++) \
        for (int x = 0; (x) < (grid).width; (x)++)
/* NOLINTEND(bugprone-macro-parentheses) */

miz_bits blank_bits(int width, int height);

/* Noise or overlapping boxes. Half of the widths are at or beside the end of a word. */
miz_bits random_bits(uint64_t *seed);
miz_bits random_bits_of_size(uint64_t *seed, int width, int height);

/* It may reach past the edges. */
miz_box random_box(uint64_t *seed, const miz_bits *bits);
miz_cell random_cell(uint64_t *seed, const miz_bits *bits);

/* Compares whole words, and so the spare bits too. */
void assert_same_bits(const miz_bits *bits, const miz_bits *wanted);

#endif
