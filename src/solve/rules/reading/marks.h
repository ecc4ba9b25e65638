/* Marks: dots, blocks, arrows, icons and letters that are no part of the hedges. */
#ifndef MIZ_SOLVE_RULES_READING_MARKS_H
#define MIZ_SOLVE_RULES_READING_MARKS_H

#include "solve/rules/reading/working_grid.h"

typedef struct miz_rule_mark {
    miz_box box;
    miz_point middle;
    size_t area;
    int greenness; /* green less red, for a coloured mark: green starts and red stops */
} miz_rule_mark;

typedef MIZ_LIST(miz_rule_mark) miz_marks;

void miz_marks_free(miz_marks *marks);

/* List the compact patches of the working grid's colour, and make a new grid of their cells. */
bool miz_find_coloured_marks(miz_job *job, const miz_working_grid *working_grid,
                             const miz_bits *ink, miz_marks *marks, miz_bits *marked);

/* List the icons: blots of hedge, with or without a letter on them, far thicker than the lines. */
bool miz_find_icons(miz_job *job, const miz_bits *hedge, double alley, double line,
                    miz_marks *icons);

#endif
