/* A task's plan file, and the settings that it and the flags give. */
#ifndef MIZ_CLI_TASK_PLAN_FILE_H
#define MIZ_CLI_TASK_PLAN_FILE_H

#include "cli/task/task.h"
#include "report/plan.h"

typedef struct plan_file {
    char *path; /* NULL if there is none */
    plan plan;
} plan_file;

/* Find and read it, and make t->settings those of the page. Free it even if this fails. */
bool task_open_plan(task *t, plan_file *file);
void plan_file_free(plan_file *file);

/* Make t->settings anew: what the plan file says of the page and of t->maze_number, then the flags.
 */
bool task_lay_settings(task *t, plan_file *file);

/* Whether the places that the settings name are on the picture. */
bool task_check_places(task *t, const plan_file *file);

bool task_save_plan(task *t, const plan_file *file, const char *path);

/* All that task_solve does once the picture is loaded. `mazes` are those of the page, if they were
 * sought; t->maze_number is one of them, or 0. */
bool task_solve_maze(task *t, plan_file *file, const miz_page_mazes *mazes);

#endif
