/* The two witnesses. Each makes a solution of its own, whose first member is a miz_solved. */
#ifndef MIZ_SOLVE_READERS_H
#define MIZ_SOLVE_READERS_H

#include "solve/lead.h"
#include "solve/solved.h"

enum { MIZ_RUNGS = 6 };

typedef struct miz_whole_ladder {
    miz_climbed climbed; /* first */
    miz_climbed_rung rungs[MIZ_RUNGS];
    const miz_rung *list[MIZ_RUNGS];
    double *lengths[MIZ_RUNGS];
} miz_whole_ladder;

/* By a threshold: see plain/. It reads as far as the doorways, which gives it its grids and its
 * ground. It is then solved, perhaps more than once, between a lead's ends or with NULL its own. */
miz_solved *miz_read_plainly(miz_job *job, const miz_image *image, const miz_settings *settings);
bool miz_has_obvious_ends(const miz_solved *solved);
bool miz_solve_plainly(miz_job *job, miz_solved *solved, const miz_lead *lead);
bool miz_climb_plainly(miz_job *job, size_t index, miz_whole_ladder *ladder);
void miz_free_plain(miz_solved *solved);

/* By the network's evidence. Of `asked`, only the ends count. The doubts and the confidence are of
 * the route alone. For `solved`, see miz_find_answers. */
miz_solved *miz_solve_by_evidence(miz_job *job, const miz_maze *maze, const miz_settings *asked,
                                  miz_ground solved);
bool miz_climb_by_evidence(miz_job *job, size_t index, miz_whole_ladder *ladder);
void miz_free_by_evidence(miz_solved *solved);

/* Both, weighed: see both/. Takes `plain` and `own_maze`, either of which may be NULL. Without a
 * `maze`, one is read if it is needed. */
miz_solved *miz_weigh_both(miz_job *job, miz_solved *plain, const miz_maze *maze,
                           miz_maze *own_maze, const miz_settings *asked);
void miz_free_by_both(miz_solved *solved);

#endif
