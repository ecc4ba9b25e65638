/* The difficulty of M. S. McClendon, "The Complexity and Difficulty of a Maze" (Bridges, 2001):
 * log(T * (B1 + 1) * (B2 + 1)...), for the solution T and the branches B that leave it. He weighs
 * each by its bends, which a scan blurs. Here each weighs one more than the choices that it offers,
 * and that is the same at any size, and whether a crossing is read as one junction or as two. */
#include "puzzles/proof/proof.h"

#include <stdlib.h>

bool miz_rate_difficulty(miz_job *job, const miz_graph *graph, size_t source, const bool *on_route,
                         const bool *taken, miz_proof *proof)
{
    MIZ_SCOPED_MEMORY size_t *branches = miz_indices_new(job, graph->node_count);
    MIZ_SCOPED_MEMORY size_t *choices = miz_alloc(job, graph->node_count, sizeof *choices);
    MIZ_SCOPED_MEMORY bool *rated = miz_alloc(job, graph->node_count, sizeof *rated);
    if (!branches || !choices || !rated)
        return false;
    for (size_t i = 0; i < graph->passages.count; i++) {
        const size_t *ends = graph->passages.items[i].ends;
        if (!on_route[ends[0]] && !on_route[ends[1]])
            miz_join_sets(branches, ends[0], ends[1]);
    }
    for (size_t node = 0; node < graph->node_count; node++)
        if (!on_route[node] && miz_degree(graph, node) > 2)
            choices[miz_set_of(branches, node)] += miz_degree(graph, node) - 2;

    double sum = 0;
    for (size_t i = 0; i < graph->passages.count; i++) {
        const size_t *ends = graph->passages.items[i].ends;
        if (taken[i] || ends[0] == source || !(on_route[ends[0]] || on_route[ends[1]]))
            continue;
        proof->turnings++;
        size_t far = on_route[ends[0]] ? ends[1] : ends[0];
        size_t branch = miz_set_of(branches, far);
        if (on_route[far] || !rated[branch])
            sum += log10((double)choices[branch] + 2);
        rated[branch] = true;
    }
    proof->difficulty = log10((double)proof->turnings + 1) + sum;
    return true;
}
