/* The mazes of a page, other than the one that was solved. */
#ifndef MIZ_SOLVE_PAGE_OTHERS_H
#define MIZ_SOLVE_PAGE_OTHERS_H

#include "base/remarks.h"
#include "solve/solved.h"

/* Add a doubt for each, whose remedy is its crop. A crop or two ends say which maze is meant. */
bool miz_doubt_other_mazes(miz_job *job, const miz_solved *solved, miz_doubts *doubts);

#endif
