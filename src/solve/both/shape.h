/* A second opinion on the network's ends, for pictures that a threshold cannot read. */
#ifndef MIZ_SOLVE_BOTH_SHAPE_H
#define MIZ_SOLVE_BOTH_SHAPE_H

#include "solve/solved.h"

/* The rules are given the network's hedges, drawn clean, and nothing else. Whether they are then
 * sure of the same ends. */
bool miz_has_ends_by_shape(miz_job *job, const miz_solved *evidence, bool *same);

#endif
