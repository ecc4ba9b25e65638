/* The ladder: the solution's ends, under readings from lenient to strict. */
#include "solve/plain/solution.h"

#include "solve/plain/reading/strict.h"

typedef struct {
    const char *name;
    bool bare;
    double ink_share; /* of the way from paper to hedge; 0 keeps the solution's threshold */
    double mend;      /* times the solution's */
    bool strict;
} step;

static const step steps[MIZ_RUNGS] = {
    {"raw", true, 0.6, 1, false},         {"unmended", true, 0, 1, false},
    {"lenient", false, 0.55, 0.6, false}, {"ordinary", false, 0, 1, false},
    {"firm", false, 0.27, 1, false},      {"strict", false, 0, 1, true},
};

static miz_plain_recipe recipe_of(const miz_plain_attempt *attempt, const step *rung)
{
    miz_plain_recipe recipe = attempt->reading.recipe;
    if (rung->bare)
        recipe = (miz_plain_recipe){.threshold = recipe.threshold};
    if (rung->ink_share > 0) { /* shifted from the solution's own, whatever chose that */
        miz_plain_levels levels = attempt->working_grid.levels;
        int shift =
            miz_plain_level_at(levels, rung->ink_share) - miz_plain_level_at(levels, MIZ_INK_SHARE);
        recipe.threshold = miz_clamp(recipe.threshold + shift, 0, 254);
    }
    recipe.mend *= rung->mend;
    return recipe;
}

static bool read_rung(miz_job *job, const miz_plain_attempt *attempt, const step *rung,
                      const miz_settings *settings, miz_plain_recipe *recipe, miz_bits *hedge)
{
    MIZ_SCOPED(miz_plain_reading) reading = {0};
    *recipe = recipe_of(attempt, rung);
    if (rung->strict) {
        recipe->clearance = 0;
        return miz_read_strictly(job, &attempt->working_grid, &attempt->reading,
                                 &attempt->enclosure.room, settings, &recipe->threshold, hedge) &&
               miz_rejoin_thin_path(job, &attempt->enclosure, &attempt->route.chain, hedge);
    }
    if (!rung->bare && rung->ink_share == 0)
        return miz_bits_copy(job, &attempt->reading.hedge, hedge);
    if (!miz_read_hedges(job, &attempt->working_grid, *recipe, settings, &reading))
        return false;
    miz_bits_subtract(&reading.hedge, &attempt->reading.cleared);
    miz_bits_move(hedge, &reading.hedge);
    return true;
}

static bool judge_rung(miz_job *job, const miz_plain_whole_solution *whole,
                       const miz_plain_trial *trial, miz_climbed_rung *rung)
{
    const miz_enclosure *enclosure = &whole->attempt->enclosure;
    const miz_cells *chain = &trial->route.chain;
    miz_check sealed;
    miz_plain_parting parting = {.parted = true, .at = chain->items[0]};
    if (!miz_plain_check_sealed(job, enclosure, &trial->path, chain, &sealed) ||
        !miz_route_in_pixels(job, enclosure, &trial->path, chain, &rung->route) ||
        (whole->solved.chain.count > 0 &&
         !miz_plain_compare_routes(job, enclosure, &whole->solved.maze.hedge, chain,
                                   &whole->solved.chain, &parting)))
        return false;
    rung->public.length = trial->route.length * enclosure->working_grid->frame.cell;
    rung->public.sealed = sealed.outcome;
    rung->public.same_route = !parting.parted;
    rung->has_place = parting.parted || sealed.outcome == MIZ_FAILED;
    rung->place = parting.parted ? miz_plain_cell_pixel(enclosure, parting.at) : sealed.at;
    return true;
}

bool miz_climb_plainly(miz_job *job, size_t index, miz_whole_ladder *ladder)
{
    const miz_plain_whole_solution *whole =
        (const miz_plain_whole_solution *)ladder->climbed.solved;
    const miz_plain_attempt *attempt = whole->attempt;
    miz_plain_ends ends = {.starts = whole->solved.entrance_cells, .goal = whole->solved.goal_cell};
    MIZ_SCOPED(miz_plain_trial) trial = {0};
    miz_plain_recipe recipe;
    if (!miz_progress(job, "ladder", (double)index / MIZ_RUNGS) ||
        !read_rung(job, attempt, &steps[index], whole->settings, &recipe, &trial.hedge) ||
        !miz_plain_run_trial(job, &attempt->enclosure, &ends, recipe.clearance, &trial))
        return false;
    double cell = attempt->working_grid.frame.cell;
    double *lengths = ladder->lengths[index] = trial.route.lengths;
    trial.route.lengths = NULL;
    for (size_t i = 0; i < ends.starts.count; i++)
        lengths[i] = lengths[i] < 0 ? -1 : lengths[i] * cell;
    miz_climbed_rung *rung = &ladder->rungs[index];
    rung->public = (miz_rung){steps[index].name,
                              recipe.threshold,
                              recipe.mend * cell,
                              recipe.speck * cell,
                              recipe.clearance * cell,
                              -1,
                              MIZ_NOT_RUN,
                              false,
                              lengths};
    ladder->list[ladder->climbed.public.rung_count++] = &rung->public;
    if (trial.route.chain.count > 0 && !judge_rung(job, whole, &trial, rung))
        return false;
    miz_bits_move(&rung->hedge, &trial.hedge);
    return true;
}
