/* What stands behind a miz_proof. */
#ifndef MIZ_PUZZLES_PROOF_PROOF_H
#define MIZ_PUZZLES_PROOF_PROOF_H

#include "maze/graph/graph.h"
#include "mizmaze_book.h"
#include "solve/solved.h"

typedef struct miz_proved {
    miz_proof public; /* first */
    const miz_solved *solved;
    char *solutions;
    miz_points second, pockets;
    miz_bits unreached; /* on the solution's grid; has no words if there is none */
} miz_proved;

/* Fill `unreached` and `pockets`. */
bool miz_find_unreached(miz_job *job, miz_proved *proved);

/* Fill the turnings and the difficulty. `on_route` has a flag for each node, and `taken` for each
 * passage. Node `source` leads to the entrances, and is no part of the maze. */
bool miz_rate_difficulty(miz_job *job, const miz_graph *graph, size_t source, const bool *on_route,
                         const bool *taken, miz_proof *proof);

#endif
