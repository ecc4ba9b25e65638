/* One answer carried through: its route, the checks on it, and how far to trust it. */
#ifndef MIZ_SOLVE_ATTEMPT_H
#define MIZ_SOLVE_ATTEMPT_H

#include "maze/recipe.h"
#include "solve/ends/answers.h"
#include "solve/risks.h"

typedef struct miz_attempt {
    const miz_answer *answer;
    const miz_reading *reading;
    miz_ends ends;
    miz_risks risks;
    miz_trial careful; /* through the hedges that the gates leave */
    miz_trial asked;   /* through those that the settings ask for; no words if they are the same */
    miz_recipe recipe; /* of the trial that is shown */
    miz_points mended; /* in cells */
    miz_check sealed, strict, width;
    miz_parting shorter; /* where a careful route that is shorter leaves the one that is shown */
} miz_attempt;

/* Find the careful route. */
bool miz_attempt_begin(miz_job *job, const miz_answer *answer, miz_attempt *attempt);

/* Find the one that the settings ask for, and check it. */
bool miz_attempt_finish(miz_job *job, const miz_settings *settings, miz_attempt *attempt);
void miz_attempt_free(miz_attempt *attempt);

/* What bears on a route's being right, if its ends are. */
void miz_weigh_route(const miz_attempt *attempt, double features[MIZ_ROUTE_FEATURES]);

/* The chance that the careful route is right if its ends are; and that both are. */
double miz_route_chance(const miz_attempt *attempt);

static inline double miz_trust(const miz_attempt *attempt)
{
    return attempt->answer->chance * miz_route_chance(attempt);
}

static inline const miz_trial *miz_shown(const miz_attempt *attempt)
{
    return attempt->asked.path.words ? &attempt->asked : &attempt->careful;
}

static inline bool miz_has_route(const miz_trial *trial)
{
    return trial->route.chain.count > 0;
}

#endif
