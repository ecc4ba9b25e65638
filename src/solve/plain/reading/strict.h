/* The strict reading: all that may be hedge is hedge. */
#ifndef MIZ_SOLVE_PLAIN_READING_STRICT_H
#define MIZ_SOLVE_PLAIN_READING_STRICT_H

#include "solve/plain/reading/hedges.h"

/* A new grid of the hedges of `reading`, and all that is darker than the paper's own noise. `room`
 * is the room between the reading's hedges. */
bool miz_read_strictly(miz_job *job, const miz_working_grid *working_grid,
                       const miz_plain_reading *reading, const miz_plane *room,
                       const miz_settings *settings, int *threshold, miz_bits *hedge);

#endif
