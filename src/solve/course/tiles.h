/* The network's opinion of a route through a maze that is too fine for it to read whole. */
#ifndef MIZ_SOLVE_COURSE_TILES_H
#define MIZ_SOLVE_COURSE_TILES_H

#include "base/remarks.h"
#include "solve/solved.h"

/* Whether the network found the threshold's maze too fine, or can have seen only part of it. */
bool miz_is_too_fine(const miz_solved *solved);

/* Read the tiles that such a route passes through, one at a time, and add a doubt where a hedge
 * may cross it and there is a way round. Any other route is left alone. */
bool miz_doubt_in_tiles(miz_job *job, const miz_solved *solved, miz_doubts *doubts);

#endif
