/* Stand-ins that let the command link until the library has these calls. Each only fails. */
#include "base/job.h"

#include <stdlib.h>

#define WEAK __attribute__((weak))
#pragma GCC diagnostic ignored "-Wunused-parameter"

static void *missing(miz_error *error, const char *name)
{
    miz_job job = miz_job_begin(NULL);
    miz_fail(&job, MIZ_ERROR_LIMIT, "%s is not built in", name);
    miz_job_end(&job, error);
    return NULL;
}

WEAK miz_solution *miz_solve(const miz_image *image, const miz_settings *settings, miz_error *error)
{
    return missing(error, __func__);
}
WEAK void miz_solution_free(miz_solution *solution)
{
}
WEAK miz_ladder *miz_climb_ladder(const miz_solution *solution, const miz_settings *settings,
                                  miz_error *error)
{
    return missing(error, __func__);
}
WEAK void miz_ladder_free(miz_ladder *ladder)
{
}
