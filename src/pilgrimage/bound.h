/* A bound on the lines that a pilgrim still needs. */
#ifndef MIZ_PILGRIMAGE_BOUND_H
#define MIZ_PILGRIMAGE_BOUND_H

#include "pilgrimage/prospect.h"

/* False only if no tour can be finished in so many lines. Each axis gives a different bound. */
bool miz_lines_may_do(const miz_prospect *seen, int lines_left);

#endif
