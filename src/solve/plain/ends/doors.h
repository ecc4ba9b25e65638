/* The doorways of an enclosure: the gaps in its outer hedge that are no cracks. */
#ifndef MIZ_SOLVE_PLAIN_ENDS_DOORS_H
#define MIZ_SOLVE_PLAIN_ENDS_DOORS_H

#include "solve/plain/ends/enclosure.h"

enum { MIZ_MOST_DOORS = 6 }; /* with more, the outer hedge is probably misread */

/* Fill in the path, the doors and the cracks of an enclosure that has its outline and its room. */
bool miz_find_doors(miz_job *job, const miz_bits *hedge, miz_enclosure *enclosure);

/* The outside reaches in through a very wide doorway, and leaves a threshold at each alley behind
 * it. Whether `door` is of one doorway with any of the first few `others`. */
bool miz_shares_a_doorway(const miz_enclosure *enclosure, const miz_cells *others, miz_cell door);

/* The index of the door nearest to a place; there must be one. */
size_t miz_nearest_door(const miz_enclosure *enclosure, miz_point place);

bool miz_is_near_a_door(const miz_enclosure *enclosure, miz_point place);

#endif
