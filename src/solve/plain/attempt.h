/* One whole reading of a picture, from its ground and hedges to its route, checks and doubts. */
#ifndef MIZ_SOLVE_PLAIN_ATTEMPT_H
#define MIZ_SOLVE_PLAIN_ATTEMPT_H

#include "solve/plain/checks/checks.h"

typedef struct miz_plain_attempt {
    miz_working_grid working_grid;
    miz_plain_reading reading;
    miz_enclosure enclosure;
    miz_plain_ends ends;
    miz_route route; /* through the enclosure's path */

    /* --raw and --strict draw the route of another reading. Unused if its hedge has no words. */
    miz_plain_trial shown;
    miz_plain_recipe shown_recipe;

    miz_check sealed, strict, width;
    miz_doubts doubts;
    miz_remarks notes;
} miz_plain_attempt;

/* A new attempt, read as far as its doorways. Its parts point at each other, so it may not move. */
miz_plain_attempt *miz_attempt_read(miz_job *job, const miz_overview *overview, miz_ground ground,
                                    const miz_settings *settings);
void miz_plain_attempt_free(miz_plain_attempt *attempt);

/* Find its ends and its route; `lead` may be NULL. And forget those, with the checks. */
bool miz_attempt_route(miz_job *job, miz_plain_attempt *attempt, const miz_settings *settings,
                       const miz_lead *lead);
void miz_attempt_unroute(miz_plain_attempt *attempt);

/* Run the checks that the settings ask for, and add a doubt for each that fails. */
bool miz_attempt_check(miz_job *job, miz_plain_attempt *attempt, const miz_settings *settings);

/* Add the doubts about the ends of an attempt that has a route; and about the drawing, unless a
 * lead chose them. */
bool miz_attempt_doubt(miz_job *job, miz_plain_attempt *attempt, bool led);

static inline const miz_route *miz_shown_route(const miz_plain_attempt *attempt)
{
    return attempt->shown.hedge.words ? &attempt->shown.route : &attempt->route;
}

static inline const miz_bits *miz_shown_path(const miz_plain_attempt *attempt)
{
    return attempt->shown.hedge.words ? &attempt->shown.path : &attempt->enclosure.path;
}

static inline const miz_bits *miz_shown_hedge(const miz_plain_attempt *attempt)
{
    return attempt->shown.hedge.words ? &attempt->shown.hedge : &attempt->reading.hedge;
}

#endif
