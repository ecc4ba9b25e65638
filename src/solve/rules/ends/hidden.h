/* Doorways that an arrow, a word or a mend may hide. */
#ifndef MIZ_SOLVE_RULES_ENDS_HIDDEN_H
#define MIZ_SOLVE_RULES_ENDS_HIDDEN_H

#include "solve/rules/ends/enclosure.h"

/* Whether something away from the doors may hide another: a lone lump that sticks out of the hedge
 * round `ground`, or a wide mend in that hedge. */
bool miz_may_hide_a_door(miz_job *job, const miz_enclosure *enclosure, const miz_bits *ground,
                         bool *may);

#endif
