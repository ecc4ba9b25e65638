/* How far to trust a route, and the reasons not to, in words. */
#ifndef MIZ_SOLVE_DOUBTS_H
#define MIZ_SOLVE_DOUBTS_H

#include "base/remarks.h"
#include "solve/attempt.h"
#include "solve/blockage.h"

#define MIZ_TRUSTED 0.7 /* the least confidence of an answer that is not doubtful */

bool miz_doubt_no_maze(miz_job *job, miz_doubts *doubts);
bool miz_doubt_no_route(miz_job *job, const miz_attempt *attempt, const miz_blockage *blockage,
                        miz_doubts *doubts);

bool miz_doubt_stray_end(miz_job *job, miz_doubts *doubts);

/* Of a route, if its ends are right. */
bool miz_doubt_route(miz_job *job, const miz_attempt *attempt, miz_doubts *doubts,
                     double *confidence);

/* Then of its ends, the first of `answers`, which lowers the confidence. `support` is the logit
 * that another witness adds for them. */
bool miz_doubt_ends(miz_job *job, const miz_answers *answers, const miz_attempt *attempt,
                    double support, miz_doubts *doubts, double *confidence);

bool miz_doubt_gate(miz_job *job, const miz_reading *reading, const miz_risk *risk,
                    miz_doubts *doubts);

/* The setting that makes a risk's gate the other thing. Its value is new, or NULL on failure. */
miz_option miz_remedy_for(miz_job *job, const miz_reading *reading, const miz_risk *risk);

#endif
