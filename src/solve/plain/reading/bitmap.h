/* Mazes drawn one pixel to an alley, which must be read exactly as they are. */
#ifndef MIZ_SOLVE_PLAIN_READING_BITMAP_H
#define MIZ_SOLVE_PLAIN_READING_BITMAP_H

#include "solve/plain/reading/overview.h"

/* If the overview's box holds such a maze, set `one_pixel` and fill in the rest of the overview. */
bool miz_overview_bitmap(miz_job *job, const miz_settings *settings, miz_overview *overview);

#endif
