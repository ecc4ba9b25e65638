/* How the two witnesses' routes between the same ends stand to each other. */
#ifndef MIZ_SOLVE_BOTH_COMPARE_H
#define MIZ_SOLVE_BOTH_COMPARE_H

#include "solve/solution.h"

typedef struct miz_comparison {
    bool same;          /* the routes take the same alleys */
    bool as_good;       /* or are nearly of one length */
    bool cuts_short;    /* the network's is the shorter */
    bool round_outside; /* the threshold's lies mostly beyond the network's maze */
    bool skirts;        /* the network's runs round the outside of a maze that both see alike */
    bool fits;          /* the threshold sees nearly all the gates as the network does */
    miz_point fork;     /* where the routes part */
} miz_comparison;

bool miz_compare_readers(miz_job *job, const miz_solved *plain, const miz_solved *evidence,
                         miz_comparison *found);

static inline bool miz_is_routed(const miz_solved *solved)
{
    return solved->public.verdict != MIZ_NO_ROUTE;
}

#endif
