#include "solve/both/judge.h"

/* Logits that the threshold's route is right. */
#define CHECKED 2.8
#define FAILING (-1.0)
#define AGREEMENT 1.0 /* and AGREED times the network's confidence */
#define AGREED 2.0

/* Times the surprise at the network's being wrong. Both miss a hedge more often than they invent
 * one, so the longer route is the likelier. */
#define SHORTER_DISSENT 0.4
#define LONGER_DISSENT 1.8

/* The chance of a mistake at one gate: of a route that both take, and of the network's own. */
#define WEAK_GATE 0.35
#define LONE_WEAK_GATE 0.15

/* The logit of a gate that hardly looks open: where the threshold cannot tell, and where it can. */
#define AJAR 1.0
#define DISPUTED 2.0

/* Pixels to a pitch. Under this, about one in five of the routes that only the network finds in
 * generated pictures is wrong, however sure it is. */
#define SMALL_PRINT 6.0

bool miz_is_set_by_hand(const miz_settings *settings)
{
    return settings->raw || settings->strict || settings->threshold.given || settings->mend.given ||
           settings->speck.given || settings->clearance.given;
}

static const miz_attempt *attempt_of(const miz_solved *evidence)
{
    return &((const miz_whole_solution *)evidence)->attempt;
}

static bool is_sure(const miz_solved *solved)
{
    return solved->public.verdict == MIZ_SOLVED;
}

/* By how many logits the network speaks against the threshold's route. */
static double dissent(const miz_solved *evidence, const miz_comparison *both)
{
    return (both->cuts_short ? SHORTER_DISSENT : LONGER_DISSENT) *
           -log(1 - fmin(fmax(evidence->public.confidence, 0), 0.99));
}

/* A gate that the network is unsure of is the likely cause of two routes. Or NULL. */
static const miz_risk *cause_of_dissent(const miz_solved *evidence, const miz_comparison *both)
{
    const miz_risks *risks = &attempt_of(evidence)->risks;
    const miz_risk *gravest = risks->list.items;
    return risks->list.count > 0 && gravest->passed == both->cuts_short ? gravest : NULL;
}

/* Whether the network is the surer of the two. A gate against its outline says
 * nothing, for that may sag into an alley. */
static bool is_outweighed(const miz_solved *evidence, const miz_comparison *both)
{
    const miz_risk *cause = cause_of_dissent(evidence, both);
    miz_cell outside;
    return !both->as_good &&
           !(cause && miz_bits_nearest(&evidence->maze.outside, miz_point_of(cause->gate->at),
                                       evidence->maze.alley / 2, &outside)) &&
           dissent(evidence, both) > CHECKED;
}

/* Stones, hatching and dotted lines are beyond a threshold. But where it sees the same maze, a
 * check that it fails is not overruled by a reading that merely does not see the fault. */
bool miz_takes_over(const miz_solved *plain, const miz_comparison *both)
{
    const miz_solved *evidence = plain->other;
    if (!plain->maze.hedge.words || (both->round_outside && !miz_is_set_by_hand(plain->settings)))
        return true;
    if (miz_is_set_by_hand(plain->settings) || both->skirts)
        return false;
    if (!both->fits)
        return !is_sure(plain) || (!both->same && is_sure(evidence));
    if (!miz_is_routed(evidence))
        return false;
    if (both->same) /* but faint ink that is walked on hides no hedge */
        return plain->public.dark_path && !is_sure(plain) && is_sure(evidence) && both->as_good;
    if (is_sure(plain))
        return is_outweighed(evidence, both);
    if (!miz_is_routed(plain))
        return is_sure(evidence) || attempt_of(evidence)->risks.forced.count == 0;
    return is_sure(evidence) && !both->cuts_short;
}

static bool doubt_dissent(miz_job *job, const miz_solved *shown, const miz_comparison *both,
                          miz_doubts *doubts)
{
    const miz_solved *evidence = shown->plain ? shown->other : shown;
    if (!miz_is_routed(shown->other))
        return MIZ_DOUBT(job, doubts, "readers-differ", MIZ_NO_REMEDY, NULL,
                         "A second reading finds no route.");
    const miz_risk *gravest = cause_of_dissent(evidence, both);
    if (!gravest)
        return MIZ_DOUBT(
            job, doubts, "readers-differ", MIZ_NO_REMEDY, &both->fork,
            "A second reading finds another route, which parts from this one at %.0f,%.0f.",
            both->fork.x, both->fork.y);
    miz_risk otherwise = {gravest->gate, !gravest->passed, 1 - gravest->chance};
    return miz_doubt_gate(job, attempt_of(evidence)->reading, shown->plain ? &otherwise : gravest,
                          doubts);
}

/* A maze is presumed to have a way, so little is risked at the only gate that gives it one. With no
 * second witness, that gate must still look open. */
static bool doubt_ajar(miz_job *job, const miz_attempt *attempt, double least, miz_doubts *doubts)
{
    for (size_t i = 0; i < attempt->risks.list.count; i++) {
        const miz_risk *risk = &attempt->risks.list.items[i];
        if (risk->chance >= LONE_WEAK_GATE || (risk->passed && risk->gate->odds < least))
            return miz_doubt_gate(job, attempt->reading, risk, doubts);
    }
    return true;
}

bool miz_judge_the_network(miz_job *job, miz_solved *evidence, const miz_comparison *both,
                           miz_doubts *doubts)
{
    const miz_solved *plain = evidence->other;
    if (!is_sure(evidence) || both->same)
        return true;
    if (miz_is_routed(plain) && both->fits && !both->as_good && !both->round_outside)
        return doubt_dissent(job, evidence, both, doubts);
    if (!miz_is_routed(plain) && attempt_of(evidence)->reading->sighting.pitch < SMALL_PRINT)
        return MIZ_DOUBT(
            job, doubts, "unclear", MIZ_NO_REMEDY, NULL,
            "The alleys are only a few pixels wide, and no second reading finds a way.");
    return doubt_ajar(job, attempt_of(evidence), both->fits ? DISPUTED : AJAR, doubts);
}

static bool doubt_weak_gate(miz_job *job, const miz_attempt *attempt, miz_doubts *doubts)
{
    const miz_risk *gravest = attempt->risks.list.items;
    return attempt->risks.list.count == 0 || !gravest->passed || gravest->chance < WEAK_GATE ||
           miz_doubt_gate(job, attempt->reading, gravest, doubts);
}

double miz_unconfirmed(const miz_solved *plain)
{
    if (plain->spared)
        return plain->maze.one_pixel ? 1 : miz_chance_of(CHECKED + AGREEMENT + AGREED);
    return miz_chance_of(is_sure(plain) ? CHECKED : FAILING);
}

bool miz_judge_the_threshold(miz_job *job, miz_solved *plain, const miz_comparison *both,
                             miz_doubts *doubts)
{
    const miz_solved *evidence = plain->other;
    bool by_hand = miz_is_set_by_hand(plain->settings);
    double logit = is_sure(plain) ? CHECKED : FAILING;
    if (both->same)
        logit += AGREEMENT + AGREED * evidence->public.confidence;
    else if (!by_hand && !both->as_good && !both->skirts)
        logit -= dissent(evidence, both);
    double chance = miz_chance_of(logit);
    if (is_sure(plain) &&
        ((both->same && !by_hand && !doubt_weak_gate(job, attempt_of(evidence), doubts)) ||
         (chance < MIZ_TRUSTED && !doubt_dissent(job, plain, both, doubts))))
        return false;
    plain->public.confidence =
        chance * (doubts->codes.count > 0 && chance >= MIZ_TRUSTED ? MIZ_TRUSTED : 1);
    return true;
}
