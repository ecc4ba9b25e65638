/* The report of a solution, which solve and check share. */
#ifndef MIZ_CLI_VERBS_SOLUTION_H
#define MIZ_CLI_VERBS_SOLUTION_H

#include "cli/task/task.h"

/* The ends, the length, the checks and the doubts, as rows and as JSON. May fail. */
bool report_solution(task *t);

/* All that solve reports of a maze. */
bool task_report(task *t);

/* true, false, or null for a check that did not run or has no meaning. */
void json_outcome(text *json, const char *key, miz_outcome outcome);

#endif
