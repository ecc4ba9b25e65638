#include "solve/both/judge.h"

/* Logits that the rules are right. */
#define RULES_SURE 2.8
#define RULES_DOUBTFUL (-1.0)
#define AGREEMENT 1.0 /* and AGREED times the confidence of the evidence */
#define AGREED 2.0
#define DISSENT 1.2     /* times the surprise at the evidence being wrong */
#define INKLING 0.15    /* with less confidence it has missed a doorway, or more */
#define UNFORESEEN 0.04 /* the chance of ends that the evidence never thought of */

/* The confidence at which the evidence settles a guess of the rules; at which it alone is believed;
 * and where it walks on the other ground, or takes another way between the same ends. */
#define SETTLES 0.75
#define TAKES_OVER 0.9
#define OVERRULES 0.96

#define WEAK_GATE 0.35 /* the chance of a mistake, at a gate of a route that both take */

/* Doubts that a second opinion may settle; and those that stand, whichever reader has them. */
static const char *const guesses[] = {"ends-guessed", "ground-guessed", "hardly-a-maze",
                                      "unclear",      "no-maze",        NULL};
static const char *const standing[] = {"several-mazes", "rival-ends", "centre-shut", NULL};
static const char *const blocks[] = {"blocked", NULL};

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
    const miz_risks *risks = &((const miz_whole_solution *)evidence)->attempt.risks;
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

/* A check that fails is never overruled by a reading that merely does not see the fault. */
bool miz_takes_over(const miz_solved *rules, const miz_comparison *both)
{
    const miz_solved *evidence = rules->other;
    const miz_answers *answers = &((const miz_whole_solution *)evidence)->answers;
    bool guessing = count_doubts(rules, guesses) > 0;
    if (evidence->too_fine)
        return false;
    if (both->same)
        return guessing && evidence->public.verdict == MIZ_SOLVED &&
               evidence->public.confidence >=
                   (count_doubts(rules, guesses) == rules->public.doubt_count ? SETTLES
                                                                              : OVERRULES);
    if (!miz_is_set_by_hand(rules->settings) && both->round_outside)
        return true;
    if (rules->public.verdict == MIZ_SOLVED)
        return is_outweighed(rules, both);
    if (count_doubts(rules, standing) > 0 && !guessing)
        return false;
    if (!evidence->maze.hedge.words)
        return guessing || (answers->no_maze > OVERRULES && !rules->settings->from.given &&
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
        return guessing && likely > OVERRULES;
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
    const miz_attempt *attempt = &((const miz_whole_solution *)evidence)->attempt;
    if (!miz_is_routed(shown->other))
        return doubt_rival(job, doubts, NULL);
    const miz_risk *gravest = cause_of_dissent(evidence, both);
    if (!gravest)
        return doubt_rival(job, doubts, &both->fork);
    miz_risk otherwise = {gravest->gate, !gravest->passed, 1 - gravest->chance};
    return miz_doubt_gate(job, attempt->reading, shown->by_rules ? &otherwise : gravest, doubts);
}

bool miz_judge_the_evidence(miz_job *job, miz_solved *evidence, const miz_comparison *both)
{
    miz_solution *solution = &evidence->public;
    miz_doubts *doubts = &evidence->opinions->doubts;
    const miz_solved *rules = evidence->other;
    bool contradicts = solution->dark_path != rules->public.dark_path ||
                       (both->same_ends && count_doubts(rules, guesses) == 0);
    bool rivalled = rules->public.verdict == MIZ_SOLVED && !both->round_outside;
    if (solution->verdict != MIZ_SOLVED || both->same ||
        (!rivalled && solution->confidence >= (contradicts ? OVERRULES : TAKES_OVER)))
        return true;
    if (!doubt_dissent(job, evidence, both, doubts))
        return false;
    miz_make_doubtful(evidence);
    return true;
}

static bool doubt_weak_gate(miz_job *job, const miz_solved *evidence, miz_doubts *doubts)
{
    const miz_attempt *attempt = &((const miz_whole_solution *)evidence)->attempt;
    const miz_risk *gravest = attempt->risks.list.items;
    return attempt->risks.list.count == 0 || !gravest->passed || gravest->chance < WEAK_GATE ||
           miz_doubt_gate(job, attempt->reading, gravest, doubts);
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
    double logit = sure ? RULES_SURE : RULES_DOUBTFUL;
    if (same)
        logit += AGREEMENT + AGREED * theirs;
    else if (!miz_is_set_by_hand(rules->settings) && !both->beside_the_point)
        logit -= dissent(theirs, both);
    solution->confidence = miz_chance_of(logit);
    bool trusted = solution->confidence >= MIZ_TRUSTED;
    if (!copy_doubts(job, rules, NULL, doubts) ||
        (count_doubts(rules, standing) == 0 && !copy_doubts(job, evidence, standing, doubts)) ||
        (sure && same && !miz_is_set_by_hand(rules->settings) &&
         !doubt_weak_gate(job, evidence, doubts)) ||
        (sure && !trusted && !doubt_dissent(job, rules, both, doubts)))
        return false;
    if (doubts->codes.count > 0)
        solution->confidence *= trusted ? MIZ_TRUSTED : 1;
    miz_show_doubts(doubts, solution);
    solution->verdict = solution->doubt_count ? MIZ_DOUBTFUL : MIZ_SOLVED;
    return solution->verdict == MIZ_SOLVED ||
           offer_alternatives(job, rules, both, solution->confidence);
}
