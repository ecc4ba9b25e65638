/* The number of routes through a graph. */
#ifndef MIZ_GRAPH_COUNT_H
#define MIZ_GRAPH_COUNT_H

#include "graph/diagram.h"

#define MIZ_DEFAULT_COUNT_SECONDS 10.0

typedef enum miz_count_end {
    MIZ_COUNT_EXACT,
    MIZ_COUNT_OUT_OF_TIME, /* with this and the rest, the counts are lower bounds */
    MIZ_COUNT_OUT_OF_ROOM,
    MIZ_COUNT_CANCELLED
} miz_count_end;

/* Fill `counts` with a new decimal string for each of the quest's starts. The caller frees them
 * even if this fails. */
bool miz_count_quest(miz_job *job, const miz_graph *graph, miz_quest quest, double seconds,
                     char **counts, miz_count_end *end);

#endif
