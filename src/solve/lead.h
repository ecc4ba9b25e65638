/* The ground and the ends that the score chose, as any reading can follow them. */
#ifndef MIZ_SOLVE_LEAD_H
#define MIZ_SOLVE_LEAD_H

#include "base/geometry.h"

enum { MIZ_MOST_CANDIDATES = 20 };

/* Places are in pixels. */
typedef struct miz_lead {
    bool dark_path;
    miz_end_kind start_kind, goal_kind;
    miz_point starts[MIZ_MOST_CANDIDATES + 1];
    size_t start_count;
    miz_point goal;
} miz_lead;

/* Of two ends alike, the start is the one that a reader meets first; or the greener, by so many
 * levels of green less red. */
enum { MIZ_CLEARLY_GREENER = 60 };

static inline bool miz_reads_first(miz_cell a, miz_cell b)
{
    return a.x + 2 * a.y <= b.x + 2 * b.y;
}

#endif
