/* The coloured marks of a drawing that may be its ends. */
#ifndef MIZ_SOLVE_PLAIN_ENDS_SIGNS_H
#define MIZ_SOLVE_PLAIN_ENDS_SIGNS_H

#include "solve/plain/ends/enclosure.h"

bool miz_is_at_a_door(const miz_enclosure *enclosure, const miz_plain_mark *mark);

/* List those of `marks` that stand in the maze or in a doorway, largest first. */
bool miz_list_inner_marks(miz_job *job, const miz_enclosure *enclosure, const miz_marks *marks,
                          miz_marks *inner);

#endif
