/* How the two readers' answers stand to each other. */
#ifndef MIZ_SOLVE_BOTH_COMPARE_H
#define MIZ_SOLVE_BOTH_COMPARE_H

#include "solve/solution.h"

/* The confidence of the evidence that goes against sound rules. */
#define MIZ_OVERRULES 0.96

typedef struct miz_comparison {
    bool same;             /* the routes take the same alleys */
    bool same_ends;        /* both have a route, on one ground and between the same ends */
    bool cuts_short;       /* and the evidence's is the shorter */
    bool beside_the_point; /* the evidence's route says nothing against the rules' */
    bool round_outside;    /* the rules' route lies mostly beyond the evidence's maze */
    bool misread;          /* stones, hatching or the like have defeated the threshold */
    bool seconded;         /* the rules find the same ends among the network's hedges */
    double ends_chance;    /* that the evidence gives to the rules' ground and ends */
    double clarity; /* of the evidence's hedges, from 0 to 1; 0 if it walks on the other ground */
    miz_point fork; /* where the routes part */
} miz_comparison;

bool miz_compare_readers(miz_job *job, const miz_solved *rules, const miz_solved *evidence,
                         miz_comparison *found);

/* Whether an answer has its ends at these places, in pixels, either way round. */
bool miz_joins(const miz_answer *answer, miz_point one, miz_point other);

static inline bool miz_is_routed(const miz_solved *solved)
{
    return solved->public.verdict != MIZ_NO_ROUTE;
}

#endif
