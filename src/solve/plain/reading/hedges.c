#include "solve/plain/reading/hedges.h"

#include "solve/plain/reading/mend.h"
#include "solve/plain/reading/specks.h"
#include "solve/plain/reading/surround.h"
#include "solve/plain/reading/thin_path.h"

static bool clear_marks(miz_job *job, const miz_working_grid *working_grid,
                        miz_plain_reading *reading)
{
    MIZ_SCOPED(miz_bits) marked = {0};
    if (!working_grid->coloured.words || miz_bits_count(&working_grid->coloured) == 0)
        return true;
    if (!miz_find_coloured_marks(job, working_grid, &reading->ink, &reading->marks, &marked))
        return false;
    miz_bits_subtract(&reading->hedge, &marked);
    miz_bits_or(&reading->cleared, &marked);
    return true;
}

static bool clean_hedges(miz_job *job, const miz_working_grid *working_grid,
                         miz_plain_reading *reading)
{
    const miz_plain_recipe *recipe = &reading->recipe;
    miz_neck_search breaks = {.widest = recipe->mend,
                              .alley = reading->alley,
                              .line = reading->line,
                              .unweighed = recipe->every_neck};
    if (recipe->tidy && !miz_drop_surround(job, working_grid, reading))
        return false;
    if (recipe->speck > 0 &&
        !(recipe->every_speck ? miz_drop_small(job, &reading->hedge, recipe->speck)
                              : miz_drop_specks(job, recipe->speck, reading)))
        return false;
    return recipe->mend <= 0 || miz_mend_hedges(job, &reading->hedge, breaks, &reading->mends);
}

bool miz_read_hedges(miz_job *job, const miz_working_grid *working_grid, miz_plain_recipe recipe,
                     const miz_settings *settings, miz_plain_reading *reading)
{
    *reading = (miz_plain_reading){
        .recipe = recipe, .alley = working_grid->alley, .line = working_grid->line};
    if (!miz_working_grid_ink(job, working_grid, recipe.threshold, &reading->ink) ||
        !miz_bits_copy(job, &reading->ink, &reading->hedge) ||
        !miz_bits_like(job, &reading->ink, &reading->cleared) ||
        !clear_marks(job, working_grid, reading))
        return false;
    miz_plain_paint_strokes(working_grid, settings, &reading->hedge, &reading->cleared);
    if (!(recipe.thin_path ? miz_clean_thin_path(job, recipe, reading->alley, reading->line,
                                                 &reading->hedge, &reading->mends)
                           : clean_hedges(job, working_grid, reading)))
        return false;
    miz_plain_paint_strokes(working_grid, settings, &reading->hedge,
                            NULL); /* cleaning may not undo them */
    return true;
}

void miz_plain_paint_strokes(const miz_working_grid *working_grid, const miz_settings *settings,
                             miz_bits *hedge, miz_bits *cleared)
{
    for (size_t i = 0; i < settings->strokes.count; i++) {
        const miz_stroke *stroke = &settings->strokes.items[i];
        double width = miz_stroke_width(stroke, working_grid->frame.cell, working_grid->alley,
                                        working_grid->line);
        for (size_t j = 0; j < stroke->points.count; j++) {
            miz_point from =
                miz_working_grid_place(working_grid, stroke->points.items[j ? j - 1 : 0]);
            miz_point to = miz_working_grid_place(working_grid, stroke->points.items[j]);
            miz_bits_stroke(hedge, from, to, width, !stroke->erase);
            if (cleared)
                miz_bits_stroke(cleared, from, to, width, stroke->erase);
        }
    }
}

void miz_plain_reading_free(miz_plain_reading *reading)
{
    miz_bits_free(&reading->ink);
    miz_bits_free(&reading->hedge);
    miz_bits_free(&reading->cleared);
    miz_marks_free(&reading->marks);
    miz_necks_free(&reading->mends);
}
