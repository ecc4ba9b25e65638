#include "solve/rules/reading/hedges.h"

#include "image/morphology.h"
#include "image/pieces.h"
#include "solve/rules/clutter/clutter.h"
#include "solve/rules/clutter/specks.h"
#include "solve/rules/clutter/tracks.h"
#include "solve/rules/reading/mend.h"
#include "solve/rules/reading/thin_path.h"

/* In alleys. */
#define LONGEST_DASH 0.6 /* of a dotted line: too short to bar an alley */
#define LETTER_LINE 0.25 /* with thicker lines no letter fits into an alley */
#define LINK 0.37        /* the radius that spans a thin stretch of hedge, and no alley */
#define LONGEST_JOINT 1.6

#define RULED 1.4 /* times as long as the bold strokes: pale ones rule the ground into cells */

/* Times the widest break. Stones may lie far apart in their row, and yet rows come close. */
#define BETWEEN_BEADS 1.6
#define WITHIN_BEADS 0.8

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

/* How long the strokes are, with the pale ones. */
static bool measure_pale_strokes(miz_job *job, const miz_working_grid *working_grid, size_t *count)
{
    MIZ_SCOPED(miz_bits) ink = {0};
    if (!miz_working_grid_ink(job, working_grid,
                              miz_rule_level_at(working_grid->levels, MIZ_PALE_SHARE), &ink))
        return false;
    *count = miz_bits_count_runs(&ink);
    return true;
}

/* The clutter that only one style looks for. */
static bool drop_rarer_clutter(miz_job *job, const miz_working_grid *working_grid,
                               miz_rule_reading *reading)
{
    size_t count = 0;
    if (reading->recipe.style == MIZ_UNLETTERED) {
        if (reading->line <= LETTER_LINE * reading->alley &&
            !miz_drop_letters(job, reading, &count))
            return false;
        reading->needless = count == 0;
    } else if (reading->recipe.style == MIZ_BOLD) {
        if (reading->line >= MIZ_BOLD_LINE &&
            !miz_shave(job, &reading->hedge, reading->line,
                       LONGEST_JOINT * fmax(reading->alley, 1.5 * reading->line), 0, &count))
            return false;
        size_t with_pale;
        if (!measure_pale_strokes(job, working_grid, &with_pale))
            return false;
        reading->needless = count < MIZ_MANY &&
                            (double)with_pale < RULED * (double)miz_bits_count_runs(&reading->ink);
    }
    return true;
}

static bool drop_specks(miz_job *job, const miz_working_grid *working_grid,
                        miz_rule_reading *reading)
{
    const miz_rule_recipe *recipe = &reading->recipe;
    if (recipe->every_speck || recipe->speck == 0)
        return recipe->speck == 0 || miz_drop_small(job, &reading->hedge, recipe->speck);
    if (!working_grid->overview->dotted || working_grid->footing != MIZ_ON_PAPER)
        return miz_drop_specks(job, recipe->speck, reading);
    /* Some of the dots touch the hedges, or each other. */
    MIZ_SCOPED(miz_bits) dots = {0};
    size_t shaved;
    if (!miz_bits_copy(job, &reading->hedge, &dots) ||
        !miz_drop_dust(job, &reading->hedge, reading->line, NULL))
        return false;
    miz_bits_subtract(&dots, &reading->hedge);
    miz_bits_or(&reading->cleared, &dots);
    return miz_drop_specks(job, recipe->speck, reading) &&
           miz_shave(job, &reading->hedge, reading->line, LONGEST_DASH * reading->alley,
                     fmin(LINK * reading->alley, 1.5 * reading->line), &shaved) &&
           miz_drop_dust(job, &reading->hedge, reading->line, NULL);
}

static bool clean_hedges(miz_job *job, const miz_working_grid *working_grid,
                         miz_rule_reading *reading)
{
    const miz_rule_recipe *recipe = &reading->recipe;
    if ((recipe->tidy && !(miz_drop_surround(job, working_grid, reading) &&
                           miz_clear_tracks(job, working_grid, reading))) ||
        !drop_rarer_clutter(job, working_grid, reading) || !drop_specks(job, working_grid, reading))
        return false;
    double band = 0;
    if (recipe->tidy && !miz_fill_hatching(job, &reading->hedge, reading->alley, &band))
        return false;
    reading->hatched = band > 0;
    if (reading->hatched && reading->beaded)
        reading->line = band;
    miz_neck_search breaks = {.widest = recipe->mend,
                              .alley = reading->alley,
                              .line = reading->line,
                              .unweighed =
                                  recipe->every_neck || reading->beaded || reading->hatched};
    double joining = 0;
    if (reading->beaded && !recipe->every_neck) {
        joining = BETWEEN_BEADS * recipe->mend;
        breaks.widest *= WITHIN_BEADS;
    }
    if (recipe->mend > 0 &&
        !miz_mend_hedges(job, &reading->hedge, breaks, joining, &reading->mends))
        return false;
    /* If shaving broke the hedges, they were not all bold. */
    reading->needless |= recipe->style == MIZ_BOLD && reading->mends.count >= MIZ_MANY / 2;
    return true;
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
