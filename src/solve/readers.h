/* The two readers. Each makes a solution of its own, whose first member is a miz_solved. */
#ifndef MIZ_SOLVE_READERS_H
#define MIZ_SOLVE_READERS_H

#include "solve/solved.h"

enum { MIZ_RUNGS = 6 };

typedef struct miz_whole_ladder {
    miz_climbed climbed; /* first */
    miz_climbed_rung rungs[MIZ_RUNGS];
    const miz_rung *list[MIZ_RUNGS];
    double *lengths[MIZ_RUNGS];
} miz_whole_ladder;

/* By thresholds and rules: see rules/. */
miz_solved *miz_solve_by_rules(miz_job *job, const miz_image *image, const miz_settings *settings);
miz_solved *miz_solve_as_no_maze(miz_job *job, const miz_image *image,
                                 const miz_settings *settings);
bool miz_climb_by_rules(miz_job *job, size_t index, miz_whole_ladder *ladder);
void miz_free_by_rules(miz_solved *solved);

/* By the network's evidence. Of `asked`, only the ends count. */
miz_solved *miz_solve_by_evidence(miz_job *job, const miz_maze *maze, const miz_settings *asked);
bool miz_climb_by_evidence(miz_job *job, size_t index, miz_whole_ladder *ladder);
void miz_free_by_evidence(miz_solved *solved);

/* The network's opinion, as far as it has been formed. All zero is not begun. */
typedef struct miz_second {
    const miz_maze *maze;
    miz_maze *own_maze; /* the same, unless that is borrowed */
    miz_solved *solved;
} miz_second;

bool miz_read_second(miz_job *job, const miz_image *image, const miz_settings *settings,
                     miz_second *second);
void miz_second_free(miz_second *second);

/* Both, weighed: see both/. Takes `rules`, which may be NULL after a failure. Finishes the
 * second opinion if it is needed; free that afterwards in any case. */
miz_solved *miz_weigh_both(miz_job *job, miz_solved *rules, miz_second *second);
void miz_free_by_both(miz_solved *solved);

#endif
