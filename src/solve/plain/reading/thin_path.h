/* Where the path is the thin line, it is the path that has pinholes and breaks. */
#ifndef MIZ_SOLVE_PLAIN_READING_THIN_PATH_H
#define MIZ_SOLVE_PLAIN_READING_THIN_PATH_H

#include "solve/plain/reading/hedges.h"

/* Fill in and mend the path between `hedge`. `space` is the width between its turns. */
bool miz_clean_thin_path(miz_job *job, miz_plain_recipe recipe, double width, double space,
                         miz_bits *hedge, miz_necks *mends);

#endif
