/* A hedge so faint that no pixel of it stands out, though the grey summed along it does. */
#ifndef MIZ_MAZE_FAINT_H
#define MIZ_MAZE_FAINT_H

#include "maze/grids.h"

enum {
    MIZ_BAR_ANGLES = 12,
    MIZ_MOST_BARS = 3 /* where there are more, they are the paper's ruling or its grain */
};

/* A line across an alley, from hedge to hedge, in cells. */
typedef struct miz_bar {
    miz_point ends[2];
    double depth; /* grey levels darker than the ground on both sides */
} miz_bar;

/* A search for the deepest. */
typedef struct miz_bars {
    const miz_grids *maze;
    miz_point ways[MIZ_BAR_ANGLES];
    miz_bar deepest[MIZ_MOST_BARS + 1];
} miz_bars;

miz_bars miz_bars_on(const miz_grids *maze);

/* Try the lines through a place, at every angle. */
void miz_try_bars(miz_bars *bars, miz_point at);

/* How many of the deepest stand out from the rest. */
int miz_count_faint_bars(const miz_bars *bars);

/* The shortest line through a place, however it looks. False if none spans the alley. */
bool miz_narrowest_bar(const miz_grids *maze, miz_point at, miz_bar *narrowest);

/* In a maze with hardly a loop, raise the odds of hedge along faint lines by its islands. */
bool miz_heed_faint_hedges(miz_job *job, miz_grids *maze);

#endif
