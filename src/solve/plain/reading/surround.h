/* The table or the dark border round a sheet. */
#ifndef MIZ_SOLVE_PLAIN_READING_SURROUND_H
#define MIZ_SOLVE_PLAIN_READING_SURROUND_H

#include "solve/plain/reading/hedges.h"

/* Take it out of the reading's hedge. */
bool miz_drop_surround(miz_job *job, const miz_working_grid *working_grid,
                       miz_plain_reading *reading);

#endif
