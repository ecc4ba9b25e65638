/* Which ground is walked and how the hedges are read: the usual way first, then others only if it
 * does not convince. */
#include "solve/rules/choice/attempt.h"

#define PLAINLY_A_MAZE 4.0 /* winding: no walk between the turns of a drawn line winds so much */
#define MOST_OF_IT 0.8     /* of the drawing, explained */
#define LITTLE_OF_IT 0.15  /* of the ground, along the route */
#define NEARLY_AS_GOOD 0.8 /* of the best standing */
#define DOUBT_COST 0.5     /* of the merit, for any doubt */
#define RARITY_COST 0.85   /* of the merit: a rarer reading must be clearly better */

#define CRUMB 0.002 /* of the ground */
#define GRAIN 3.0   /* pixels */

typedef struct {
    miz_footing footing;
    miz_style style;
} candidate;

static const candidate candidates[] = {
    {MIZ_ON_PAPER, MIZ_ORDINARY}, {MIZ_ON_LINE, MIZ_ORDINARY}, {MIZ_ON_INK, MIZ_ORDINARY},
    {MIZ_ON_PAPER, MIZ_GENTLE},   {MIZ_ON_PAPER, MIZ_WALLED},
};

typedef struct {
    const miz_overview *overview;
    const miz_settings *settings;
    miz_rule_attempt *best;
    bool may_help[MIZ_COUNT(candidates)]; /* with what was wrong in the ordinary reading */
    bool labyrinth[2]; /* a contender found one path that fills the light ground, or the dark */
    double sure_standing[2]; /* the best, on light ground and on dark */
} choice;

static bool is_allowed(const choice *so_far, candidate tried)
{
    const miz_overview *overview = so_far->overview;
    miz_ground path = so_far->settings->path;
    if (path != MIZ_GROUND_FIND &&
        miz_is_dark_path(overview, tried.footing) != (path == MIZ_GROUND_DARK))
        return false;
    if (overview->one_pixel)
        return (tried.style == MIZ_ORDINARY || tried.style == MIZ_WALLED) &&
               tried.footing != MIZ_ON_LINE;
    /* A line that is one with a light margin would lead round the outside. */
    if (overview->dark_paper && overview->inked_margin)
        return tried.footing != MIZ_ON_LINE;
    /* Dark strokes far thinner than the paper between them are a line, and not alleys. */
    return tried.footing != MIZ_ON_INK ||
           overview->stroke > (overview->dark_paper ? 0.2 : 0.5) * overview->space;
}

static bool is_sure(const miz_rule_attempt *attempt)
{
    return miz_shown_route(attempt)->chain.count > 0 && attempt->doubts.codes.count == 0;
}

static bool runs_off_the_edge(const miz_rule_attempt *attempt)
{
    size_t count = 0;
    miz_box inner =
        miz_box_grown(attempt->working_grid.picture, -(int)(2 * attempt->enclosure.alley));
    for (size_t i = 0; i < attempt->enclosure.doors.count; i++)
        count += !miz_box_holds(inner, attempt->enclosure.doors.items[i]);
    return 2 * count >= attempt->enclosure.doors.count && attempt->enclosure.doors.count > 2;
}

/* Noise and dither fall into countless crumbs of ground, however they are read. */
static bool is_shattered(const miz_rule_attempt *attempt)
{
    return attempt->ends.starts.count > 0 && attempt->explained < CRUMB &&
           attempt->enclosure.alley * attempt->working_grid.frame.cell < GRAIN;
}

/* A route that fails a check has too little hedge in its way. No route, or one to nowhere in
 * particular, may have too much. */
static bool may_help(const miz_rule_attempt *ordinary, miz_style style)
{
    bool leaks = ordinary->sealed.outcome == MIZ_FAILED || ordinary->strict.outcome == MIZ_FAILED ||
                 ordinary->width.outcome == MIZ_FAILED;
    if (ordinary->ends.starts.count == 0 || ordinary->reading.recipe.thin_path ||
        is_shattered(ordinary))
        return false;
    if (style == MIZ_WALLED)
        return runs_off_the_edge(ordinary);
    return ordinary->route.chain.count == 0 || ordinary->ends.guess != MIZ_NO_GUESS || !leaks;
}

/* Whether no other ground could explain the drawing as well. */
static bool is_plainly_the_ground(const miz_rule_attempt *attempt)
{
    bool through =
        attempt->ends.goal_kind == MIZ_END_DOORWAY && attempt->enclosure.doors.count == 2;
    bool winds = attempt->winding >= PLAINLY_A_MAZE;
    if (attempt->reading.marks.count >= 2)
        return true;
    if (attempt->enclosure.doors.count >
        2) /* as the land between the branches of a drawn path has */
        return false;
    return attempt->explained > MOST_OF_IT ? through || winds
                                           : winds && attempt->enclosure.doors.count == 1;
}

static bool is_worth_trying(const choice *so_far, size_t index)
{
    const miz_rule_attempt *best = so_far->best;
    const miz_settings *settings = so_far->settings;
    if (!best)
        return true;
    if (candidates[index].style != MIZ_ORDINARY)
        return !is_sure(best) && !settings->raw && so_far->may_help[index];
    if (settings->path != MIZ_GROUND_FIND)
        return !is_sure(best);
    /* Ends given on one ground say that it is the path. */
    if ((settings->from.given || settings->to.given) && best->ends.starts.count > 0)
        return best->ends.on_hedges > 0 || best->working_grid.footing != MIZ_ON_PAPER;
    return !is_sure(best) || !is_plainly_the_ground(best);
}

static double standing(const miz_rule_attempt *attempt)
{
    return miz_attempt_merit(attempt) * (attempt->doubts.codes.count ? DOUBT_COST : 1) *
           (attempt->reading.recipe.style == MIZ_ORDINARY ? 1 : RARITY_COST);
}

static bool try_candidate(miz_job *job, choice *so_far, candidate tried)
{
    miz_rule_attempt *best = so_far->best;
    miz_rule_attempt *attempt =
        miz_attempt_read(job, so_far->overview, tried.footing, tried.style, so_far->settings);
    /* The checks can only lower an attempt's standing. */
    bool contends = attempt && (!best || standing(attempt) >= NEARLY_AS_GOOD * standing(best));
    bool ok = attempt && (!contends || miz_attempt_check(job, attempt, so_far->settings));
    for (size_t i = 0; ok && tried.style == MIZ_ORDINARY && i < MIZ_COUNT(candidates); i++)
        if (candidates[i].footing == tried.footing)
            so_far->may_help[i] = may_help(attempt, candidates[i].style);
    if (ok && contends) {
        bool dark = miz_is_dark_path(so_far->overview, tried.footing);
        so_far->labyrinth[dark] |= attempt->explained > MOST_OF_IT &&
                                   attempt->covered > MOST_OF_IT &&
                                   attempt->winding > PLAINLY_A_MAZE;
        double *ground = &so_far->sure_standing[dark];
        *ground = is_sure(attempt) ? fmax(*ground, standing(attempt)) : *ground;
        if (!best || standing(attempt) > standing(best)) {
            so_far->best = attempt;
            attempt = best;
        }
    }
    miz_rule_attempt_free(attempt);
    return ok;
}

static bool doubt_ground(miz_job *job, const choice *made)
{
    miz_rule_attempt *best = made->best;
    bool dark = miz_is_dark_path(made->overview, best->working_grid.footing);
    bool rivalled = made->sure_standing[!dark] > 0 &&
                    made->sure_standing[!dark] >= NEARLY_AS_GOOD * standing(best);
    bool outdone =
        made->labyrinth[!dark] && best->covered < LITTLE_OF_IT &&
        (best->working_grid.footing != MIZ_ON_PAPER || best->winding < PLAINLY_A_MAZE / 2) &&
        !miz_ends_are_given(&best->ends);
    if (best->route.chain.count == 0 || !(rivalled || outdone))
        return true;
    miz_point start = miz_rule_cell_pixel(&best->enclosure, best->route.chain.items[0]);
    const char *other = dark ? "light" : "dark";
    return MIZ_DOUBT(job, &best->doubts, "ground-guessed",
                     ((miz_option){"path", miz_format(job, "%s", other)}), &start,
                     "Walking on the %s ground explains the drawing nearly as well.", other);
}

miz_rule_attempt *miz_choose_attempt(miz_job *job, const miz_overview *overview,
                                     const miz_settings *settings)
{
    choice made = {.overview = overview, .settings = settings};
    bool ok = true;
    for (size_t i = 0; ok && i < MIZ_COUNT(candidates); i++)
        if (is_allowed(&made, candidates[i]) && is_worth_trying(&made, i))
            ok = try_candidate(job, &made, candidates[i]);
    if (ok && made.best && doubt_ground(job, &made))
        return made.best;
    miz_rule_attempt_free(made.best);
    return NULL;
}
