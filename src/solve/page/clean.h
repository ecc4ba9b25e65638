/* Pictures that leave a second reader nothing to add. */
#ifndef MIZ_SOLVE_PAGE_CLEAN_H
#define MIZ_SOLVE_PAGE_CLEAN_H

#include "solve/solved.h"

/* Whether it is of two flat greys, but for their edges. */
bool miz_is_clean(const miz_image *image);

/* Whether the rules' answer on such a picture rests on no choice of theirs: two doorways or two
 * given ends, nothing mended or dropped, no part of the maze shut off, and no loop. */
bool miz_is_plain_case(miz_job *job, const miz_solved *rules, bool *plain);

/* Whether the rules are sure of a maze whose alleys all hang together, with no loop. Read without
 * its bridges, a weave maze falls apart. */
bool miz_is_perfect(miz_job *job, const miz_solved *rules, bool *perfect);

#endif
