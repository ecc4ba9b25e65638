/* Pictures that leave a second reader nothing to add. */
#ifndef MIZ_SOLVE_PAGE_CLEAN_H
#define MIZ_SOLVE_PAGE_CLEAN_H

#include "solve/solved.h"

/* Whether it is of two flat greys, but for their edges. Such a picture is likely to be one. */
bool miz_is_clean(const miz_image *image);

/* Whether the rules' answer rests on no choice of theirs: two doorways or two given ends, nothing
 * mended, filled in or dropped, no part of the maze shut off, and no loop. */
bool miz_is_plain_case(miz_job *job, const miz_solved *rules, bool *plain);

#endif
