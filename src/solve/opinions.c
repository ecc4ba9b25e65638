/* The two readers miss different pictures, so each picture is put to both. The rules have the first
 * word. The evidence may confirm their answer, cast doubt on it, or give one where they have none.
 */
#include "solve/course/blind.h"
#include "solve/course/faint.h"
#include "solve/page/clean.h"
#include "solve/page/others.h"
#include "solve/solution.h"
#include "solve/stops.h"

/* Logits that the rules are right. */
#define RULES_SURE 2.8
#define RULES_DOUBTFUL (-1.0)
#define AGREEMENT 1.0 /* and AGREED times the confidence of the evidence */
#define AGREED 2.0
#define DISSENT 1.2 /* times the surprise at the evidence being wrong */

#define TAKES_OVER 0.96 /* the confidence at which the evidence alone is believed */
#define WEAK_GATE 0.35  /* the chance of a mistake, at a gate of a route that both take */

#define APART 1.2       /* pitches: farther from one route, another is in another alley */
#define NEAR_AN_END 4.0 /* pitches of a route that may be so */

struct miz_opinions {
    miz_maze *maze; /* if it was read for this solution alone */
    miz_doubts doubts;
    miz_alternative rival;
    miz_option ends[3];
    const miz_alternative *alternatives[MIZ_MOST_ALTERNATIVES];
};

static void make_doubtful(miz_solved *solved)
{
    miz_show_doubts(&solved->opinions->doubts, &solved->public);
    solved->public.verdict = MIZ_DOUBTFUL;
    solved->public.confidence *= MIZ_TRUSTED;
}

static bool has_route(const miz_solved *solved)
{
    return solved->public.verdict != MIZ_NO_ROUTE;
}

static size_t count_doubts(const miz_solved *solved, const char *const *codes)
{
    size_t count = 0;
    for (size_t i = 0; i < solved->public.doubt_count; i++)
        count += miz_is_among(solved->public.doubt_codes[i], codes);
    return count;
}

/* Doubts that a second opinion may settle; and those that stand, whichever reader has them. */
static const char *const guesses[] = {"ends-guessed", "ground-guessed", "hardly-a-maze",
                                      "unclear",      "no-maze",        NULL};
static const char *const standing[] = {"several-mazes", "rival-ends", "centre-shut", NULL};
static const char *const despite_signs[] = {"several-mazes", "rival-ends", NULL};
static const char *const blocks[] = {"blocked", NULL};

/* How much of one solution's route is far from the other's, in pitches, and where that begins. */
static bool measure_astray(miz_job *job, const miz_solved *solved, const miz_solved *other,
                           double *astray, miz_point *fork)
{
    MIZ_SCOPED(miz_bits) near = {0};
    const miz_grids *grids = &other->maze;
    const miz_point *line = other->public.route;
    double pitch = grids->alley + grids->line;
    if (!miz_bits_like(job, &grids->hedge, &near))
        return false;
    for (size_t i = 1; i < other->public.route_count; i++)
        miz_bits_stroke(&near, miz_to_grid(grids->frame, line[i - 1]),
                        miz_to_grid(grids->frame, line[i]), 2 * APART * pitch, true);
    *astray = 0;
    line = solved->public.route;
    for (size_t i = 1; i < solved->public.route_count; i++) {
        double length = miz_distance(line[i - 1], line[i]) / grids->frame.cell;
        for (int step = 0; step < length; step++) {
            miz_point at = miz_between(line[i - 1], line[i], step / length);
            miz_cell cell = miz_cell_of(miz_to_grid(grids->frame, at));
            if (miz_bit(&near, cell.x, cell.y))
                continue;
            *fork = *astray < 1 ? at : *fork;
            *astray += fmin(length - step, 1) / pitch;
        }
    }
    return true;
}

static bool compare(miz_job *job, const miz_solved *rules, const miz_solved *evidence, bool *same,
                    miz_point *fork)
{
    double ours;
    double theirs;
    if (!measure_astray(job, evidence, rules, &theirs, fork) ||
        !measure_astray(job, rules, evidence, &ours, fork))
        return false;
    *same = fmax(ours, theirs) <= NEAR_AN_END;
    return true;
}

static bool copy_doubts(miz_job *job, const miz_solved *from, const char *const *only,
                        miz_doubts *to)
{
    const miz_solution *solution = &from->public;
    for (size_t i = 0; i < solution->doubt_count; i++)
        if ((!only || miz_is_among(solution->doubt_codes[i], only)) &&
            !miz_copy_doubt(job, solution, i, to))
            return false;
    return true;
}

static bool same_ends(const miz_solved *a, const miz_solved *b)
{
    double reach = NEAR_AN_END * (a->public.alley + a->public.line);
    return a->public.dark_path == b->public.dark_path &&
           miz_distance(a->public.goal, b->public.goal) < reach &&
           miz_distance(a->public.route[0], b->public.route[0]) < reach;
}

/* The evidence's own answer, where flags can select it, and then its alternatives. */
static bool offer_alternatives(miz_job *job, miz_solved *rules, bool same, double confidence)
{
    struct miz_opinions *both = rules->opinions;
    const miz_solution *other = &rules->other->public;
    size_t count = 0;
    if (!same && has_route(rules->other) && !(has_route(rules) && same_ends(rules, rules->other))) {
        size_t flags = 0;
        if (!rules->settings->from.given)
            both->ends[flags++] = (miz_option){
                "from", miz_format(job, "%.0f,%.0f", other->route[0].x, other->route[0].y)};
        if (!rules->settings->to.given)
            both->ends[flags++] =
                (miz_option){"to", miz_format(job, "%.0f,%.0f", other->goal.x, other->goal.y)};
        both->ends[flags++] =
            (miz_option){"path", miz_format(job, "%s", other->dark_path ? "dark" : "light")};
        both->rival = (miz_alternative){other->route,  other->route_count,
                                        other->length, (1 - confidence) * other->confidence,
                                        both->ends,    flags};
        both->alternatives[count++] = &both->rival;
    }
    for (size_t i = 0; same && i < other->alternative_count; i++)
        both->alternatives[count++] = other->alternatives[i];
    rules->public.alternatives = both->alternatives;
    rules->public.alternative_count = count;
    return job->error.status == MIZ_OK;
}

/* With a reading that the user has set by hand, a failed check or a blockage is the answer. */
static bool is_set_by_hand(const miz_settings *settings)
{
    return settings->raw || settings->strict || settings->threshold.given || settings->mend.given ||
           settings->speck.given || settings->clearance.given;
}

/* The network misses a faint hedge more often than the rules invent one. */
static bool cuts_short(const miz_solved *rules, const miz_solved *evidence)
{
    return has_route(rules) && has_route(evidence) && same_ends(rules, evidence) &&
           evidence->public.length < rules->public.length;
}

static double off_the_given(const miz_solved *solved)
{
    const miz_image *image = solved->image;
    const miz_settings *settings = solved->settings;
    return miz_distance(solved->public.entrances[0].at,
                        miz_position_in(settings->from.at, image->width, image->height)) +
           miz_distance(solved->public.goal,
                        miz_position_in(settings->to.at, image->width, image->height));
}

/* A route on a ground that the user did not point at, or from an entrance that the rules have
 * tried too, says nothing against theirs. */
static bool is_beside_the_point(const miz_solved *rules, const miz_solved *evidence)
{
    const miz_solution *ours = &rules->public;
    const miz_solution *theirs = &evidence->public;
    double pitch = ours->alley + ours->line;
    if (!has_route(evidence) || ours->entrance_count == 0)
        return false;
    if (ours->dark_path != theirs->dark_path)
        return rules->settings->from.given && rules->settings->to.given &&
               off_the_given(evidence) > off_the_given(rules) + pitch / 4;
    for (size_t i = 0; i < ours->entrance_count; i++)
        if (ours->entrances[i].length > ours->length &&
            miz_distance(ours->entrances[i].at, theirs->route[0]) < pitch &&
            miz_distance(ours->goal, theirs->goal) < 2 * pitch)
            return theirs->length > ours->length;
    return false;
}

/* Most of the rules' route lies beyond the maze that the network found between the same ends. */
static bool goes_round_outside(const miz_solved *rules, const miz_solved *evidence)
{
    const miz_solution *ours = &rules->public;
    double balance = 0;
    if (!has_route(rules) || !has_route(evidence) || !same_ends(rules, evidence) ||
        ours->dark_path != evidence->public.dark_path)
        return false;
    for (size_t i = 1; i < ours->route_count; i++) {
        miz_point middle = miz_between(ours->route[i - 1], ours->route[i], 0.5);
        miz_cell cell = miz_cell_of(miz_to_grid(evidence->maze.frame, middle));
        double step = miz_distance(ours->route[i - 1], ours->route[i]);
        balance += miz_bit(&evidence->maze.outside, cell.x, cell.y) ? step : -step;
    }
    return balance > 0;
}

/* A check that fails is never overruled by a reading that merely does not see the fault. */
static bool takes_over(const miz_solved *rules, const miz_solved *evidence, bool same)
{
    const miz_answers *answers = &((const miz_whole_solution *)evidence)->answers;
    bool guessing = count_doubts(rules, guesses) > 0;
    if (!same && !is_set_by_hand(rules->settings) && goes_round_outside(rules, evidence))
        return true;
    if (rules->public.verdict == MIZ_SOLVED || same ||
        (count_doubts(rules, standing) > 0 && !guessing))
        return false;
    if (!evidence->maze.hedge.words)
        return guessing || (answers->no_maze > TAKES_OVER && !rules->settings->from.given &&
                            !rules->settings->to.given);
    if (!rules->maze.hedge.words)
        return true;
    if (!guessing && (is_beside_the_point(rules, evidence) ||
                      (!has_route(rules) && rules->public.dark_path != evidence->public.dark_path)))
        return false;
    double likely = answers->list.items[0].chance;
    if (!has_route(evidence))
        return guessing && count_doubts(evidence, blocks) > 0 && likely > MIZ_TRUSTED;
    if (is_set_by_hand(rules->settings))
        return guessing && likely > TAKES_OVER;
    return evidence->public.confidence >= MIZ_TRUSTED && (guessing || !cuts_short(rules, evidence));
}

static bool doubt_rival(miz_job *job, miz_doubts *doubts, const miz_point *fork)
{
    if (!fork)
        return MIZ_DOUBT(job, doubts, "readers-differ", MIZ_NO_REMEDY, NULL,
                         "A second reading finds no route.");
    return MIZ_DOUBT(
        job, doubts, "readers-differ", MIZ_NO_REMEDY, fork,
        "A second reading finds another route, which parts from this one at %.0f,%.0f.", fork->x,
        fork->y);
}

/* Between the same ends, a gate that the evidence is unsure of is the likely cause. */
static bool doubt_dissent(miz_job *job, const miz_solved *shown, miz_point fork, miz_doubts *doubts)
{
    const miz_solved *rules = shown->by_rules ? shown : shown->other;
    const miz_solved *evidence = shown->by_rules ? shown->other : shown;
    const miz_attempt *attempt = &((const miz_whole_solution *)evidence)->attempt;
    if (!has_route(shown->other))
        return doubt_rival(job, doubts, NULL);
    const miz_risk *gravest = attempt->risks.list.items;
    if (!same_ends(rules, evidence) || attempt->risks.list.count == 0 ||
        gravest->passed != cuts_short(rules, evidence))
        return doubt_rival(job, doubts, &fork);
    miz_risk otherwise = {gravest->gate, !gravest->passed, 1 - gravest->chance};
    return miz_doubt_gate(job, attempt->reading, shown->by_rules ? &otherwise : gravest, doubts);
}

static bool judge_the_evidence(miz_job *job, miz_solved *evidence, miz_point fork)
{
    miz_solution *solution = &evidence->public;
    miz_doubts *doubts = &evidence->opinions->doubts;
    if (solution->verdict != MIZ_SOLVED || solution->confidence >= TAKES_OVER)
        return true;
    if (!doubt_dissent(job, evidence, fork, doubts))
        return false;
    make_doubtful(evidence);
    return true;
}

static bool doubt_weak_gate(miz_job *job, const miz_solved *evidence, miz_doubts *doubts)
{
    const miz_attempt *attempt = &((const miz_whole_solution *)evidence)->attempt;
    const miz_risk *gravest = attempt->risks.list.items;
    return attempt->risks.list.count == 0 || !gravest->passed || gravest->chance < WEAK_GATE ||
           miz_doubt_gate(job, attempt->reading, gravest, doubts);
}

static bool judge_the_rules(miz_job *job, miz_solved *rules, bool same, miz_point fork)
{
    const miz_solved *evidence = rules->other;
    miz_solution *solution = &rules->public;
    miz_doubts *doubts = &rules->opinions->doubts;
    bool sure = solution->verdict == MIZ_SOLVED;
    double theirs = fmax(evidence->public.confidence, 0);
    double logit = sure ? RULES_SURE : RULES_DOUBTFUL;
    if (same)
        logit += AGREEMENT + AGREED * theirs;
    else if (!is_set_by_hand(rules->settings) && !is_beside_the_point(rules, evidence))
        logit +=
            DISSENT * (cuts_short(rules, evidence) ? 1.0 / 3 : 1) * log(1 - fmin(theirs, 0.99));
    solution->confidence = miz_chance_of(logit);
    bool trusted = solution->confidence >= MIZ_TRUSTED;
    bool settled = same && evidence->public.verdict == MIZ_SOLVED &&
                   count_doubts(rules, guesses) == solution->doubt_count;
    if ((!settled && !copy_doubts(job, rules, NULL, doubts)) ||
        (count_doubts(rules, standing) == 0 &&
         !copy_doubts(job, evidence, rules->signposted ? despite_signs : standing, doubts)) ||
        (sure && same && !is_set_by_hand(rules->settings) &&
         !doubt_weak_gate(job, evidence, doubts)) ||

        (sure && !trusted && !doubt_dissent(job, rules, fork, doubts)))
        return false;
    if (doubts->codes.count > 0)
        solution->confidence *= trusted ? MIZ_TRUSTED : 1;
    miz_show_doubts(doubts, solution);
    solution->verdict = solution->doubt_count ? MIZ_DOUBTFUL : MIZ_SOLVED;
    return solution->verdict == MIZ_SOLVED ||
           offer_alternatives(job, rules, same, solution->confidence);
}

/* Changes `*shown` to the other solution if that is the one to show. */
static bool weigh(miz_job *job, miz_solved **shown)
{
    miz_solved *rules = *shown;
    miz_solved *evidence = rules->other;
    bool same = false;
    miz_point fork = rules->public.goal;
    if (has_route(rules) && has_route(evidence) && !compare(job, rules, evidence, &same, &fork))
        return false;
    if (!takes_over(rules, evidence, same))
        return has_route(rules) ? judge_the_rules(job, rules, same, fork)
                                : offer_alternatives(job, rules, false, 0);
    evidence->other = rules;
    evidence->opinions = rules->opinions;
    *shown = evidence;
    return judge_the_evidence(job, evidence, fork);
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
    if (!is_set_by_hand(solved->settings) && !miz_doubt_faint_hedges(job, solved, doubts))
        return false;
    if (doubts->codes.count == 0 && solved->settings->via.count == 0 &&
        !miz_doubt_stops(job, solved, doubts))
        return false;
    if (doubts->codes.count > 0)
        make_doubtful(solved);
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
        make_doubtful(solved);
    miz_show_doubts(&solved->opinions->doubts, solution);
    return true;
}

static bool needs_no_second(miz_job *job, miz_solved *rules, const miz_second *second, bool *plain)
{
    *plain = rules->maze.one_pixel && rules->public.verdict == MIZ_SOLVED;
    if (!*plain && !second->maze && miz_is_clean(rules->image) &&
        !miz_is_plain_case(job, rules, plain))
        return false;
    if (*plain)
        rules->public.confidence =
            rules->maze.one_pixel ? 1 : miz_chance_of(RULES_SURE + AGREEMENT + AGREED);
    return true;
}

/* Takes what `second` holds, and leaves it empty. */
static bool consult(miz_job *job, miz_second *second, miz_solved **shown)
{
    miz_solved *rules = *shown;
    bool plain = false;
    if (!needs_no_second(job, rules, second, &plain) || (plain && rules->maze.one_pixel))
        return plain;
    rules->opinions = miz_alloc(job, 1, sizeof *rules->opinions);
    if (!rules->opinions)
        return false;
    rules->spared = plain;
    if (plain)
        return mind_the_page(job, rules);
    if (!second->solved && !miz_read_second(job, rules->image, rules->settings, second))
        return false;
    rules->opinions->maze = second->own_maze;
    rules->other = second->solved;
    *second = (miz_second){0};
    return weigh(job, shown) && look_over(job, *shown) && mind_the_page(job, *shown);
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
