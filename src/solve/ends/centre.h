/* The centre of a maze, and what speaks for its being the goal. */
#ifndef MIZ_SOLVE_ENDS_CENTRE_H
#define MIZ_SOLVE_ENDS_CENTRE_H

#include "solve/ends/candidates.h"

/* The place that is most like a chamber, by its look, its room and its nearness to the middle. Sets
 * the list's `circling` too. False if there is none. */
bool miz_place_centre(const miz_reading *reading, miz_candidates *list, miz_point *at);

/* Of the list's last candidate, which is that place. Sets the list's `one_path` too. */
bool miz_weigh_centre(miz_job *job, const miz_reading *reading, miz_candidates *list);

#endif
