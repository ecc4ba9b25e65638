/* The two readers miss different pictures, so each picture is put to both. The rules have the first
 * word. The evidence may confirm their answer, cast doubt on it, or give one where they have none.
 */
#include "solve/both/judge.h"
#include "solve/both/shape.h"
#include "solve/course/blind.h"
#include "solve/course/faint.h"
#include "solve/course/tiles.h"
#include "solve/page/others.h"
#include "solve/stops.h"

/* Whether the picture, with nothing set by hand, is one that the evidence alone is sure of. If so,
 * it is that reading which the user means to adjust. */
static bool is_the_evidences(miz_job *job, const miz_solved *rules, bool *theirs)
{
    static const char *const by_hand[] = {"raw",   "strict",    "threshold", "mend",
                                          "speck", "clearance", NULL};
    miz_settings *usual = miz_settings_without(job, rules->settings, by_hand);
    if (!usual)
        return false;
    miz_second second = {0};
    miz_solved *solved = miz_weigh_both(job, miz_solve_by_rules(job, rules->image, usual), &second);
    miz_second_free(&second);
    miz_settings_free(usual);
    if (!solved)
        return false;
    *theirs = !solved->by_rules && solved->public.verdict == MIZ_SOLVED;
    miz_free_by_both(solved);
    return true;
}

/* Where the rules' own answer will not do, their sense of the ends may still back the network's. */
static bool seek_seconder(miz_job *job, const miz_solved *rules, miz_comparison *both)
{
    if (rules->public.verdict == MIZ_SOLVED && !both->misread)
        return true;
    both->seconded = both->same && miz_has_own_ends(rules);
    return (both->seconded || miz_has_ends_by_shape(job, rules->other, &both->seconded)) &&
           (!both->seconded || miz_second_the_ends(job, (miz_whole_solution *)rules->other));
}

/* Changes `*shown` to the other solution if that is the one to show. */
static bool weigh(miz_job *job, miz_solved **shown)
{
    miz_solved *rules = *shown;
    miz_solved *evidence = rules->other;
    miz_comparison both;
    if (!miz_compare_readers(job, rules, evidence, &both))
        return false;
    if (!seek_seconder(job, rules, &both))
        return false;
    bool theirs = false;
    if (miz_is_set_by_hand(rules->settings) && !both.same && evidence->maze.hedge.words &&
        !is_the_evidences(job, rules, &theirs))
        return false;
    if (!theirs && !miz_takes_over(rules, &both))
        return miz_judge_the_rules(job, rules, &both);
    evidence->other = rules;
    evidence->opinions = rules->opinions;
    *shown = evidence;
    return theirs || miz_judge_the_evidence(job, evidence, &both);
}

/* Of an answer that would else be sure. The user's thresholds say what is hedge, and the user's
 * waypoints which marks matter. */
static bool look_over(miz_job *job, miz_solved *solved)
{
    miz_doubts *doubts = &solved->opinions->doubts;
    if (solved->public.verdict != MIZ_SOLVED)
        return true;
    if (!miz_doubt_blind_goal(job, solved, doubts))
        return false;
    if (!miz_is_set_by_hand(solved->settings) && !solved->spared &&
        !(miz_doubt_faint_hedges(job, solved, doubts) &&
          (doubts->codes.count > 0 || miz_doubt_in_tiles(job, solved, doubts))))
        return false;
    if (doubts->codes.count == 0 && solved->settings->via.count == 0 &&
        !miz_doubt_stops(job, solved, doubts))
        return false;
    if (doubts->codes.count > 0)
        miz_make_doubtful(solved);
    return true;
}

/* A search of the whole page knows of the other mazes better than either reader does. */
static bool mind_the_page(miz_job *job, miz_solved *solved)
{
    MIZ_SCOPED(miz_doubts) doubts = {0};
    miz_solution *solution = &solved->public;
    if (solution->verdict == MIZ_NO_ROUTE)
        return true;
    if (!miz_doubt_other_mazes(job, solved, &doubts))
        return false;
    if (doubts.codes.count == 0)
        return true;
    for (size_t i = 0; i < solution->doubt_count; i++)
        if (strcmp(solution->doubt_codes[i], "several-mazes") != 0 &&
            !miz_copy_doubt(job, solution, i, &doubts))
            return false;
    miz_doubts earlier = solved->opinions->doubts;
    solved->opinions->doubts = doubts;
    doubts = earlier;
    if (solution->verdict == MIZ_SOLVED)
        miz_make_doubtful(solved);
    miz_show_doubts(&solved->opinions->doubts, solution);
    return true;
}

/* Takes what `second` holds, if it is needed, and leaves it empty. */
static bool consult(miz_job *job, miz_second *second, miz_solved **shown)
{
    miz_solved *rules = *shown;
    if (rules->maze.one_pixel && rules->public.verdict == MIZ_SOLVED) {
        rules->public.confidence = 1;
        return true;
    }
    rules->opinions = miz_alloc(job, 1, sizeof *rules->opinions);
    if (!rules->opinions)
        return false;
    /* Evidence that the caller has read is kept to be drawn, even where it has no say. */
    if (!rules->spared || second->maze != second->own_maze) {
        if (!second->solved && !miz_read_second(job, rules->image, rules->settings, second))
            return false;
        rules->opinions->maze = second->own_maze;
        rules->other = second->solved;
        *second = (miz_second){0};
    }
    if (rules->spared)
        rules->public.confidence = miz_confirmed();
    return (rules->spared || weigh(job, shown)) && look_over(job, *shown) &&
           mind_the_page(job, *shown);
}

bool miz_read_second(miz_job *job, const miz_image *image, const miz_settings *settings,
                     miz_second *second)
{
    if (!second->maze)
        second->maze = second->own_maze = miz_read_maze(job, image, settings);
    second->solved =
        second->maze ? miz_solve_by_evidence(job, second->maze, second->maze->settings) : NULL;
    return second->solved != NULL;
}

void miz_second_free(miz_second *second)
{
    if (second->solved)
        miz_free_by_evidence(second->solved);
    miz_maze_free(second->own_maze);
    *second = (miz_second){0};
}

miz_solved *miz_weigh_both(miz_job *job, miz_solved *rules, miz_second *second)
{
    if (!rules || consult(job, second, &rules))
        return rules;
    miz_free_by_both(rules);
    return NULL;
}

void miz_free_by_both(miz_solved *solved)
{
    miz_solved *pair[] = {solved, solved->other};
    struct miz_opinions *both = solved->opinions;
    for (size_t i = 0; i < MIZ_COUNT(pair) && pair[i]; i++)
        (pair[i]->by_rules ? miz_free_by_rules : miz_free_by_evidence)(pair[i]);
    if (!both)
        return;
    miz_maze_free(both->maze);
    miz_doubts_free(&both->doubts);
    for (size_t i = 0; i < MIZ_COUNT(both->ends); i++)
        free((void *)both->ends[i].value);
    free(both);
}
