#include "base/parallel.h"

#include <time.h>

double miz_seconds(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static bool in_turn(miz_job *job, size_t count, miz_task_fn *task, void *context)
{
    for (size_t index = 0; index < count; index++)
        if (!task(job, context, index))
            return false;
    return true;
}

typedef struct {
    miz_job *job;
    const atomic_bool *needless;
} watch;

static bool is_wanted(void *user, const char *stage, double fraction)
{
    const watch *self = user;
    return !atomic_load(self->needless) && miz_progress(self->job, stage, fraction);
}

bool miz_run_unless(miz_job *job, const atomic_bool *needless, miz_task_fn *task, void *context,
                    size_t index)
{
    miz_job own = {.progress = is_wanted, .user = &(watch){job, needless}, .threads = job->threads};
    if (!atomic_load(needless) && !task(&own, context, index) && !atomic_load(needless))
        miz_fail(job, own.error.status, "%s", own.error.message);
    return job->error.status == MIZ_OK;
}

#ifdef MIZ_NO_THREADS

int miz_thread_count(const miz_job *job)
{
    (void)job;
    return 1;
}

bool miz_parallel(miz_job *job, size_t count, miz_task_fn *task, void *context)
{
    return in_turn(job, count, task, context);
}

#else

#include <pthread.h>
#include <unistd.h>

enum { MOST_THREADS = 32 }; /* past this, memory bandwidth is the limit */

typedef struct {
    miz_task_fn *task;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_bool failed;
} queue;

typedef struct {
    pthread_t thread;
    miz_job job;
    queue *queue;
} worker;

int miz_thread_count(const miz_job *job)
{
    long threads = job->threads > 0 ? job->threads : sysconf(_SC_NPROCESSORS_ONLN);
    return threads < 1 ? 1 : threads > MOST_THREADS ? MOST_THREADS : (int)threads;
}

static void drain(miz_job *job, queue *tasks)
{
    while (!atomic_load(&tasks->failed)) {
        size_t index = atomic_fetch_add(&tasks->next, 1);
        if (index >= tasks->count)
            return;
        if (!tasks->task(job, tasks->context, index))
            atomic_store(&tasks->failed, true);
    }
}

static void *work(void *argument)
{
    worker *self = argument;
    drain(&self->job, self->queue);
    return NULL;
}

bool miz_parallel(miz_job *job, size_t count, miz_task_fn *task, void *context)
{
    size_t threads = count < 2 ? 1 : (size_t)miz_thread_count(job);
    if (threads == 1)
        return in_turn(job, count, task, context);

    queue tasks = {.task = task, .context = context, .count = count};
    worker workers[MOST_THREADS];
    size_t started = 0;
    /* A thread that cannot start is no error: the others take its share. */
    for (; started + 1 < threads && started + 1 < count; started++) {
        workers[started] = (worker){.job = {.threads = 1}, .queue = &tasks};
        if (pthread_create(&workers[started].thread, NULL, work, &workers[started]) != 0)
            break;
    }
    drain(job, &tasks);
    for (size_t i = 0; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
        if (job->error.status == MIZ_OK)
            job->error = workers[i].job.error;
    }
    return !atomic_load(&tasks.failed);
}

#endif
