/* Which ground is walked and how the hedges are read: the usual way first, then others only if it
 * does not convince. */
#include "solve/attempt.h"

#define PLAINLY_A_MAZE 4.0 /* winding: no walk between the turns of a drawn line winds so much */
#define NEARLY_AS_GOOD 0.8 /* of the best merit */
#define DOUBT_COST 0.5     /* of the merit, for any doubt */
#define FALLBACK_COST 0.85 /* of the merit: a rarer reading must be clearly better */

typedef struct {
    miz_footing footing;
    miz_style style;
} candidate;

static const candidate candidates[] = {
    {MIZ_ON_PAPER, MIZ_ORDINARY}, {MIZ_ON_LINE, MIZ_ORDINARY},    {MIZ_ON_INK, MIZ_ORDINARY},
    {MIZ_ON_PAPER, MIZ_FAINT},    {MIZ_ON_PAPER, MIZ_UNLETTERED}, {MIZ_ON_PAPER, MIZ_BOLD},
    {MIZ_ON_PAPER, MIZ_GENTLE},   {MIZ_ON_PAPER, MIZ_WALLED},
};

static bool is_allowed(const miz_survey *survey, const miz_settings *settings, candidate tried)
{
    bool dark = miz_is_dark_path(survey, tried.footing);
    if (settings->path != MIZ_GROUND_FIND && dark != (settings->path == MIZ_GROUND_DARK))
        return false;
    if (survey->one_pixel)
        return tried.style == MIZ_ORDINARY && tried.footing != MIZ_ON_LINE;
    /* Alleys far thinner than their hedges, and the colour of ink, are a line. */
    return tried.footing != MIZ_ON_INK ||
           survey->stroke > (survey->dark_paper ? 0.2 : 0.5) * survey->space;
}

static size_t doors_on_the_edge(const miz_attempt *attempt)
{
    size_t count = 0;
    miz_box inner = miz_box_grown(attempt->sheet.picture, -(int)(2 * attempt->site.alley));
    for (size_t i = 0; i < attempt->site.doors.count; i++) {
        miz_cell door = attempt->site.doors.items[i];
        count += !miz_box_holds(inner, door);
    }
    return count;
}

static bool is_sure(const miz_attempt *attempt)
{
    return miz_shown_route(attempt)->chain.count > 0 && attempt->doubts.count == 0;
}

/* A route that fails a check has too little hedge in its way. No route, or one to nowhere in
 * particular, may have too much. */
static bool may_help(const miz_attempt *best, candidate tried)
{
    enum { MANY_DOORS = 3 };
    bool leaks = best->sealed.outcome == MIZ_FAILED || best->strict.outcome == MIZ_FAILED ||
                 best->width.outcome == MIZ_FAILED;
    bool blocked = best->route.chain.count == 0 || best->ends.guess != MIZ_NO_GUESS || !leaks;
    if (tried.style == MIZ_FAINT)
        return !best->reading.recipe.thin_path && (leaks || best->site.doors.count > 2);
    if (tried.style == MIZ_WALLED)
        return doors_on_the_edge(best) >= MANY_DOORS;
    return blocked && !(best->reading.recipe.thin_path && best->sheet.footing == MIZ_ON_PAPER);
}

static bool is_worth_trying(const miz_attempt *best, const miz_settings *settings, candidate tried)
{

    if (!best)
        return true;
    if (tried.style != MIZ_ORDINARY)
        return !is_sure(best) && !settings->raw && may_help(best, tried);
    /* Ends given on one ground say that it is the path. */
    if (settings->path == MIZ_GROUND_FIND && (settings->from.given || settings->to.given) &&
        best->ends.starts.count > 0)
        return best->ends.on_hedges > 0 || best->sheet.footing != MIZ_ON_PAPER;
    if (!is_sure(best))
        return true;
    bool through = best->ends.goal_kind == MIZ_END_DOORWAY && best->site.doors.count == 2 &&
                   best->explained > 0.8;
    return settings->path == MIZ_GROUND_FIND && best->winding < PLAINLY_A_MAZE && !through &&
           best->reading.marks.count < 2;
}

static double standing(const miz_attempt *attempt)
{
    bool usual = attempt->style == MIZ_ORDINARY;
    return miz_attempt_merit(attempt) * (attempt->doubts.count ? DOUBT_COST : 1) *
           (usual ? 1 : FALLBACK_COST);
}

static bool doubt_ground(miz_job *job, miz_attempt *best, double other_ground)
{
    if (other_ground < NEARLY_AS_GOOD * standing(best) || best->route.chain.count == 0)
        return true;
    bool dark = miz_is_dark_path(best->sheet.survey, best->sheet.footing);
    miz_point start = miz_cell_pixel(&best->site, best->route.chain.items[0]);
    return miz_remark_add(job, &best->doubts, &start,
                          "Walking on the %s ground explains the drawing nearly as well: try "
                          "--path %s, or confirm --path %s.",
                          dark ? "light" : "dark", dark ? "light" : "dark",
                          dark ? "dark" : "light");
}

miz_attempt *miz_choose_attempt(miz_job *job, const miz_survey *survey,
                                const miz_settings *settings)
{
    miz_attempt *best = NULL;
    double by_ground[2] = {0, 0}; /* the best standing of a sure attempt on light, and on dark */
    for (size_t i = 0; i < MIZ_COUNT(candidates); i++) {
        candidate tried = candidates[i];
        if (!is_allowed(survey, settings, tried) || !is_worth_trying(best, settings, tried))
            continue;
        miz_attempt *attempt = miz_attempt_read(job, survey, tried.footing, tried.style, settings);
        /* The checks can only lower an attempt's standing. */
        bool contends = attempt && (!best || standing(attempt) >= NEARLY_AS_GOOD * standing(best));
        if (!attempt || (contends && !miz_attempt_check(job, attempt, settings))) {
            miz_attempt_free(attempt);
            miz_attempt_free(best);
            return NULL;
        }
        double *ground = &by_ground[miz_is_dark_path(survey, tried.footing)];
        *ground = is_sure(attempt) ? fmax(*ground, standing(attempt)) : *ground;
        if (!best || standing(attempt) > standing(best)) {
            miz_attempt *worse = best;
            best = attempt;
            attempt = worse;
        }
        miz_attempt_free(attempt);
    }
    if (best &&
        !doubt_ground(job, best, by_ground[!miz_is_dark_path(survey, best->sheet.footing)])) {
        miz_attempt_free(best);
        return NULL;
    }
    return best;
}
