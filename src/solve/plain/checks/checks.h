/* The checks on a reading and its route. Places are in pixels. */
#ifndef MIZ_SOLVE_PLAIN_CHECKS_CHECKS_H
#define MIZ_SOLVE_PLAIN_CHECKS_CHECKS_H

#include "maze/route/route.h"
#include "solve/plain/ends/ends.h"

/* One reading of an enclosure's hedges, and the route through it. */
typedef struct miz_plain_trial {
    miz_bits hedge, path;
    miz_route route;
} miz_plain_trial;

/* Fill in the path and the route of a trial that has its hedge. An end that this reading covers
 * moves a little. */
bool miz_plain_run_trial(miz_job *job, const miz_enclosure *enclosure, const miz_plain_ends *ends,
                         double clearance, miz_plain_trial *trial);
void miz_plain_trial_free(miz_plain_trial *trial);

/* A new grid of the cells of a chain. */
bool miz_trace_chain(miz_job *job, const miz_bits *model, const miz_cells *chain, miz_bits *traced);

/* Whether a hedge lies between two chains, and if so where they part. */
typedef struct miz_plain_parting {
    bool parted;
    miz_cell at;
} miz_plain_parting;

bool miz_plain_compare_routes(miz_job *job, const miz_enclosure *enclosure, const miz_bits *hedge,
                              const miz_cells *chain, const miz_cells *other,
                              miz_plain_parting *parting);

/* With the true doorways barred, no part of the route can be reached from the outside. */
bool miz_plain_check_sealed(miz_job *job, const miz_enclosure *enclosure, const miz_bits *path,
                            const miz_cells *chain, miz_check *check);

/* The strict reading breaks a thin path wherever it is faint. Open in `strict` those stretches of
 * `chain` that join pieces with no firm way between them; a faint short cut stays shut. */
bool miz_rejoin_thin_path(miz_job *job, const miz_enclosure *enclosure, const miz_cells *chain,
                          miz_bits *strict);

/* The route through `hedge` is also the route through `strict->hedge`. Fills in the rest of
 * `strict` only if it must, or if `wanted`. */
bool miz_plain_check_strict(miz_job *job, const miz_enclosure *enclosure,
                            const miz_plain_ends *ends, const miz_bits *hedge,
                            const miz_route *route, bool wanted, miz_plain_trial *strict,
                            miz_check *check);

/* The route passes no gap far narrower than the alleys round it. `room` is between `hedge`. */
bool miz_plain_check_width(miz_job *job, const miz_enclosure *enclosure, const miz_bits *hedge,
                           const miz_plane *room, const miz_cells *chain, miz_check *check);

/* Find a mend that was a close call and that decides the route; `found` is NULL if there is none.
 */
bool miz_find_close_call(miz_job *job, const miz_enclosure *enclosure, const miz_plain_ends *ends,
                         const miz_route *route, const miz_neck **found);

#endif
