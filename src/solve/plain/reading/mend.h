/* Closing the breaks in lines. Sizes are in cells. */
#ifndef MIZ_SOLVE_PLAIN_READING_MEND_H
#define MIZ_SOLVE_PLAIN_READING_MEND_H

#include "solve/plain/reading/necks.h"

/* Bar every neck that the search finds (its grids are left out), and list each once in `mends`. */
bool miz_mend_hedges(miz_job *job, miz_bits *hedge, miz_neck_search search, miz_necks *mends);

/* For a line that one walks on: bridge only the necks between pieces that are not yet joined, so
 * that no mend makes a short cut. `space` is the width of the paper between its turns. */
bool miz_mend_line(miz_job *job, miz_bits *line, double widest, double space, double width,
                   miz_necks *mends);

#endif
