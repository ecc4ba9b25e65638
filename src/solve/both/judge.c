#include "solve/both/judge.h"

/* Logits that the rules are right. */
#define RULES_SURE 2.8
#define RULES_DOUBTFUL (-1.0)
#define AGREEMENT 1.0 /* and AGREED times the confidence of the evidence */
#define AGREED 2.0
#define CLUTTERED 1.0   /* against another way between like ends, amid ink that is no hedge */
#define DISSENT 1.2     /* times the surprise at the evidence being wrong */
#define INKLING 0.15    /* with less confidence it has missed a doorway, or more */
#define UNFORESEEN 0.04 /* the chance of ends that the evidence never thought of */

/* The confidence at which the evidence is believed: where the rules find its ends too, and alone.
 */
#define SETTLES 0.75
#define TAKES_OVER 0.85

/* The chance of a mistake at one gate: of a route that both take, and of the evidence's own. */
#define WEAK_GATE 0.35
#define LONE_WEAK_GATE 0.12

#define AJAR 1.0 /* the logit of a gate that hardly looks open */

/* Doubts that a second opinion may settle; and those that stand, whichever reader has them. */
static const char *const guesses[] = {
    "ends-guessed", "ground-guessed", "hardly-a-maze", "unclear", "crossings", "no-maze", NULL};
static const char *const standing[] = {"several-mazes", "rival-ends", "centre-shut", NULL};
static const char *const no_ends[] = {"ends-guessed", "ground-guessed", NULL};
static const char *const blocks[] = {"blocked", NULL};

static const miz_attempt *attempt_of(const miz_solved *evidence)
{
    return &((const miz_whole_solution *)evidence)->attempt;
}

void miz_make_doubtful(miz_solved *solved)
{
    miz_show_doubts(&solved->opinions->doubts, &solved->public);
    solved->public.verdict = MIZ_DOUBTFUL;
    solved->public.confidence *= MIZ_TRUSTED;
}

static size_t count_doubts(const miz_solved *solved, const char *const *codes)
{
    size_t count = 0;
    for (size_t i = 0; i < solved->public.doubt_count; i++)
        count += miz_is_among(solved->public.doubt_codes[i], codes);
    return count;
}

static bool is_guessing(const miz_solved *solved)
{
    return count_doubts(solved, guesses) > 0;
}

bool miz_has_own_ends(const miz_solved *solved)
{
    return count_doubts(solved, no_ends) == 0;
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

bool miz_is_set_by_hand(const miz_settings *settings)
{
    return settings->raw || settings->strict || settings->threshold.given || settings->mend.given ||
           settings->speck.given || settings->clearance.given;
}

/* By how many logits the evidence speaks against the rules' route: by its own confidence, or by how
 * unlikely it finds their ends. For that it need only see the hedges clearly, and have an inkling
 * of the true ends. Both readers miss a hedge more often than they invent one. */
static double dissent(double theirs, const miz_comparison *both)
{
    double weight = !both->same_ends ? DISSENT : both->cuts_short ? DISSENT / 3 : DISSENT * 1.5;
    double heard =
        both->same_ends ? theirs : fmax(theirs, both->clarity * fmin(theirs / INKLING, 1));
    return fmax(weight * -log(1 - fmin(theirs, 0.99)),
                log1p(heard / (both->ends_chance + UNFORESEEN)));
}

/* Between the same ends, a gate that the evidence is unsure of is the likely cause. Or NULL. */
static const miz_risk *cause_of_dissent(const miz_solved *evidence, const miz_comparison *both)
{
    const miz_risks *risks = &attempt_of(evidence)->risks;
    const miz_risk *gravest = risks->list.items;
    return both->same_ends && risks->list.count > 0 && gravest->passed == both->cuts_short ? gravest
                                                                                           : NULL;
}

/* Of a sure answer of the rules: whether they differ over a gate, and the evidence is the surer.
 * A gate against its outline says nothing, for that may sag into an alley. */
static bool is_outweighed(const miz_solved *rules, const miz_comparison *both)
{
    const miz_solved *evidence = rules->other;
    const miz_risk *cause = cause_of_dissent(evidence, both);
    if (!cause || both->beside_the_point || miz_is_set_by_hand(rules->settings))
        return false;
    miz_cell outside;
    return !miz_bits_nearest(&evidence->maze.outside, miz_point_of(cause->gate->at),
                             evidence->maze.alley / 2, &outside) &&
           dissent(evidence->public.confidence, both) > RULES_SURE;
}

/* A threshold that has misread the hedges may still pass its checks. On the other ground that
 * cannot be told gate by gate, so there the network must have found a labyrinth, or been seconded.
 */
static bool is_discredited(const miz_solved *rules, const miz_comparison *both)
{
    const miz_solved *evidence = rules->other;
    if (!both->misread || both->same || both->beside_the_point || !miz_is_routed(evidence) ||
        miz_is_set_by_hand(rules->settings))
        return false;
    const miz_answer *answer = attempt_of(evidence)->answer;
    return rules->public.dark_path == evidence->public.dark_path || both->seconded ||
           (answer->features[MIZ_FILLS] >= 1 && evidence->public.length > rules->public.length);
}

/* The checks of a threshold that has misread the hedges say nothing, unless it finds a crack in an
 * outer hedge that the score has not weighed. */
static bool gives_way(const miz_solved *rules, const miz_comparison *both)
{
    const miz_solved *evidence = rules->other;
    bool given = rules->settings->from.given && rules->settings->to.given;
    if (!both->misread || miz_is_set_by_hand(rules->settings) || !miz_is_routed(evidence))
        return false;
    if (rules->public.verdict == MIZ_SOLVED)
        return is_discredited(rules, both) && evidence->public.confidence > MIZ_TRUSTED;
    if (!miz_is_routed(rules))
        return evidence->public.confidence > (attempt_of(evidence)->risks.forced.count
                                                  ? MIZ_TRUSTED
                                                  : miz_chance_of(RULES_DOUBTFUL));
    return (is_guessing(rules) || count_doubts(rules, standing) == 0) &&
           !(given && both->same && rules->public.sealed.outcome == MIZ_FAILED);
}

/* Otherwise a check that fails is not overruled by a reading that merely does not see the fault. */
bool miz_takes_over(const miz_solved *rules, const miz_comparison *both)
{
    const miz_solved *evidence = rules->other;
    const miz_answers *answers = &((const miz_whole_solution *)evidence)->answers;
    bool guessing = is_guessing(rules);
    if (evidence->too_fine)
        return false;
    if (gives_way(rules, both))
        return true;
    if (both->same)
        return guessing && evidence->public.verdict == MIZ_SOLVED &&
               evidence->public.confidence >=
                   (count_doubts(rules, guesses) == rules->public.doubt_count ? SETTLES
                                                                              : MIZ_OVERRULES);
    if (!miz_is_set_by_hand(rules->settings) && both->round_outside)
        return true;
    if (rules->public.verdict == MIZ_SOLVED)
        return is_outweighed(rules, both);
    if (count_doubts(rules, standing) > 0 && !guessing)
        return false;
    if (!evidence->maze.hedge.words)
        return guessing || (answers->no_maze > MIZ_OVERRULES && !rules->settings->from.given &&
                            !rules->settings->to.given);
    if (!rules->maze.hedge.words)
        return true;
    if (!guessing &&
        (both->beside_the_point ||
         (!miz_is_routed(rules) && rules->public.dark_path != evidence->public.dark_path)))
        return false;
    double likely = answers->list.items[0].chance;
    if (!miz_is_routed(evidence))
        return guessing && count_doubts(evidence, blocks) > 0 && likely > MIZ_TRUSTED;
    if (miz_is_set_by_hand(rules->settings))
        return guessing && likely > MIZ_OVERRULES;
    if (guessing)
        return evidence->public.confidence > miz_chance_of(RULES_DOUBTFUL);
    return evidence->public.confidence >= MIZ_TRUSTED && !both->cuts_short;
}

/* The evidence's own answer, where flags can select it, and then its alternatives. */
static bool offer_alternatives(miz_job *job, miz_solved *rules, const miz_comparison *both,
                               double confidence)
{
    struct miz_opinions *kept = rules->opinions;
    const miz_solution *other = &rules->other->public;
    size_t count = 0;
    if (!both->same && !both->same_ends && miz_is_routed(rules->other)) {
        size_t flags = 0;
        if (!rules->settings->from.given)
            kept->ends[flags++] = (miz_option){
                "from", miz_format(job, "%.0f,%.0f", other->route[0].x, other->route[0].y)};
        if (!rules->settings->to.given)
            kept->ends[flags++] =
                (miz_option){"to", miz_format(job, "%.0f,%.0f", other->goal.x, other->goal.y)};
        kept->ends[flags++] =
            (miz_option){"path", miz_format(job, "%s", other->dark_path ? "dark" : "light")};
        kept->rival = (miz_alternative){other->route,  other->route_count,
                                        other->length, (1 - confidence) * other->confidence,
                                        kept->ends,    flags};
        kept->alternatives[count++] = &kept->rival;
    }
    for (size_t i = 0; both->same && i < other->alternative_count; i++)
        kept->alternatives[count++] = other->alternatives[i];
    rules->public.alternatives = kept->alternatives;
    rules->public.alternative_count = count;
    return job->error.status == MIZ_OK;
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

static bool doubt_dissent(miz_job *job, const miz_solved *shown, const miz_comparison *both,
                          miz_doubts *doubts)
{
    const miz_solved *evidence = shown->by_rules ? shown->other : shown;
    const miz_attempt *attempt = attempt_of(evidence);
    if (!miz_is_routed(shown->other))
        return doubt_rival(job, doubts, NULL);
    const miz_risk *gravest = cause_of_dissent(evidence, both);
    if (!gravest)
        return doubt_rival(job, doubts, &both->fork);
    miz_risk otherwise = {gravest->gate, !gravest->passed, 1 - gravest->chance};
    return miz_doubt_gate(job, attempt->reading, shown->by_rules ? &otherwise : gravest, doubts);
}

/* A maze is presumed to have a way, so little is risked at the only gate that gives it one. With no
 * second witness, that gate must still look open. */
static bool doubt_weak_gate(miz_job *job, const miz_solved *evidence, bool both_take,
                            miz_doubts *doubts)
{
    const miz_attempt *attempt = attempt_of(evidence);
    for (size_t i = 0; i < attempt->risks.list.count; i++) {
        const miz_risk *risk = &attempt->risks.list.items[i];
        if (both_take ? i == 0 && risk->passed && risk->chance >= WEAK_GATE
                      : risk->chance >= LONE_WEAK_GATE || (risk->passed && risk->gate->odds < AJAR))
            return miz_doubt_gate(job, attempt->reading, risk, doubts);
    }
    return true;
}

bool miz_judge_the_evidence(miz_job *job, miz_solved *evidence, const miz_comparison *both)
{
    miz_solution *solution = &evidence->public;
    miz_doubts *doubts = &evidence->opinions->doubts;
    const miz_solved *rules = evidence->other;
    const miz_reading *reading = attempt_of(evidence)->reading;
    if (solution->verdict != MIZ_SOLVED)
        return true;
    if (!both->same && !doubt_weak_gate(job, evidence, false, doubts))
        return false;
    if (doubts->codes.count > 0)
        miz_make_doubtful(evidence);
    if (doubts->codes.count > 0 || both->same)
        return true;
    bool other_ground = solution->dark_path != rules->public.dark_path;
    bool contradicts =
        other_ground || (both->same_ends && !is_guessing(rules) && miz_is_routed(rules));
    bool rivalled =
        (rules->public.verdict == MIZ_SOLVED && !both->round_outside && !both->misread) ||
        (other_ground && (reading->sighting.ground < 0) != solution->dark_path && !both->seconded);
    double needed = contradicts && !both->misread ? MIZ_OVERRULES
                    : both->seconded              ? SETTLES
                                                  : TAKES_OVER;
    if (!rivalled && solution->confidence >= needed)
        return true;
    if (!(both->misread && !other_ground
              ? MIZ_DOUBT(
                    job, doubts, "unclear", MIZ_NO_REMEDY, NULL,
                    "The hedges are hard to make out, and no second reading confirms the route.")
              : doubt_dissent(job, evidence, both, doubts)))
        return false;
    miz_make_doubtful(evidence);
    return true;
}

static bool is_cluttered(const miz_solved *evidence, const miz_comparison *both)
{
    return both->same_ends && !attempt_of(evidence)->reading->inked &&
           !miz_is_road(&evidence->maze);
}

double miz_confirmed(void)
{
    return miz_chance_of(RULES_SURE + AGREEMENT + AGREED);
}

bool miz_judge_the_rules(miz_job *job, miz_solved *rules, const miz_comparison *both)
{
    if (!miz_is_routed(rules))
        return offer_alternatives(job, rules, both, 0);
    const miz_solved *evidence = rules->other;
    miz_solution *solution = &rules->public;
    miz_doubts *doubts = &rules->opinions->doubts;
    bool sure = solution->verdict == MIZ_SOLVED;
    bool same = both->same;
    double theirs = fmax(evidence->public.confidence, 0);
    double logit = sure && !is_discredited(rules, both) ? RULES_SURE : RULES_DOUBTFUL;
    if (same)
        logit += AGREEMENT + AGREED * theirs;
    else if (!miz_is_set_by_hand(rules->settings) && !both->beside_the_point)
        logit -= dissent(theirs, both) + (is_cluttered(evidence, both) ? CLUTTERED : 0);
    solution->confidence = miz_chance_of(logit);
    bool trusted = solution->confidence >= MIZ_TRUSTED;
    if (!copy_doubts(job, rules, NULL, doubts) ||
        (count_doubts(rules, standing) == 0 && !copy_doubts(job, evidence, standing, doubts)) ||
        (sure && same && !miz_is_set_by_hand(rules->settings) &&
         !doubt_weak_gate(job, evidence, true, doubts)) ||
        (sure && !trusted && !doubt_dissent(job, rules, both, doubts)))
        return false;
    if (doubts->codes.count > 0)
        solution->confidence *= trusted ? MIZ_TRUSTED : 1;
    miz_show_doubts(doubts, solution);
    solution->verdict = solution->doubt_count ? MIZ_DOUBTFUL : MIZ_SOLVED;
    return solution->verdict == MIZ_SOLVED ||
           offer_alternatives(job, rules, both, solution->confidence);
}
