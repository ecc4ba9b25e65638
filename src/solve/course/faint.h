/* A hedge so faint that no pixel of it stands out, though the line as a whole does. */
#ifndef MIZ_SOLVE_COURSE_FAINT_H
#define MIZ_SOLVE_COURSE_FAINT_H

#include "base/remarks.h"
#include "solve/solved.h"

/* Add a doubt for each such line that the route crosses, if there is a way round it. */
bool miz_doubt_faint_hedges(miz_job *job, const miz_solved *solved, miz_doubts *doubts);

/* Doubt that the route may cross the line between two pixels, unless the user has erased it. */
bool miz_doubt_line(miz_job *job, const miz_solved *solved, miz_point a, miz_point b,
                    miz_doubts *doubts);

#endif
