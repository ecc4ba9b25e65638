/* Pictures that leave a second reader nothing to add. */
#ifndef MIZ_SOLVE_PAGE_CLEAN_H
#define MIZ_SOLVE_PAGE_CLEAN_H

#include "solve/solved.h"

/* Whether it is of two flat greys, but for their edges. Such a picture is likely to be one. */
bool miz_is_clean(const miz_image *image);

/* Whether the rules' answer rests on no choice of theirs: it joins two doorways or two given ends,
 * with nothing mended, filled in or dropped. In a perfect maze, that leaves no gate in doubt. */
bool miz_chose_nothing(const miz_solved *rules);

/* Whether the rules are sure of a maze whose alleys all hang together, with no loop. Read without
 * its bridges, a weave maze falls apart. */
bool miz_is_perfect(miz_job *job, const miz_solved *rules, bool *perfect);

#endif
