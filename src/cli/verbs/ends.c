#include "cli/verbs/ends.h"

#include "base/geometry.h"

bool report_both_ends(task *t)
{
    const miz_solution *solution = t->solution;
    if (solution->entrance_count == 0 || solution->goal_kind == MIZ_END_NONE)
        return false;
    miz_cell from = miz_cell_of(solution->entrances[0].at);
    miz_cell to = miz_cell_of(solution->goal);
    report_row(t, "from", PLAIN, "%d,%d", from.x, from.y);
    report_row(t, "to", PLAIN, "%d,%d", to.x, to.y);
    json_point(&t->json, "start", solution->entrances[0].at);
    json_point(&t->json, "goal", solution->goal);
    return true;
}

exit_status finish_without_ends(task *t)
{
    report_doubts(t);
    bool saved = !t->overlay_wanted ||
                 task_save_overlay(t, miz_draw_solution(t->solution, t->settings, &t->error));
    return saved ? EXIT_NO_ROUTE : EXIT_ERROR;
}
