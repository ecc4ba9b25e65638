/* A breadth-first wavefront, bucketed by distance. It never cuts a corner. */
#ifndef MIZ_MAZE_ROUTE_WAVE_H
#define MIZ_MAZE_ROUTE_WAVE_H

#include "maze/grids.h"

typedef enum miz_moves {
    MIZ_MOVES_4, /* up, down, left and right: counts steps */
    MIZ_MOVES_8, /* and diagonals: within 8% of true length */
    MIZ_MOVES_16 /* and knight's moves: within 2% */
} miz_moves;

enum { MIZ_WAVE_UNIT = 5 }; /* of distance, to a cell */
#define MIZ_UNREACHED UINT32_MAX

typedef struct miz_wave {
    int width, height;
    miz_moves moves;
    bool lean;
    void *cells;                     /* private: use miz_wave_at */
    miz_cell farthest;               /* the last cell reached */
    size_t reached;                  /* how many were */
    MIZ_LIST(struct miz_leap) leaps; /* private: each tunnel, each way */
} miz_wave;

/* Spread over the set cells of `path` from those of the sources that are on it. */
bool miz_wave_spread(miz_job *job, const miz_bits *path, miz_moves moves, const miz_cell *sources,
                     size_t source_count, miz_wave *wave);

/* The same through tunnels too. A chain then leaps from one end of a tunnel to the other. */
bool miz_wave_spread_under(miz_job *job, const miz_bits *path, const miz_tunnels *tunnels,
                           miz_moves moves, const miz_cell *sources, size_t source_count,
                           miz_wave *wave);

/* The same in a byte a cell, and not four. miz_wave_at must then walk back to the source. */
bool miz_wave_spread_lean(miz_job *job, const miz_bits *path, miz_moves moves, miz_cell source,
                          miz_wave *wave);
void miz_wave_free(miz_wave *wave);

/* The distance from the nearest source, or MIZ_UNREACHED. */
uint32_t miz_wave_at(const miz_wave *wave, miz_cell cell);

/* Append the cells from `from`, which the wave reached, down to a source. Each shares an edge or
 * a corner with the one before. */
bool miz_wave_descend(miz_job *job, const miz_wave *wave, miz_cell from, miz_cells *cells);

#endif
