/* A reading: from the working grid's grey to hedge and ground, by one recipe. */
#ifndef MIZ_SOLVE_PLAIN_READING_HEDGES_H
#define MIZ_SOLVE_PLAIN_READING_HEDGES_H

#include "solve/plain/reading/marks.h"
#include "solve/plain/reading/necks.h"
#include "solve/plain/reading/recipe.h"

typedef struct miz_plain_reading {
    miz_plain_recipe recipe;
    double alley, line; /* in cells */
    miz_bits ink, hedge;
    miz_bits cleared; /* where marks and letters were, which no reading counts as hedge */
    miz_marks marks;  /* coloured */
    miz_necks mends;
} miz_plain_reading;

bool miz_read_hedges(miz_job *job, const miz_working_grid *working_grid, miz_plain_recipe recipe,
                     const miz_settings *settings, miz_plain_reading *reading);
void miz_plain_reading_free(miz_plain_reading *reading);

/* Paint the user's strokes. In `cleared`, if it is given, note what they erase. */
void miz_plain_paint_strokes(const miz_working_grid *working_grid, const miz_settings *settings,
                             miz_bits *hedge, miz_bits *cleared);

#endif
