/* Breadth-first search in single steps, in a few bits a cell: for bitmaps of any size. */
#ifndef MIZ_ROUTE_STEPS_H
#define MIZ_ROUTE_STEPS_H

#include "image/bits.h"

/* Append the cells of a shortest way from `start` to `goal`, or nothing if there is none.
 * The cells round the edge of `path` must be unset. */
bool miz_count_steps(miz_job *job, const miz_bits *path, miz_cell start, miz_cell goal,
                     miz_cells *chain);

#endif
