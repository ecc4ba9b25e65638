/* A way from a doorway to one blind alley among many, as when the exit is walled up. */
#ifndef MIZ_SOLVE_COURSE_BLIND_H
#define MIZ_SOLVE_COURSE_BLIND_H

#include "base/remarks.h"
#include "solve/solved.h"

/* Add a doubt unless something sets the goal apart: room, a chamber that the network sees, or the
 * want of other blind alleys. */
bool miz_doubt_blind_goal(miz_job *job, const miz_solved *solved, miz_doubts *doubts);

#endif
