/* Proofreading a maze: how many solutions it has, and a second one. */
#include "puzzles/proof/proof.h"

#include "base/settings.h"
#include "maze/graph/junctions.h"
#include "maze/graph/search.h"
#include "puzzles/counting/count.h"
#include "solve/ways.h"

#include <stdlib.h>

#define COUNT_SECONDS 2.0
#define BARRED 1e12 /* pixels: longer than any way */

/* The junctions and passages, and then one more node with a passage to each entrance. */
typedef struct {
    miz_skeleton skeleton;
    miz_junctions junctions;
    miz_graph graph;
    size_t source;
    double *costs;
    bool *on_route, *taken; /* for each node, and each passage */
    miz_indices route;      /* its ways, from the goal back to the source */
} survey;

static void survey_free(survey *all)
{
    miz_skeleton_free(&all->skeleton);
    miz_junctions_free(&all->junctions);
    miz_graph_free(&all->graph);
    free(all->costs);
    free(all->on_route);
    free(all->taken);
    free(all->route.items);
}

static miz_query query_of(const survey *all)
{
    return (miz_query){&all->source, 1, all->junctions.goal, true};
}

static bool add_source(miz_job *job, survey *all)
{
    const miz_junctions *junctions = &all->junctions;
    miz_graph *graph = &all->graph;
    all->source = junctions->graph.node_count;
    graph->node_count = all->source + 1;
    all->on_route = miz_alloc(job, graph->node_count, sizeof(bool));
    MIZ_SCOPED_MEMORY bool *joined = miz_alloc(job, graph->node_count, sizeof(bool));
    bool ok = all->on_route && joined;
    for (size_t i = 0; ok && i < junctions->graph.passages.count; i++)
        ok = MIZ_PUSH(job, &graph->passages, junctions->graph.passages.items[i]);
    for (size_t i = 0; ok && i < junctions->entrances.count; i++) {
        size_t entrance = junctions->entrances.items[i];
        ok = joined[entrance] || miz_graph_add(job, graph, all->source, entrance, i ? BARRED : 0);
        joined[entrance] = true;
    }
    all->costs = ok ? miz_alloc(job, graph->passages.count, sizeof(double)) : NULL;
    all->taken = ok ? miz_alloc(job, graph->passages.count, sizeof(bool)) : NULL;
    return all->costs && all->taken && miz_graph_index(job, graph);
}

/* The route that was drawn, even where another is as short. */
static bool follow_route(miz_job *job, const miz_solved *solved, survey *all)
{
    const miz_indices *links = &all->junctions.links;
    miz_indices ways = {0};
    MIZ_SCOPED_MEMORY bool *drawn = miz_alloc(job, all->skeleton.graph.passages.count, 1);
    bool ok = drawn && miz_ways_of_route(job, &all->skeleton, &solved->chain, &ways);
    for (size_t i = 0; ok && i < ways.count; i++)
        drawn[ways.items[i] / 2] = true;
    free(ways.items);
    for (size_t i = 0; ok && i < all->graph.passages.count; i++)
        all->costs[i] =
            i < links->count && drawn[links->items[i]] ? 0 : all->graph.passages.items[i].length;
    MIZ_SCOPED(miz_search) search = {0};
    if (!ok || !miz_search_nearest(job, &all->graph, all->source, all->costs, &search))
        return false;
    all->on_route[all->source] = true;
    for (size_t node = all->junctions.goal; search.arrival[node] != MIZ_NONE;) {
        size_t way = search.arrival[node];
        if (!MIZ_PUSH(job, &all->route, way))
            return false;
        all->on_route[node] = all->taken[way / 2] = true;
        node = miz_way_from(&all->graph, way);
    }
    return true;
}

static bool count_solutions(miz_job *job, const survey *all, double seconds, miz_proved *proved)
{
    MIZ_SCOPED(miz_diagram) diagram = {0};
    if (!miz_reduce(job, &all->graph, query_of(all), &diagram))
        return false;
    miz_query query = {&diagram.nodes[all->source], 1, diagram.nodes[all->junctions.goal], true};
    miz_count_end end = MIZ_COUNT_EXACT;
    bool ok = miz_count_by_start(job, &diagram.graph, query, seconds, &proved->solutions, &end);
    proved->public.exact = end == MIZ_COUNT_EXACT;
    return ok;
}

/* The first node of the route at which another solution leaves it, or MIZ_NONE. */
static size_t first_fork(const survey *all, const bool *live)
{
    for (size_t i = all->route.count; i-- > 0;) {
        size_t node = miz_way_from(&all->graph, all->route.items[i]);
        for (size_t out = 0; out < miz_degree(&all->graph, node); out++) {
            size_t passage = miz_way_out(&all->graph, node, out) / 2;
            if (live[passage] && !all->taken[passage])
                return node;
        }
    }
    return MIZ_NONE;
}

/* The line of the way that a search found to `node`, from there back to where it began. */
static bool trace_back(miz_job *job, const survey *all, const miz_search *search, size_t node,
                       miz_points *line)
{
    const miz_graph *links = &all->skeleton.graph;
    miz_indices ways = {0};
    bool ok = true;
    for (size_t way; ok && (way = search->arrival[node]) != MIZ_NONE;) {
        node = miz_way_from(&all->graph, way);
        if (way / 2 >= all->junctions.links.count)
            continue;
        size_t back = miz_link_way(&all->junctions, miz_way_back(way));
        ok = (ways.count == 0 || miz_cross_junction(job, &all->junctions,
                                                    miz_way_to(links, ways.items[ways.count - 1]),
                                                    miz_way_from(links, back), &ways)) &&
             MIZ_PUSH(job, &ways, back);
    }
    if (ok && ways.count > 0)
        ok = miz_line_of_ways(job, &all->skeleton, miz_way_from(links, ways.items[0]), ways.items,
                              ways.count, line);
    free(ways.items);
    return ok;
}

static bool find_second_way(miz_job *job, survey *all, miz_points *line)
{
    MIZ_SCOPED_MEMORY bool *live = miz_live_passages(job, &all->graph, query_of(all));
    size_t fork = live ? first_fork(all, live) : MIZ_NONE;
    if (fork == MIZ_NONE)
        return live != NULL;
    for (size_t i = 0; i < all->graph.passages.count; i++)
        all->costs[i] = all->taken[i] ? 2 * BARRED : all->graph.passages.items[i].length;
    MIZ_SCOPED(miz_search) search = {0};
    if (!miz_search_nearest(job, &all->graph, fork, all->costs, &search))
        return false;
    size_t next = 1;
    while (!all->on_route[search.order.items[next]])
        next++;
    if (!trace_back(job, all, &search, search.order.items[next], line))
        return false;
    for (size_t i = 0; i < line->count / 2; i++) {
        miz_point last = line->items[line->count - 1 - i];
        line->items[line->count - 1 - i] = line->items[i];
        line->items[i] = last;
    }
    return true;
}

static bool proofread(miz_job *job, const miz_settings *settings, miz_proved *proved)
{
    const miz_solved *solved = proved->solved;
    MIZ_SCOPED(survey) all = {0};
    proved->public = (miz_proof){.solutions = "0", .exact = true, .difficulty = -1};
    if (solved->public.verdict == MIZ_NO_ROUTE)
        return true;
    double seconds = settings->time_limit.given ? settings->time_limit.value : COUNT_SECONDS;
    if (!miz_skeleton_of(job, solved, &all.skeleton) ||
        !miz_junctions_find(job, &all.skeleton, MIZ_EACH_SPACE, &all.junctions) ||
        !add_source(job, &all) || !follow_route(job, solved, &all) ||
        !miz_rate_difficulty(job, &all.graph, all.source, all.on_route, all.taken,
                             &proved->public) ||
        !count_solutions(job, &all, seconds, proved) ||
        !find_second_way(job, &all, &proved->second) || !miz_find_unreached(job, proved))
        return false;
    miz_proof *proof = &proved->public;
    proof->solutions = proved->solutions;
    proof->second = proved->second.items;
    proof->second_count = proved->second.count;
    proof->unreached = proved->pockets.items;
    proof->unreached_count = proved->pockets.count;
    return true;
}

miz_proof *miz_proofread(const miz_solution *solution, const miz_settings *settings,
                         miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    miz_proved *proved = MIZ_GIVEN(&job, solution) ? miz_alloc(&job, 1, sizeof *proved) : NULL;
    if (proved) {
        proved->solved = miz_solved_of(solution);
        proofread(&job, miz_settings_or_defaults(settings), proved);
    }
    if (miz_job_end(&job, error))
        return (miz_proof *)proved;
    miz_proof_free((miz_proof *)proved);
    return NULL;
}

void miz_proof_free(miz_proof *proof)
{
    miz_proved *proved = (miz_proved *)proof;
    if (!proved)
        return;
    free(proved->solutions);
    free(proved->second.items);
    free(proved->pockets.items);
    miz_bits_free(&proved->unreached);
    free(proved);
}
