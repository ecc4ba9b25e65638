#include "unit/graph/support.h"

#include <stdio.h>
#include <stdlib.h>

miz_graph random_graph(uint64_t *seed, size_t nodes, size_t passages)
{
    miz_job job = miz_job_begin(NULL);
    miz_graph graph = {.node_count = nodes};
    for (size_t i = 0; i < passages; i++) {
        size_t from = miz_pick(seed, nodes);
        assert_true(miz_graph_add(&job, &graph, from, miz_pick(seed, nodes), 1));
    }
    assert_true(miz_graph_index(&job, &graph));
    return graph;
}

typedef struct {
    const miz_graph *graph;
    size_t goal;
    bool no_revisit;
    bool *walked, *visited, *used;
} lister;

static uint64_t list_from(const lister *list, size_t node)
{
    if (node == list->goal)
        return 1;
    if (list->no_revisit && list->visited[node])
        return 0;
    uint64_t count = 0;
    list->visited[node] = true;
    for (size_t i = 0; i < miz_degree(list->graph, node); i++) {
        size_t way = miz_way_out(list->graph, node, i);
        if (list->walked[way / 2])
            continue;
        list->walked[way / 2] = true;
        uint64_t onward = list_from(list, miz_way_to(list->graph, way));
        list->walked[way / 2] = false;
        if (onward && list->used)
            list->used[way / 2] = true;
        count += onward;
    }
    list->visited[node] = false;
    return count;
}

uint64_t list_routes(const miz_graph *graph, size_t start, size_t goal, bool no_revisit, bool *used)
{
    lister list = {graph, goal, no_revisit, .walked = calloc(graph->passages.count + 1, 1),
                   .visited = calloc(graph->node_count, 1)};
    list.used = used;
    assert_true(list.walked && list.visited);
    uint64_t count = list_from(&list, start);
    free(list.walked);
    free(list.visited);
    return count;
}

miz_settings *settings_with(const char *name, const char *value)
{
    miz_settings *settings = miz_settings_new(NULL, NULL);
    assert_true(settings && miz_settings_set(settings, name, value, NULL));
    return settings;
}

void assert_count(const char *count, uint64_t expected)
{
    char text[32];
    snprintf(text, sizeof text, "%llu", (unsigned long long)expected);
    assert_string_equal(count, text);
}
