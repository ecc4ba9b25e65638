/* What stands in the middle of a maze: a bench, a tree, a fountain, a figure or a word. */
#ifndef MIZ_MAZE_FURNITURE_H
#define MIZ_MAZE_FURNITURE_H

#include "maze/grids.h"

/* The box round loose ink that stands at `middle`, or all zero. */
bool miz_find_furniture(miz_job *job, const miz_grids *grids, miz_cell middle, miz_box *box);

/* One walks up to that, and not over it or round it. This is where a chain to the centre stops. */
bool miz_find_arrival(miz_job *job, const miz_grids *grids, const miz_cells *chain,
                      miz_cell *arrival);

#endif
