/* Whose answer is shown, and how far it can be trusted. */
#ifndef MIZ_SOLVE_BOTH_JUDGE_H
#define MIZ_SOLVE_BOTH_JUDGE_H

#include "solve/both/compare.h"

struct miz_opinions {
    miz_maze *maze; /* if it was read for this solution alone */
    miz_doubts doubts;
    miz_alternative rival;
    miz_option ends[3];
    const miz_alternative *alternatives[MIZ_MOST_ALTERNATIVES];
};

/* With a reading that the user has set by hand, a failed check or a blockage is the answer. */
bool miz_is_set_by_hand(const miz_settings *settings);

/* Whether its ends and its ground are more than a guess. */
bool miz_has_own_ends(const miz_solved *solved);

/* Whether the evidence's answer is the one to show, in place of the rules'. */
bool miz_takes_over(const miz_solved *rules, const miz_comparison *both);

/* Set the verdict, confidence, doubts and alternatives of the answer that is shown. */
bool miz_judge_the_rules(miz_job *job, miz_solved *rules, const miz_comparison *both);
bool miz_judge_the_evidence(miz_job *job, miz_solved *evidence, const miz_comparison *both);

/* The confidence in a sure answer of the rules that the evidence would only confirm. */
double miz_confirmed(void);

/* Show the doubts of its opinions. */
void miz_make_doubtful(miz_solved *solved);

#endif
