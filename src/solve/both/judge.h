/* Whose route is shown, and how far it can be trusted if its ends are right. */
#ifndef MIZ_SOLVE_BOTH_JUDGE_H
#define MIZ_SOLVE_BOTH_JUDGE_H

#include "solve/both/compare.h"

/* With a reading that the user has set by hand, a failed check or a blockage is the answer. */
bool miz_is_set_by_hand(const miz_settings *settings);

/* Whether the network's route is the one to show, in place of the threshold's. */
bool miz_takes_over(const miz_solved *plain, const miz_comparison *both);

/* Set the confidence of the route that is shown, and add to its doubts. */
bool miz_judge_the_threshold(miz_job *job, miz_solved *plain, const miz_comparison *both,
                             miz_doubts *doubts);
bool miz_judge_the_network(miz_job *job, miz_solved *evidence, const miz_comparison *both,
                           miz_doubts *doubts);

/* The confidence in a route of the threshold's that the network has no say in. */
double miz_unconfirmed(const miz_solved *plain);

#endif
