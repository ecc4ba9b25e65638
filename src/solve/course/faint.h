/* Doubts about the faint lines that a route crosses: see maze/faint.h. */
#ifndef MIZ_SOLVE_COURSE_FAINT_H
#define MIZ_SOLVE_COURSE_FAINT_H

#include "base/remarks.h"
#include "solve/solved.h"

/* Add a doubt for each such line that the route crosses, if there is a way round it. */
bool miz_doubt_faint_hedges(miz_job *job, const miz_solved *solved, miz_doubts *doubts);

/* The same for the narrowest line through a place on the maze's grid, however it looks. */
bool miz_doubt_opening(miz_job *job, const miz_solved *solved, miz_point at, miz_doubts *doubts);

#endif
