/* All that a solution owns. */
#ifndef MIZ_SOLVE_PLAIN_SOLUTION_H
#define MIZ_SOLVE_PLAIN_SOLUTION_H

#include "solve/blockage.h"
#include "solve/plain/attempt.h"
#include "solve/readers.h"

typedef struct miz_plain_whole_solution {
    miz_solved solved;      /* first. Its grids and its chain are views of the attempt's */
    miz_settings *settings; /* a copy of those that it was made with */
    miz_overview overview;
    miz_plain_attempt *attempt;
    miz_blockage blockage;
    miz_points route, mended;
    MIZ_LIST(miz_entrance) entrances;
} miz_plain_whole_solution;

/* Append the line down the middle of the alleys that `chain` follows, in pixels. */
bool miz_route_in_pixels(miz_job *job, const miz_enclosure *enclosure, const miz_bits *path,
                         const miz_cells *chain, miz_points *line);

#endif
