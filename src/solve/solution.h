/* All that a solution by the evidence owns. */
#ifndef MIZ_SOLVE_SOLUTION_H
#define MIZ_SOLVE_SOLUTION_H

#include "solve/alternatives.h"
#include "solve/doubts.h"
#include "solve/maze.h"
#include "solve/readers.h"

typedef struct miz_whole_solution {
    miz_solved solved;     /* first. Its grids and its chain are views of the attempt's */
    miz_settings settings; /* a view of the maze's, with the ends that were asked for */
    miz_answers answers;
    miz_attempt attempt;
    miz_blockage blockage;
    miz_doubts doubts;
    miz_remarks notes;
    miz_alternatives alternatives;
    miz_points route;
    MIZ_LIST(miz_entrance) entrances;
} miz_whole_solution;

#endif
