/* The edges of the hedges, as loops of points in cells of the grids, with hedge to their right. */
#ifndef MIZ_MAZE_CONTOURS_H
#define MIZ_MAZE_CONTOURS_H

#include "maze/grids.h"

typedef bool miz_contour_fn(miz_job *job, void *context, const miz_points *loop);

/* Of a one-pixel bitmap, a loop has the corners of its pixels. Of any other, it has a point for
 * each side of a cell, placed within it by the tone. */
bool miz_each_contour(miz_job *job, const miz_grids *grids, miz_contour_fn *take, void *context);

#endif
