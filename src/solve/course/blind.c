#include "solve/course/blind.h"

#include "image/morphology.h"
#include "solve/solution.h"
#include "solve/ways.h"

enum { MANY_DEAD_ENDS = 10 };

#define ROOMY 1.5           /* alleys across */
#define SURELY_AIMED_AT 3.0 /* logits */

static bool is_chamber(const miz_solved *solved)
{
    const miz_solved *witness = miz_with_evidence(solved);
    miz_cell goal = solved->goal_cell;
    if (miz_width_of_room(miz_plane_at(solved->room, goal.x, goal.y)) > ROOMY * solved->maze.alley)
        return true;
    if (witness->plain || !witness->maze.odds.values)
        return true; /* there is nobody to ask */
    const miz_attempt *attempt = &((const miz_whole_solution *)witness)->attempt;
    const miz_reading *reading = attempt->reading;
    if (attempt->answer->goal.aimed_at > SURELY_AIMED_AT)
        return true;
    miz_cell seen = miz_cell_of(miz_to_grid(reading->grids.frame, solved->public.goal));
    return miz_candidate_at(reading, MIZ_END_CENTRE, seen).chamber >= MIZ_HARDLY_A_CHAMBER;
}

bool miz_doubt_blind_goal(miz_job *job, const miz_solved *solved, miz_doubts *doubts)
{
    const miz_solution *solution = &solved->public;
    const miz_grids *maze = &solved->maze;
    if (solution->start_kind != MIZ_END_DOORWAY ||
        (solution->goal_kind != MIZ_END_CENTRE && solution->goal_kind != MIZ_END_FAR_END) ||
        maze->one_pixel || maze->on_line || is_chamber(solved))
        return true;
    MIZ_SCOPED(miz_skeleton) skeleton = {0};
    if (!miz_skeleton_of(job, solved, &skeleton))
        return false;
    size_t dead_ends = 0;
    for (size_t fork = 0; fork < skeleton.graph.node_count; fork++)
        dead_ends += miz_degree(&skeleton.graph, fork) == 1;
    return dead_ends < MANY_DEAD_ENDS ||
           MIZ_DOUBT(
               job, doubts, "ends-guessed", MIZ_NO_REMEDY, &solution->goal,
               "Nothing sets this blind alley apart from the others, so the goal is a guess.");
}
