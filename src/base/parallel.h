/* Work shared among threads, or done in turn where a build has none (MIZ_NO_THREADS). */
#ifndef MIZ_BASE_PARALLEL_H
#define MIZ_BASE_PARALLEL_H

#include "base/job.h"

#include <stdatomic.h>

typedef bool miz_task_fn(miz_job *job, void *context, size_t index);

/* How many threads the job may use: at least 1. */
int miz_thread_count(const miz_job *job);

/* Run tasks 0 to count - 1, started in order, and stop early if one fails. Each thread has a job
 * of its own, and only the calling thread's reports progress. */
bool miz_parallel(miz_job *job, size_t count, miz_task_fn *task, void *context);

/* Run one task, unless or until another thread sets `needless`. It is then cancelled at its next
 * report of progress, and that is no error. */
bool miz_run_unless(miz_job *job, const atomic_bool *needless, miz_task_fn *task, void *context,
                    size_t index);

/* Seconds on a clock that never goes back. */
double miz_seconds(void);

#endif
