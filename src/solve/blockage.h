/* With no route: what the starts and the goal reach, and the thinnest hedge between. */
#ifndef MIZ_SOLVE_BLOCKAGE_H
#define MIZ_SOLVE_BLOCKAGE_H

#include "maze/grids.h"

typedef struct miz_blockage {
    miz_bits start_reach, goal_reach;
    bool found;
    miz_cell from, to; /* the two sides of that hedge */
} miz_blockage;

bool miz_find_blockage(miz_job *job, const miz_grids *maze, const miz_cells *starts, miz_cell goal,
                       miz_blockage *blockage);
void miz_blockage_free(miz_blockage *blockage);

#endif
