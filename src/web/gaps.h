/* The two answers to "hedge or opening?", as strokes for the page to paint. */
#ifndef MIZ_WEB_GAPS_H
#define MIZ_WEB_GAPS_H

#include "mizmaze.h"

typedef struct gap {
    miz_point across[2];  /* a hedge along this shuts it */
    miz_point through[2]; /* and erasing along this opens it */
    bool on_route;
} gap;

/* `grid` is from miz_draw_grid. False if the place is neither a narrow way nor a thin hedge. */
bool find_gap(const miz_solution *solution, const miz_drawing *grid, miz_point at, gap *found);

#endif
