/* mizmaze solve */
#include "cli/book/book.h"
#include "cli/verbs/solution.h"
#include "cli/verbs/way.h"

bool task_report(task *t)
{
    if (!task_proofread(t))
        return false;
    task_stage(t, "report");
    return report_solution(t) && report_directions(t, NULL);
}

static exit_status solve_one(task *t)
{
    if (!task_solve(t) || !task_report(t))
        return EXIT_ERROR;
    if (t->overlay_wanted)
        task_stage(t, "draw");
    return task_save_way(t, NULL) ? task_verdict(t) : EXIT_ERROR;
}

static exit_status run(const invocation *call)
{
    return run_tasks(call, flag_is_on(call, "all") ? solve_page : solve_one);
}

const verb solve_verb = {
    .name = "solve",
    .operands = "IMAGE...",
    .summary = "find the shortest route, check it and draw it",
    .description = "Reads each picture as a maze, finds its ends and the shortest route between "
                   "them, runs the checks, and draws the route over the picture. With no route, "
                   "the picture shows what each end can reach. The word solve may be left out.",
    .output_word = "route",
    .examples =
        {
            {"plan.png", "draw out/plan-route.png"},
            {"solve plan.png --from 50%,98% --to 300,190", "name the ends"},
            {"solve scans/*.jpg -o solved/ --json", "many at once"},
            {"book.pdf --all --unique -o answers.pdf", "an answer key"},
        },
    .groups = {&way_flags, &book_flags, MAZE_FLAG_GROUPS},
    .run = run,
};
