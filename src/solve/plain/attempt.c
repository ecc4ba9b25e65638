#include "solve/plain/attempt.h"

#include "image/morphology.h"
#include "maze/furniture.h"
#include "solve/plain/reading/strict.h"

/* Of the paper between them: strokes so much thinner are a line, and not alleys. */
#define THIN_INK 0.5
#define THIN_LIGHT 0.2

static miz_footing footing_for(const miz_overview *overview, miz_ground ground)
{
    if (ground == MIZ_GROUND_FIND || overview->dark_paper == (ground == MIZ_GROUND_DARK))
        return MIZ_ON_PAPER;
    /* A line that is one with a light margin would lead round the outside. */
    if (overview->one_pixel || (overview->dark_paper && overview->inked_margin))
        return MIZ_ON_INK;
    return overview->stroke > (overview->dark_paper ? THIN_LIGHT : THIN_INK) * overview->space
               ? MIZ_ON_INK
               : MIZ_ON_LINE;
}

static bool read_ground(miz_job *job, const miz_overview *overview, miz_ground ground,
                        const miz_settings *settings, miz_plain_attempt *attempt)
{
    /* Under --raw the true doorways are still needed, to tell them from its leaks. */
    miz_settings careful = *settings;
    if (settings->raw)
        careful.threshold = careful.mend = careful.speck = careful.clearance = (miz_number){0};
    if (!miz_progress(job, "hedges", 0) ||
        !miz_working_grid_make(job, overview, footing_for(overview, ground), settings,
                               &attempt->working_grid))
        return false;
    if (attempt->working_grid.alley <= 0 || attempt->working_grid.line <= 0)
        return true;
    return miz_read_hedges(job, &attempt->working_grid,
                           miz_plain_recipe_for(&attempt->working_grid, false, &careful), settings,
                           &attempt->reading) &&
           miz_progress(job, "ends", 0) &&
           miz_enclosure_make(job, &attempt->working_grid, &attempt->reading, &attempt->enclosure);
}

miz_plain_attempt *miz_attempt_read(miz_job *job, const miz_overview *overview, miz_ground ground,
                                    const miz_settings *settings)
{
    miz_plain_attempt *attempt = miz_alloc(job, 1, sizeof *attempt);
    if (!attempt || read_ground(job, overview, ground, settings, attempt))
        return attempt;
    miz_plain_attempt_free(attempt);
    return NULL;
}

static bool find_route(miz_job *job, miz_plain_attempt *attempt)
{
    const miz_enclosure *enclosure = &attempt->enclosure;
    miz_route_free(&attempt->route);
    return miz_find_route(job, &enclosure->path, miz_enclosure_one_pixel(enclosure),
                          &attempt->ends.starts, attempt->ends.goal, &attempt->route);
}

static bool stop_on_arrival(miz_job *job, miz_plain_attempt *attempt)
{
    const miz_plain_reading *reading = &attempt->reading;
    miz_grids grids = {.on_line = miz_enclosure_on_line(&attempt->enclosure),
                       .alley = reading->alley,
                       .line = reading->line,
                       .ink = reading->ink};
    miz_cell *goal = &attempt->ends.goal;
    miz_cell before = *goal;
    if (attempt->ends.goal_kind != MIZ_END_CENTRE || attempt->route.chain.count == 0 ||
        miz_enclosure_one_pixel(&attempt->enclosure))
        return true;
    return miz_find_arrival(job, &grids, &attempt->route.chain, goal) &&
           ((goal->x == before.x && goal->y == before.y) || find_route(job, attempt));
}

bool miz_attempt_route(miz_job *job, miz_plain_attempt *attempt, const miz_settings *settings,
                       const miz_lead *lead)
{
    miz_enclosure *enclosure = &attempt->enclosure;
    miz_plain_ends *ends = &attempt->ends;
    attempt->shown_recipe = attempt->reading.recipe;
    if (!enclosure->path.words)
        return true;
    if (!miz_find_ends(job, enclosure, settings, lead, ends, &attempt->notes))
        return false;
    return ends->starts.count == 0 ||
           (miz_progress(job, "search", 0) && find_route(job, attempt) &&
            stop_on_arrival(job, attempt) &&
            (attempt->route.chain.count == 0 || miz_attempt_doubt(job, attempt, lead != NULL)));
}

void miz_attempt_unroute(miz_plain_attempt *attempt)
{
    miz_plain_ends_free(&attempt->ends);
    miz_route_free(&attempt->route);
    miz_plain_trial_free(&attempt->shown);
    miz_doubts_free(&attempt->doubts);
    miz_remarks_free(&attempt->notes);
    *attempt = (miz_plain_attempt){attempt->working_grid, attempt->reading,
                                   .enclosure = attempt->enclosure};
}

void miz_plain_attempt_free(miz_plain_attempt *attempt)
{
    if (!attempt)
        return;
    miz_attempt_unroute(attempt);
    miz_working_grid_free(&attempt->working_grid);
    miz_plain_reading_free(&attempt->reading);
    miz_enclosure_free(&attempt->enclosure);
    free(attempt);
}

/* Show the route through the picture's own grey, thresholded. `raw` is that reading. */
static bool show_raw(miz_job *job, miz_plain_attempt *attempt, const miz_settings *settings,
                     miz_plain_reading *raw)
{
    if (!miz_working_grid_unlevel(job, &attempt->working_grid))
        return false;
    attempt->shown_recipe = miz_plain_recipe_for(&attempt->working_grid, true, settings);
    if (!miz_read_hedges(job, &attempt->working_grid, attempt->shown_recipe, settings, raw) ||
        !miz_bits_copy(job, &raw->hedge, &attempt->shown.hedge))
        return false;
    miz_bits_move(&attempt->reading.ink, &raw->ink);
    miz_necks careful_mends = attempt->reading.mends;
    attempt->reading.mends = raw->mends;
    raw->mends = careful_mends;
    return miz_plain_run_trial(job, &attempt->enclosure, &attempt->ends,
                               attempt->shown_recipe.clearance, &attempt->shown);
}

static bool run_strict(miz_job *job, miz_plain_attempt *attempt, const miz_plain_reading *reading,
                       const miz_settings *settings)
{
    MIZ_SCOPED(miz_plain_trial) strict = {0};
    int threshold;
    if (!miz_read_strictly(job, &attempt->working_grid, reading, &attempt->enclosure.room, settings,
                           &threshold, &strict.hedge) ||
        !miz_plain_check_strict(job, &attempt->enclosure, &attempt->ends, miz_shown_hedge(attempt),
                                miz_shown_route(attempt), settings->strict, &strict,
                                &attempt->strict))
        return false;
    if (settings->skipped_checks & MIZ_CHECK_STRICT)
        attempt->strict = (miz_check){0};
    if (settings->strict) {
        miz_plain_trial ordinary = attempt->shown;
        attempt->shown = strict;
        strict = ordinary;
        attempt->shown_recipe.threshold = threshold;
        attempt->shown_recipe.clearance = 0;
    }
    return true;
}

static bool run_sealed(miz_job *job, miz_plain_attempt *attempt, const miz_settings *settings)
{
    MIZ_SCOPED(miz_bits) own = {0};
    /* A crack that --mend leaves open must fail, even if the walker is too broad for it. */
    if (settings->mend.given &&
        !miz_enclosure_path(job, &attempt->enclosure, miz_shown_hedge(attempt), 0, &own))
        return false;
    return miz_plain_check_sealed(job, &attempt->enclosure,
                                  own.words ? &own : miz_shown_path(attempt),
                                  &miz_shown_route(attempt)->chain, &attempt->sealed);
}

static bool run_width(miz_job *job, miz_plain_attempt *attempt, const miz_settings *settings)
{
    MIZ_SCOPED(miz_plane) own = {0};
    /* Faint grey narrows every gap, so the strict route is measured between the ordinary hedges. */
    if (settings->raw && !miz_enclosure_one_pixel(&attempt->enclosure) &&
        !miz_room_between(job, &attempt->shown.hedge, &own))
        return false;
    return miz_plain_check_width(job, &attempt->enclosure,
                                 settings->raw ? &attempt->shown.hedge : &attempt->reading.hedge,
                                 miz_plane_exists(&own) ? &own : &attempt->enclosure.room,
                                 &miz_shown_route(attempt)->chain, &attempt->width);
}

static bool doubt_check(miz_job *job, miz_plain_attempt *attempt, const char *name,
                        miz_check *check, const char *code)
{
    check->at = miz_point_of(miz_cell_of(check->at));
    return check->outcome != MIZ_FAILED ||
           MIZ_DOUBT(job, &attempt->doubts, code, MIZ_NO_REMEDY, &check->at,
                     "The %s check fails at %.0f,%.0f: %s.", name, check->at.x, check->at.y,
                     check->reason);
}

static bool doubt_close_call(miz_job *job, miz_plain_attempt *attempt, const miz_settings *settings)
{
    const miz_neck *mend = NULL;
    if (!settings->mend.given &&
        !miz_find_close_call(job, &attempt->enclosure, &attempt->ends, &attempt->route, &mend))
        return false;
    if (!mend)
        return true;
    miz_point at = miz_enclosure_pixel(&attempt->enclosure, miz_neck_middle(mend));
    double gap = mend->gap * attempt->working_grid.frame.cell;
    return MIZ_DOUBT(job, &attempt->doubts, "close-mend",
                     ((miz_option){"mend", miz_format(job, "%.0f", fmax(floor(0.75 * gap), 0))}),
                     &at,
                     "The gap at %.0f,%.0f was mended as a break, but if it is a way through the "
                     "route is another.",
                     at.x, at.y);
}

/* The checks look for leaks. Dust that --raw leaves in may shut an alley instead. */
static bool doubt_raw(miz_job *job, miz_plain_attempt *attempt)
{
    const miz_enclosure *enclosure = &attempt->enclosure;
    miz_plain_parting parting = {0};
    if (attempt->doubts.codes.count == 0 && attempt->strict.outcome == MIZ_PASSED &&
        !miz_plain_compare_routes(job, enclosure, &attempt->reading.hedge,
                                  &attempt->shown.route.chain, &attempt->route.chain, &parting))
        return false;
    miz_point at = miz_plain_cell_pixel(enclosure, parting.at);
    return !parting.parted || attempt->shown.route.length <= attempt->route.length ||
           MIZ_DOUBT(
               job, &attempt->doubts, "settings-differ", MIZ_NO_REMEDY, &at,
               "The careful reading finds a shorter route, which parts from this one at %.0f,%.0f.",
               at.x, at.y);
}

bool miz_attempt_check(miz_job *job, miz_plain_attempt *attempt, const miz_settings *settings)
{
    MIZ_SCOPED(miz_plain_reading) raw = {0};
    unsigned skipped = settings->skipped_checks;
    if (attempt->ends.starts.count == 0)
        return true;
    if (!miz_progress(job, "checks", 0) ||
        (settings->raw && !show_raw(job, attempt, settings, &raw)))
        return false;
    if (miz_shown_route(attempt)->chain.count == 0)
        return true;
    if ((settings->strict || !(skipped & MIZ_CHECK_STRICT)) &&
        !run_strict(job, attempt, settings->raw ? &raw : &attempt->reading, settings))
        return false;
    if (miz_shown_route(attempt)->chain.count == 0)
        return true;
    return (skipped & MIZ_CHECK_SEALED || run_sealed(job, attempt, settings)) &&
           (skipped & MIZ_CHECK_WIDTH || run_width(job, attempt, settings)) &&
           doubt_check(job, attempt, "sealed", &attempt->sealed, "not-sealed") &&
           doubt_check(job, attempt, "strict", &attempt->strict, "strict-differs") &&
           doubt_check(job, attempt, "width", &attempt->width, "narrow-gap") &&
           (attempt->route.chain.count == 0 ||
            (settings->raw ? doubt_raw(job, attempt) : doubt_close_call(job, attempt, settings)));
}
