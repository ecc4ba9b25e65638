/* The score chooses the ends. Each witness then finds its own route between them, one of the two
 * is shown, and the other may confirm it or cast doubt on it. */
#include "solve/both/judge.h"
#include "solve/course/blind.h"
#include "solve/course/faint.h"
#include "solve/course/tiles.h"
#include "solve/page/others.h"
#include "solve/stops.h"

#define SECONDED 2.3 /* the logit that ends gain or lose by the threshold's word */

struct miz_opinions {
    miz_maze *maze; /* if it was read for this solution alone */
    miz_doubts doubts;
};

static const miz_whole_solution *whole_of(const miz_solved *evidence)
{
    return (const miz_whole_solution *)evidence;
}

static bool copy_doubts(miz_job *job, const miz_solution *from, const char *but, miz_doubts *to)
{
    for (size_t i = 0; i < from->doubt_count; i++)
        if (strcmp(from->doubt_codes[i], but) != 0 && !miz_copy_doubt(job, from, i, to))
            return false;
    return true;
}

/* A doubt that has no odds of its own still takes the confidence below what is trusted. */
static void show_doubts(miz_solved *solved)
{
    miz_solution *solution = &solved->public;
    miz_show_doubts(&solved->opinions->doubts, solution);
    if (solution->verdict == MIZ_NO_ROUTE || solution->doubt_count == 0)
        return;
    solution->verdict = MIZ_DOUBTFUL;
    solution->confidence *= solution->confidence >= MIZ_TRUSTED ? MIZ_TRUSTED : 1;
}

/* Whether, with nothing set by hand, it is the network's route that is shown, and sure. If so, it
 * is that reading which the user means to adjust. */
static bool is_the_networks(miz_job *job, const miz_solved *plain, bool *its)
{
    static const char *const by_hand[] = {"raw",   "strict",    "threshold", "mend",
                                          "speck", "clearance", NULL};
    miz_settings *usual = miz_settings_without(job, plain->settings, by_hand);
    miz_solved *solved = usual ? miz_read_plainly(job, plain->image, usual) : NULL;
    solved = solved ? miz_weigh_both(job, solved, NULL, NULL, usual) : NULL;
    miz_settings_free(usual);
    if (!solved)
        return false;
    *its = !solved->plain && solved->public.verdict == MIZ_SOLVED;
    miz_free_by_both(solved);
    return true;
}

static void show_the_other(miz_solved **shown)
{
    miz_solved *other = (*shown)->other;
    other->other = *shown;
    other->opinions = (*shown)->opinions;
    *shown = other;
}

static miz_lead lead_of(const miz_answer *answer)
{
    const miz_reading *reading = answer->reading;
    miz_lead lead = {reading->dark_path, answer->start.kind, answer->goal.kind,
                     .goal = miz_cell_pixel(reading, answer->goal.cell)};
    for (size_t i = 0; i <= answer->entrance_count; i++)
        lead.starts[lead.start_count++] =
            miz_cell_pixel(reading, i ? answer->entrances[i - 1] : answer->start.cell);
    return lead;
}

/* Changes `*shown`, the threshold's, to the network's if that is the one to show. */
static bool weigh_routes(miz_job *job, miz_solved **shown)
{
    miz_solved *plain = *shown;
    miz_solved *evidence = plain->other;
    miz_doubts *doubts = &plain->opinions->doubts;
    miz_comparison both;
    bool adjusted = false;
    miz_lead lead = lead_of(whole_of(evidence)->attempt.answer);
    if (!miz_solve_plainly(job, plain, &lead) || !miz_compare_readers(job, plain, evidence, &both))
        return false;
    if (miz_is_set_by_hand(plain->settings) &&
        !(both.same && plain->public.verdict == MIZ_SOLVED) &&
        !is_the_networks(job, plain, &adjusted))
        return false;
    if (adjusted || miz_takes_over(plain, &both)) {
        show_the_other(shown);
        return copy_doubts(job, &evidence->public, "", doubts) &&
               (adjusted || miz_judge_the_network(job, evidence, &both, doubts));
    }
    plain->public.alternatives = evidence->public.alternatives;
    plain->public.alternative_count = evidence->public.alternative_count;
    return copy_doubts(job, &plain->public, "", doubts) &&
           (!miz_is_routed(plain) || miz_judge_the_threshold(job, plain, &both, doubts));
}

/* The threshold answers alone for a maze that is too fine for the network. A one-pixel bitmap that
 * it is not sure of goes to the exact reading of the evidence, unless that can do no better. */
static bool choose_alone(miz_job *job, miz_solved **shown)
{
    miz_solved *plain = *shown;
    const miz_solved *evidence = plain->other;
    bool given = plain->settings->from.given && plain->settings->to.given;
    bool unread = evidence && (evidence->too_fine || (given && !evidence->maze.hedge.words));
    if (unread && !plain->spared && !plain->maze.one_pixel && !miz_solve_plainly(job, plain, NULL))
        return false;
    bool blocked = plain->maze.one_pixel && plain->public.entrance_count > 0 && evidence &&
                   !miz_is_routed(plain) && !miz_is_routed(evidence) && evidence->maze.hedge.words;
    if (evidence && !plain->spared && !unread && !blocked)
        show_the_other(shown);
    else if (miz_is_routed(plain))
        plain->public.confidence = miz_unconfirmed(plain);
    return copy_doubts(job, &(*shown)->public, "", &plain->opinions->doubts);
}

/* Of an answer that would else be sure. The user's thresholds say what is hedge, and the user's
 * waypoints which marks matter. */
static bool look_over(miz_job *job, const miz_solved *solved)
{
    miz_doubts *doubts = &solved->opinions->doubts;
    if (doubts->codes.count > 0 || solved->maze.one_pixel)
        return true;
    if (!miz_doubt_blind_goal(job, solved, doubts))
        return false;
    if (!miz_is_set_by_hand(solved->settings) && !solved->spared &&
        !(miz_doubt_faint_hedges(job, solved, doubts) &&
          (doubts->codes.count > 0 || miz_doubt_in_tiles(job, solved, doubts))))
        return false;
    return doubts->codes.count > 0 || solved->settings->via.count > 0 ||
           miz_doubt_stops(job, solved, doubts);
}

/* A search of the whole page knows of the other mazes better than either witness does. */
static bool mind_the_page(miz_job *job, miz_solved *solved)
{
    MIZ_SCOPED(miz_doubts) doubts = {0};
    if (!miz_is_routed(solved) || solved->maze.one_pixel)
        return true;
    if (!miz_doubt_other_mazes(job, solved, &doubts))
        return false;
    if (doubts.codes.count == 0)
        return true;
    if (!copy_doubts(job, &solved->public, "several-mazes", &doubts))
        return false;
    miz_doubts earlier = solved->opinions->doubts;
    solved->opinions->doubts = doubts;
    doubts = earlier;
    show_doubts(solved);
    return true;
}

static double support_for_ends(const miz_solved *shown, const miz_solved *evidence)
{
    const miz_solved *plain = shown->plain ? shown : shown->other;
    return (plain ? SECONDED * plain->seconds : 0) +
           (shown->plain ? miz_cost_of_blockage(whole_of(evidence)->attempt.answer) : 0);
}

static bool conclude(miz_job *job, miz_solved *shown, const miz_solved *evidence, bool scored)
{
    if (scored && miz_is_routed(shown) &&
        !miz_doubt_ends(job, &whole_of(evidence)->answers, &whole_of(evidence)->attempt,
                        support_for_ends(shown, evidence), &shown->opinions->doubts,
                        &shown->public.confidence))
        return false;
    bool again = !shown->plain && !shown->other; /* only the ends are new */
    if (!again && !look_over(job, shown))
        return false;
    show_doubts(shown);
    return again || mind_the_page(job, shown);
}

/* Set `ground` to the threshold's own, if it finds ends there and a route that passes the checks.
 */
static bool try_alone(miz_job *job, miz_solved *plain, miz_ground *ground)
{
    if (!miz_solve_plainly(job, plain, NULL))
        return false;
    if (plain->public.verdict == MIZ_SOLVED)
        *ground = plain->public.dark_path ? MIZ_GROUND_DARK : MIZ_GROUND_LIGHT;
    return true;
}

/* The network may see only part of a very fine maze. Stipple looks as fine to a threshold, but
 * gives it no route that passes the checks. */
static bool is_beyond_the_network(miz_job *job, miz_solved *plain, bool *beyond)
{
    if (!plain->maze.hedge.words || !miz_is_too_fine(plain))
        return true;
    if (!miz_solve_plainly(job, plain, NULL))
        return false;
    *beyond = plain->public.verdict == MIZ_SOLVED;
    return true;
}

static bool consult(miz_job *job, const miz_maze *maze, const miz_settings *asked,
                    miz_solved **shown)
{
    miz_solved *plain = *shown;
    if (!maze && !plain->spared) {
        maze = plain->opinions->maze = miz_read_maze(job, plain->image, plain->settings);
        if (!maze)
            return false;
    }
    miz_ground solved = MIZ_GROUND_FIND;
    if (maze && maze->reading_count > 1 && !plain->spared && !try_alone(job, plain, &solved))
        return false;
    /* Evidence that the caller has read is kept to be drawn, even where it has no say. */
    miz_solved *evidence = plain->other =
        maze ? miz_solve_by_evidence(job, maze, asked, solved) : NULL;
    if (maze && !evidence)
        return false;
    bool both = !plain->spared && evidence->maze.hedge.words && !evidence->maze.one_pixel;
    bool alone = false;
    if (both && !is_beyond_the_network(job, plain, &alone))
        return false;
    if (alone) {
        plain->public.confidence = miz_unconfirmed(plain);
        return conclude(job, plain, evidence, false);
    }
    return (both ? weigh_routes : choose_alone)(job, shown) &&
           conclude(job, *shown, evidence, both || !(*shown)->plain);
}

miz_solved *miz_weigh_both(miz_job *job, miz_solved *plain, const miz_maze *maze,
                           miz_maze *own_maze, const miz_settings *asked)
{
    miz_solved *shown = plain ? plain : miz_solve_by_evidence(job, maze, asked, MIZ_GROUND_FIND);
    struct miz_opinions *opinions = shown ? miz_alloc(job, 1, sizeof *opinions) : NULL;
    if (opinions) {
        opinions->maze = own_maze;
        shown->opinions = opinions;
        if (plain ? consult(job, maze, asked, &shown)
                  : copy_doubts(job, &shown->public, "", &opinions->doubts) &&
                        conclude(job, shown, shown, true))
            return shown;
    }
    if (shown)
        miz_free_by_both(shown);
    if (!opinions)
        miz_maze_free(own_maze);
    return NULL;
}

void miz_free_by_both(miz_solved *solved)
{
    miz_solved *pair[] = {solved, solved->other};
    struct miz_opinions *both = solved->opinions;
    for (size_t i = 0; i < MIZ_COUNT(pair) && pair[i]; i++)
        (pair[i]->plain ? miz_free_plain : miz_free_by_evidence)(pair[i]);
    if (!both)
        return;
    miz_maze_free(both->maze);
    miz_doubts_free(&both->doubts);
    free(both);
}
