#include "solve/rules/reading/hedges.h"

#include "solve/rules/reading/mend.h"
#include "solve/rules/reading/specks.h"
#include "solve/rules/reading/surround.h"
#include "solve/rules/reading/thin_path.h"

static bool clear_marks(miz_job *job, const miz_working_grid *working_grid,
                        miz_rule_reading *reading)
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
                         miz_rule_reading *reading)
{
    const miz_rule_recipe *recipe = &reading->recipe;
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

/* Where hedges run off an edge of the picture, draw one along it from the first to the last. */
static void wall_in(miz_bits *hedge, miz_box picture)
{
    enum { MANY_ENDS = 4 }; /* a side with a doorway or two has fewer */
    for (int side = 0; side < 4; side++) {
        miz_cell along = {side < 2, side >= 2};
        miz_cell at = {side == 3 ? picture.right - 1 : picture.left,
                       side == 1 ? picture.bottom - 1 : picture.top};
        miz_box wall = {0};
        int ends = 0;
        int inked = 0;
        for (; miz_box_holds(picture, at); at = (miz_cell){at.x + along.x, at.y + along.y}) {
            if (!miz_bit(hedge, at.x, at.y))
                continue;
            miz_box cell = {at.x, at.y, at.x + 1, at.y + 1};
            wall = ends ? miz_box_union(wall, cell) : cell;
            inked++;
            ends += ends == 0 || !miz_bit(hedge, at.x - along.x, at.y - along.y);
        }
        int outwards = side % 2 ? 1 : -1;
        if (ends >= MANY_ENDS || 2 * inked < miz_box_long_side(wall))
            miz_bits_box(hedge, miz_box_moved(wall, outwards * along.y, outwards * along.x), true);
    }
}

bool miz_read_hedges(miz_job *job, const miz_working_grid *working_grid, miz_rule_recipe recipe,
                     const miz_settings *settings, miz_rule_reading *reading)
{
    *reading = (miz_rule_reading){
        .recipe = recipe, .alley = working_grid->alley, .line = working_grid->line};
    if (!miz_working_grid_ink(job, working_grid, recipe.threshold, &reading->ink) ||
        !miz_bits_copy(job, &reading->ink, &reading->hedge) ||
        !miz_bits_like(job, &reading->ink, &reading->cleared) ||
        !clear_marks(job, working_grid, reading))
        return false;
    miz_rule_paint_strokes(working_grid, settings, &reading->hedge, &reading->cleared);
    if (!(recipe.thin_path ? miz_clean_thin_path(job, recipe, &reading->alley, reading->line,
                                                 &reading->hedge, &reading->mends)
                           : clean_hedges(job, working_grid, reading)))
        return false;
    if (recipe.style == MIZ_WALLED)
        wall_in(&reading->hedge, working_grid->picture);
    miz_rule_paint_strokes(working_grid, settings, &reading->hedge,
                           NULL); /* cleaning may not undo them */
    return true;
}

void miz_rule_paint_strokes(const miz_working_grid *working_grid, const miz_settings *settings,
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

void miz_rule_reading_free(miz_rule_reading *reading)
{
    miz_bits_free(&reading->ink);
    miz_bits_free(&reading->hedge);
    miz_bits_free(&reading->cleared);
    miz_marks_free(&reading->marks);
    miz_marks_free(&reading->figures);
    miz_necks_free(&reading->mends);
}
