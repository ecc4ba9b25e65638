/* How sure the reader is of each hedge, and the gaps that decide the route. */
#include "draw/overlays/overlay.h"
#include "evidence/odds.h"

#include <stdio.h>

static const double WORTH_A_RING = 0.01; /* the chance that a gate is otherwise */
enum { MOST_RINGS = 12 };

/* From white, for sure ground, through yellow and red to charcoal, for sure hedge. */
static bool add_odds(miz_job *job, miz_drawing *drawing, const miz_grids *maze)
{
    const struct {
        double logit;
        miz_colour colour;
    } bands[] = {{-3, MIZ_YELLOW}, {-1, MIZ_ORANGE}, {1, MIZ_VERMILION}, {3, MIZ_CHARCOAL}};
    if (!maze->odds.values)
        return miz_add_tint(job, drawing, &maze->hedge, maze->frame, MIZ_CHARCOAL);
    for (size_t i = 0; i < MIZ_COUNT(bands); i++) {
        MIZ_SCOPED(miz_bits) above = {0};
        if (!miz_plane_up_to(job, &maze->odds, (int)MIZ_ODDS_BYTE(bands[i].logit), &above))
            return false;
        miz_bits_invert(&above);
        if (!miz_add_tint(job, drawing, &above, maze->frame, bands[i].colour))
            return false;
    }
    return true;
}

static bool add_decider(miz_job *job, miz_drawing *drawing, const miz_solved *solved,
                        miz_decider gate)
{
    miz_sizes sizes = miz_plan_sizes(drawing, solved);
    miz_lettering lettering = {.colour = MIZ_BLUE,
                               .size = sizes.text,
                               .align = MIZ_ALIGN_CENTRE,
                               .bold = true,
                               .halo = sizes.casing,
                               .halo_colour = MIZ_WHITE};
    double away = miz_warning_radius(drawing, solved) + sizes.text;
    char words[24];
    snprintf(words, sizeof words, "%.0f%% %s", 100 * gate.chance, gate.passed ? "shut" : "open");
    miz_point at = {gate.at.x,
                    gate.at.y + (gate.at.y > solved->image->height / 2.0 ? -away : away)};
    return miz_add_warning(job, drawing, solved, gate.at) &&
           miz_add_text(job, drawing, at, words, lettering);
}

bool miz_add_evidence(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    const miz_solved *witness = miz_with_evidence(solved);
    if (witness->spared && witness->other && witness->other->maze.hedge.words)
        witness = witness->other;
    const miz_grids *maze = &witness->maze;
    bool ok = miz_add_tint(job, drawing, &maze->outside, maze->frame, MIZ_SILVER) &&
              add_odds(job, drawing, maze) && miz_add_route(job, drawing, solved) &&
              miz_add_ends(job, drawing, solved);
    for (size_t i = 0; ok && i < witness->deciders.count && i < MOST_RINGS; i++)
        ok = witness->deciders.items[i].chance < WORTH_A_RING ||
             add_decider(job, drawing, solved, witness->deciders.items[i]);
    return ok;
}
