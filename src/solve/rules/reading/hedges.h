/* A reading: from the working grid's grey to hedge and ground, by one recipe. */
#ifndef MIZ_SOLVE_RULES_READING_HEDGES_H
#define MIZ_SOLVE_RULES_READING_HEDGES_H

#include "solve/rules/reading/marks.h"
#include "solve/rules/reading/necks.h"
#include "solve/rules/reading/recipe.h"

typedef struct miz_rule_reading {
    miz_rule_recipe recipe;
    double alley, line; /* in cells */
    miz_bits ink, hedge;
    miz_bits cleared;  /* where marks and letters were, which no reading counts as hedge */
    miz_marks marks;   /* coloured */
    miz_marks figures; /* loose letters and the like */
    miz_necks mends;
} miz_rule_reading;

bool miz_read_hedges(miz_job *job, const miz_working_grid *working_grid, miz_rule_recipe recipe,
                     const miz_settings *settings, miz_rule_reading *reading);
void miz_rule_reading_free(miz_rule_reading *reading);

/* Paint the user's strokes. In `cleared`, if it is given, note what they erase. */
void miz_rule_paint_strokes(const miz_working_grid *working_grid, const miz_settings *settings,
                            miz_bits *hedge, miz_bits *cleared);

#endif
