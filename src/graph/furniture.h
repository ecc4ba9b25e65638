/* Telling what merely stands in the centre from the hedges round it. */
#ifndef MIZ_GRAPH_FURNITURE_H
#define MIZ_GRAPH_FURNITURE_H

#include "graph/terrain.h"

typedef enum miz_hole_kind { MIZ_OUTER_HEDGE, MIZ_SPECK, MIZ_ISLAND, MIZ_FURNITURE } miz_hole_kind;

/* Of the holes whose kind is MIZ_ISLAND, make MIZ_FURNITURE those that are not shaped like a hedge
 * and stand in full view of `end`. Uses the terrain's floor and room. */
bool miz_find_furniture(miz_job *job, const miz_maze *maze, const miz_terrain *terrain,
                        const miz_pieces *holes, miz_cell end, miz_hole_kind *kinds);

#endif
