#include "solve/plain/reading/recipe.h"

/* In alleys. */
#define WIDEST_BREAK 0.46
#define CLEARANCE 0.115 /* shuts the slits of hatching, and no alley */
#define THIN_PATH 1.7   /* hedges so thick leave a line to walk on, not an alley */

/* Of the space between a thin path's turns: a narrower loop is no turn. */
#define LARGEST_HOLE 0.55

static bool has_thin_path(const miz_working_grid *working_grid)
{
    return working_grid->footing == MIZ_ON_LINE ||
           working_grid->line > THIN_PATH * working_grid->alley;
}

/* Blur and wear eat into whichever is thinner, the hedge or the path, so the threshold favours it:
 * the faint grey of a hairline is the line. */
static double ink_share(const miz_working_grid *working_grid)
{
    if (has_thin_path(working_grid))
        return working_grid->alley * working_grid->frame.cell < MIZ_HAIRLINE ? 0.68 : 0.5;
    double inked = working_grid->line / (working_grid->line + working_grid->alley);
    return fmax(0.1 + 0.75 * inked, MIZ_PALE_SHARE);
}

static void choose_cleaning(const miz_working_grid *working_grid, miz_plain_recipe *recipe)
{
    recipe->tidy = true;
    if (recipe->thin_path) {
        recipe->speck = LARGEST_HOLE * working_grid->line;
        recipe->mend = WIDEST_BREAK * working_grid->line;
        return;
    }
    recipe->speck = working_grid->alley + fmin(working_grid->line, working_grid->alley / 4);
    recipe->mend = WIDEST_BREAK * working_grid->alley;
    recipe->clearance = CLEARANCE * working_grid->alley;
}

static double given_or(miz_number number, const miz_working_grid *working_grid, double otherwise)
{
    double most = miz_box_long_side(working_grid->picture);
    return number.given ? fmin(number.value / working_grid->frame.cell, most) : otherwise;
}

miz_plain_recipe miz_plain_recipe_for(const miz_working_grid *working_grid, bool bare,
                                      const miz_settings *settings)
{
    miz_plain_recipe recipe = {
        .threshold = miz_plain_level_at(working_grid->levels, ink_share(working_grid)),
        .thin_path = has_thin_path(working_grid),
        .every_speck = settings->speck.given,
        .every_neck = settings->mend.given};
    if (!bare && !working_grid->overview->one_pixel)
        choose_cleaning(working_grid, &recipe);
    if (settings->threshold.given)
        recipe.threshold = (int)settings->threshold.value;
    recipe.speck = given_or(settings->speck, working_grid, recipe.speck);
    recipe.mend = given_or(settings->mend, working_grid, recipe.mend);
    recipe.clearance = given_or(settings->clearance, working_grid, recipe.clearance);
    return recipe;
}
