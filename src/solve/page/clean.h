/* Pictures that leave a second reader nothing to add. */
#ifndef MIZ_SOLVE_PAGE_CLEAN_H
#define MIZ_SOLVE_PAGE_CLEAN_H

#include "solve/solved.h"

/* Whether it is of two flat greys, but for their edges. Such a picture is likely to be one. */
bool miz_is_clean(const miz_image *image);

/* Whether the threshold's answer rests on no choice: it is of a one-pixel bitmap, or has two
 * doorways or two given ends, nothing mended or dropped, no part of the maze shut off, and no loop.
 */
bool miz_is_plain_case(miz_job *job, const miz_solved *solved, bool *plain);

#endif
