#include "solve/attempt.h"

#include "ends/bars.h"
#include "image/morphology.h"
#include "reading/strict.h"
#include "reading/woods.h"

static bool find_route(miz_job *job, miz_attempt *attempt)
{
    const miz_site *site = &attempt->site;
    miz_ends *ends = &attempt->ends;
    if (!miz_find_route(job, &site->path, miz_site_one_pixel(site), &ends->starts, ends->goal,
                        &attempt->route))
        return false;
    miz_cell arrival = miz_arrival(site, ends, &attempt->route.chain);
    if (arrival.x == ends->goal.x && arrival.y == ends->goal.y)
        return true;
    ends->goal = arrival;
    miz_route_free(&attempt->route);
    return miz_find_route(job, &site->path, miz_site_one_pixel(site), &ends->starts, ends->goal,
                          &attempt->route);
}

static bool read_to_route(miz_job *job, const miz_survey *survey, miz_footing footing,
                          miz_style style, const miz_settings *settings, miz_attempt *attempt)
{
    /* Under --raw the true doorways are still needed, to tell them from its leaks. */
    miz_settings careful = *settings;
    if (settings->raw)
        careful.threshold = careful.mend = careful.speck = careful.clearance = (miz_number){0};
    attempt->route.length = -1;
    if (!miz_progress(job, "hedges", 0) ||
        !miz_sheet_make(job, survey, footing, settings, &attempt->sheet))
        return false;
    bool fit = attempt->sheet.alley > 0 && attempt->sheet.line > 0;
    if (fit && style == MIZ_WOODED &&
        !miz_fill_woods(job, &attempt->sheet, settings->threshold, &fit))
        return false;
    if (!fit)
        return true;
    attempt->shown_recipe = miz_recipe_for(&attempt->sheet, style, &careful);
    if (!miz_read_hedges(job, &attempt->sheet, attempt->shown_recipe, settings,
                         &attempt->reading) ||
        (style == MIZ_UNBARRED &&
         !miz_lift_bars(job, &attempt->sheet, settings, &attempt->reading)))
        return false;
    if (attempt->reading.needless)
        return true;
    if (!miz_progress(job, "ends", 0) ||
        !miz_site_make(job, &attempt->sheet, &attempt->reading, &attempt->site) ||
        !miz_find_ends(job, &attempt->site, settings, &attempt->ends, &attempt->notes))
        return false;
    if (attempt->ends.starts.count == 0)
        return true;
    return miz_progress(job, "search", 0) && find_route(job, attempt) &&
           miz_attempt_weigh(job, attempt) &&
           (attempt->route.chain.count == 0 || miz_attempt_doubt(job, attempt));
}

miz_attempt *miz_attempt_read(miz_job *job, const miz_survey *survey, miz_footing footing,
                              miz_style style, const miz_settings *settings)
{
    miz_attempt *attempt = miz_alloc(job, 1, sizeof *attempt);
    if (!attempt)
        return NULL;
    if (read_to_route(job, survey, footing, style, settings, attempt))
        return attempt;
    miz_attempt_free(attempt);
    return NULL;
}

void miz_attempt_free(miz_attempt *attempt)
{
    if (!attempt)
        return;
    miz_sheet_free(&attempt->sheet);
    miz_reading_free(&attempt->reading);
    miz_site_free(&attempt->site);
    miz_ends_free(&attempt->ends);
    miz_route_free(&attempt->route);
    miz_trial_free(&attempt->shown);
    miz_remarks_free(&attempt->doubts);
    miz_remarks_free(&attempt->notes);
    free(attempt);
}

/* Show the route through the picture's own grey, thresholded. `raw` is that reading. */
static bool show_raw(miz_job *job, miz_attempt *attempt, const miz_settings *settings,
                     miz_reading *raw)
{
    miz_sheet_unlevel(&attempt->sheet);
    attempt->shown_recipe = miz_recipe_for(&attempt->sheet, MIZ_BARE, settings);
    attempt->shown_recipe.style = miz_bare_style(attempt->reading.recipe.style);
    if (!miz_read_hedges(job, &attempt->sheet, attempt->shown_recipe, settings, raw) ||
        !miz_bits_copy(job, &raw->hedge, &attempt->shown.hedge))
        return false;
    miz_bits_move(&attempt->reading.ink, &raw->ink);
    miz_necks careful_mends = attempt->reading.mends;
    attempt->reading.mends = raw->mends;
    raw->mends = careful_mends;
    return miz_run_trial(job, &attempt->site, &attempt->ends, attempt->shown_recipe.clearance,
                         &attempt->shown);
}

static bool run_strict(miz_job *job, miz_attempt *attempt, const miz_reading *reading,
                       const miz_settings *settings)
{
    MIZ_SCOPED(miz_trial) strict = {0};
    int threshold;
    if (!miz_read_strictly(job, &attempt->sheet, reading, &attempt->site.room, settings, &threshold,
                           &strict.hedge) ||
        !miz_check_strict(job, &attempt->site, &attempt->ends, miz_shown_hedge(attempt),
                          miz_shown_route(attempt), settings->strict, &strict, &attempt->strict))
        return false;
    if (settings->skipped_checks & MIZ_CHECK_STRICT)
        attempt->strict = (miz_check){0};
    if (settings->strict) {
        miz_trial ordinary = attempt->shown;
        attempt->shown = strict;
        strict = ordinary;
        attempt->shown_recipe.threshold = threshold;
        attempt->shown_recipe.clearance = 0;
    }
    return true;
}

static bool run_sealed(miz_job *job, miz_attempt *attempt, const miz_settings *settings)
{
    MIZ_SCOPED(miz_bits) own = {0};
    /* A crack that --mend leaves open must fail, even if the walker is too broad for it. */
    if (settings->mend.given &&
        !miz_site_path(job, &attempt->site, miz_shown_hedge(attempt), 0, &own))
        return false;
    return miz_check_sealed(job, &attempt->site, own.words ? &own : miz_shown_path(attempt),
                            &miz_shown_route(attempt)->chain, &attempt->sealed);
}

static bool run_width(miz_job *job, miz_attempt *attempt, const miz_settings *settings)
{
    MIZ_SCOPED(miz_plane) own = {0};
    /* Faint grey narrows every gap, so the strict route is measured between the ordinary hedges. */
    if (settings->raw && !miz_site_one_pixel(&attempt->site) &&
        !miz_room_between(job, &attempt->shown.hedge, &own))
        return false;
    return miz_check_width(
        job, &attempt->site, settings->raw ? &attempt->shown.hedge : &attempt->reading.hedge,
        own.values ? &own : &attempt->site.room, &miz_shown_route(attempt)->chain, &attempt->width);
}

static bool doubt_check(miz_job *job, miz_attempt *attempt, const char *name, miz_check *check,
                        const char *advice)
{
    check->at = miz_point_of(miz_cell_of(check->at));
    return check->outcome != MIZ_FAILED ||
           miz_remark_add(job, &attempt->doubts, &check->at,
                          "The %s check fails at %.0f,%.0f: %s. %s", name, check->at.x, check->at.y,
                          check->reason, advice);
}

static bool doubt_close_call(miz_job *job, miz_attempt *attempt, const miz_settings *settings)
{
    const miz_neck *mend = NULL;
    if (!settings->mend.given &&
        !miz_find_close_call(job, &attempt->site, &attempt->ends, &attempt->route, &mend))
        return false;
    if (!mend)
        return true;
    miz_point at = miz_site_pixel(&attempt->site, miz_neck_middle(mend));
    double gap = mend->gap * attempt->sheet.frame.cell;
    return miz_remark_add(
        job, &attempt->doubts, &at,
        "The gap at %.0f,%.0f was mended as a break, but if it is a way through "
        "the route is another: try --mend %.0f to open it, or --mend %.0f to keep it shut.",
        at.x, at.y, fmax(floor(0.75 * gap), 0), ceil(1.1 * gap));
}

/* The checks look for leaks. Dust that --raw leaves in may shut an alley instead. */
static bool doubt_raw(miz_job *job, miz_attempt *attempt)
{
    const miz_site *site = &attempt->site;
    miz_parting parting = {0};
    if (attempt->doubts.count == 0 && attempt->strict.outcome == MIZ_PASSED &&
        !miz_compare_routes(job, site, &attempt->reading.hedge, &attempt->shown.route.chain,
                            &attempt->route.chain, &parting))
        return false;
    miz_point at = miz_cell_pixel(site, parting.at);
    return !parting.parted || attempt->shown.route.length <= attempt->route.length ||
           miz_remark_add(job, &attempt->doubts, &at,
                          "The careful reading finds a shorter route, which parts from this one at "
                          "%.0f,%.0f: try it with --no-raw.",
                          at.x, at.y);
}

bool miz_attempt_check(miz_job *job, miz_attempt *attempt, const miz_settings *settings)
{
    MIZ_SCOPED(miz_reading) raw = {0};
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
           doubt_check(job, attempt, "sealed", &attempt->sealed,
                       "Try a larger --mend, or close it with --hedge.") &&
           doubt_check(job, attempt, "strict", &attempt->strict,
                       "Look with and without --strict, then settle it with --hedge or --erase.") &&
           doubt_check(job, attempt, "width", &attempt->width,
                       "Try a larger --mend, or settle it with --hedge or --erase.") &&
           (attempt->route.chain.count == 0 ||
            (settings->raw ? doubt_raw(job, attempt) : doubt_close_call(job, attempt, settings)));
}
