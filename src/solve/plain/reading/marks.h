/* Marks: dots, blocks, arrows, icons and letters that are no part of the hedges. */
#ifndef MIZ_SOLVE_PLAIN_READING_MARKS_H
#define MIZ_SOLVE_PLAIN_READING_MARKS_H

#include "solve/plain/reading/working_grid.h"

typedef struct miz_plain_mark {
    miz_box box;
    miz_point middle;
    size_t area;
    int greenness; /* green less red, for a coloured mark: green starts and red stops */
} miz_plain_mark;

typedef MIZ_LIST(miz_plain_mark) miz_marks;

void miz_marks_free(miz_marks *marks);

/* List the compact patches of the working grid's colour, and make a new grid of their cells. */
bool miz_find_coloured_marks(miz_job *job, const miz_working_grid *working_grid,
                             const miz_bits *ink, miz_marks *marks, miz_bits *marked);

#endif
