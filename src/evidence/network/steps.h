/* Steps that follow one another, each of rows that do not depend on one another, shared among one
 * set of threads. To start threads for each step would take longer than most steps do. */
#ifndef MIZ_EVIDENCE_NETWORK_STEPS_H
#define MIZ_EVIDENCE_NETWORK_STEPS_H

#include "base/geometry.h"

typedef void miz_row_fn(const void *context, int link, int row);

typedef struct miz_step {
    miz_row_fn *run;
    int link;    /* which layer, for `run` to look up */
    miz_box box; /* not empty */
    int cost;    /* of a cell, in multiplications */
} miz_step;

/* Progress is reported as going from `from` to `to`. */
bool miz_run_steps(miz_job *job, const miz_step *steps, int count, const void *context, double from,
                   double to);

#endif
