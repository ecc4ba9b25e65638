/* Necks: short gaps between two hedges, with wider ground on both sides.
 *
 * A break in a line is a neck. A narrow alley is not, because it stays narrow. */
#ifndef MIZ_SOLVE_PLAIN_READING_NECKS_H
#define MIZ_SOLVE_PLAIN_READING_NECKS_H

#include "image/plane.h"

typedef struct miz_neck {
    miz_cell a, b; /* the hedge cells that face each other */
    double gap;    /* clear cells between them */
    /* The gap, counted wider the less it looks like a break: for that is likeliest between two
     * line ends, and least likely between the sides of two lines. */
    double weighed;
} miz_neck;

typedef MIZ_LIST(miz_neck) miz_necks;

void miz_necks_free(miz_necks *necks);

static inline miz_point miz_neck_middle(const miz_neck *neck)
{
    return miz_between(miz_point_of(neck->a), miz_point_of(neck->b), 0.5);
}

/* What to look for, in cells. */
typedef struct miz_neck_search {
    const miz_bits *hedge;
    const miz_plane *room; /* between the hedges */
    double widest;         /* weighed gap */
    double alley, line;
    bool unweighed; /* take every gap at its true width */
} miz_neck_search;

/* Whether the hedge at `end` stops there and points at `across`. */
bool miz_is_line_end(const miz_bits *hedge, double line, miz_cell end, miz_point across);

/* Whether `at` lies in a neck. */
bool miz_neck_at(const miz_neck_search *search, miz_cell at, miz_neck *neck);

/* List the necks, narrowest first: all, or those whose middles are `within` a mask. One gap may be
 * listed several times. */
bool miz_find_necks(miz_job *job, const miz_neck_search *search, const miz_bits *within,
                    miz_necks *necks);

#endif
