#include "solve/attempt.h"

#include "maze/furniture.h"
#include "maze/gates.h"
#include "solve/checks.h"
#include "solve/ends/weights.h"

static bool stop_on_arrival(miz_job *job, miz_attempt *attempt)
{
    miz_trial *trial = &attempt->careful;
    miz_cell goal = attempt->ends.goal;
    if (miz_has_route(trial) &&
        !miz_find_arrival(job, &attempt->reading->grids, &trial->route.chain, &attempt->ends.goal))
        return false;
    if (miz_cells_apart(goal, attempt->ends.goal) == 0)
        return true;
    miz_route_free(&trial->route);
    return miz_find_route(job, &trial->path, false, &attempt->ends.starts, attempt->ends.goal,
                          &trial->route);
}

bool miz_attempt_begin(miz_job *job, const miz_answer *answer, miz_attempt *attempt)
{
    const miz_reading *reading = answer->reading;
    *attempt = (miz_attempt){.answer = answer, .reading = reading, .ends.goal = answer->goal.cell};
    for (size_t i = 0; i <= answer->entrance_count; i++)
        if (!MIZ_PUSH(job, &attempt->ends.starts,
                      i ? answer->entrances[i - 1] : answer->start.cell))
            return false;
    const miz_risks *risks = &attempt->risks;
    if (!miz_find_risks(job, reading, answer->start.cell, answer->goal.cell, &attempt->risks) ||
        (risks->forced.count &&
         !miz_bits_copy(job, &reading->grids.hedge, &attempt->careful.hedge)))
        return false;
    for (size_t i = 0; i < risks->forced.count; i++)
        miz_paint_gate(reading, risks->forced.items[i], true, &attempt->careful.hedge);
    return miz_run_trial(job, reading, &attempt->ends, 0, &attempt->careful) &&
           (answer->goal.kind != MIZ_END_CENTRE || stop_on_arrival(job, attempt));
}

void miz_weigh_route(const miz_attempt *attempt, double features[MIZ_ROUTE_FEATURES])
{
    const double least = 0.003; /* of a chance: what no gate shows may still be wrong */
    features[MIZ_ROUTE_IS] = 1;
    features[MIZ_ROUTE_SAFE] =
        log((attempt->risks.safe + least) / (1 - attempt->risks.safe + least));
    features[MIZ_ROUTE_UNSURE] = attempt->answer->features[MIZ_UNSURE];
    features[MIZ_ROUTE_INKED] = attempt->reading->inked;
    features[MIZ_ROUTE_LOOPS] = attempt->answer->features[MIZ_LOOPS];
}

double miz_route_chance(const miz_attempt *attempt)
{
    if (attempt->reading->grids.one_pixel)
        return 1;
    double features[MIZ_ROUTE_FEATURES];
    double logit = 0;
    miz_weigh_route(attempt, features);
    for (int i = 0; i < MIZ_ROUTE_FEATURES; i++)
        logit += miz_route_weights[i] * features[i];
    return miz_chance_of(logit);
}

static bool follow_settings(miz_job *job, const miz_settings *settings, miz_attempt *attempt)
{
    const miz_reading *reading = attempt->reading;
    miz_recipe recipe = attempt->recipe = miz_recipe_for(reading, settings);
    miz_trial *asked = &attempt->asked;
    if (!(recipe.leads
              ? miz_follow_recipe(job, reading, settings, recipe, &asked->hedge, &attempt->mended)
              : miz_list_breaks(job, reading, &attempt->mended)))
        return false;
    if (!recipe.leads && recipe.clearance < 1)
        return true;
    if ((!recipe.leads && !miz_bits_copy(job, &attempt->careful.hedge, &asked->hedge)) ||
        !miz_run_trial(job, reading, &attempt->ends, recipe.clearance, asked))
        return false;
    /* The checks look for leaks. Dust that the settings leave in may shut an alley instead. */
    const miz_route *careful = &attempt->careful.route;
    return !recipe.leads || !miz_has_route(asked) || !miz_has_route(&attempt->careful) ||
           fabs(careful->length - asked->route.length) < reading->pitch + 0.03 * careful->length ||
           miz_compare_routes(job, reading, &asked->route.chain, &careful->chain,
                              &attempt->shorter);
}

static bool run_strict(miz_job *job, const miz_settings *settings, miz_attempt *attempt)
{
    MIZ_SCOPED(miz_trial) strict = {0};
    const miz_reading *reading = attempt->reading;
    bool wanted = !(settings->skipped_checks & MIZ_CHECK_STRICT);
    if (reading->grids.one_pixel || (!wanted && !settings->strict)) { /* a bitmap has no grey */
        attempt->strict.outcome = wanted ? MIZ_PASSED : MIZ_NOT_RUN;
        return true;
    }
    if (!miz_bits_copy(job, &miz_shown(attempt)->hedge, &strict.hedge) ||
        !miz_add_faint_ink(job, reading, settings, &strict.hedge) ||
        !miz_check_strict(job, reading, &attempt->ends, miz_shown(attempt), settings->strict,
                          &strict, &attempt->strict))
        return false;
    if (!wanted)
        attempt->strict = (miz_check){0};
    if (settings->strict) {
        miz_trial ordinary = attempt->asked;
        attempt->asked = strict;
        strict = ordinary;
        attempt->recipe.threshold =
            miz_max(miz_strict_threshold(reading), attempt->recipe.threshold);
        attempt->recipe.clearance = 0;
    }
    return true;
}

bool miz_attempt_finish(miz_job *job, const miz_settings *settings, miz_attempt *attempt)
{
    const miz_reading *reading = attempt->reading;
    unsigned skipped = settings->skipped_checks;
    if (!follow_settings(job, settings, attempt) || !miz_progress(job, "checks", 0))
        return false;
    /* Faint grey narrows every gap, so the width is measured between the ordinary hedges. */
    const miz_trial *ordinary = miz_shown(attempt);
    if (!miz_has_route(ordinary))
        return true;
    if ((!(skipped & MIZ_CHECK_WIDTH) &&
         !miz_check_width(job, reading, ordinary, &attempt->width)) ||
        !run_strict(job, settings, attempt))
        return false;
    return !miz_has_route(miz_shown(attempt)) || skipped & MIZ_CHECK_SEALED ||
           miz_check_sealed(job, reading, miz_shown(attempt), &attempt->sealed);
}

void miz_attempt_free(miz_attempt *attempt)
{
    miz_ends_free(&attempt->ends);
    miz_risks_free(&attempt->risks);
    miz_trial_free(&attempt->careful);
    miz_trial_free(&attempt->asked);
    miz_points_free(&attempt->mended);
}
