#include "evidence/network/steps.h"

#include "base/parallel.h"

#include <stdatomic.h>

#ifndef MIZ_NO_THREADS
#include <time.h>
#endif

enum {
    /* In multiplications, of which a core does some 200 a nanosecond. A task is short, since at the
     * end of a step the other threads wait for it; a thread must be worth its start. */
    TASK_COST = 4 << 20,
    THREAD_COST = 100 << 20,
    TASKS_A_REPORT = 64
};

typedef struct {
    const miz_step *steps;
    const void *context;
    double from, share; /* of the progress: at the start, and for each task */
    atomic_size_t done;
} schedule;

static int rows_a_task(const miz_step *step)
{
    return 1 + TASK_COST / step->cost / (step->box.right - step->box.left);
}

static size_t tasks_in(const miz_step *step)
{
    int rows = rows_a_task(step);
    return (size_t)((step->box.bottom - step->box.top + rows - 1) / rows);
}

/* Tasks start in order and always finish, so those that are waited for are running. The wait is
 * nearly always shorter than a sleep, unless their thread has lost its core. */
static void wait_for(schedule *work, size_t tasks)
{
    for (size_t tries = 0; atomic_load(&work->done) < tasks; tries++) {
#ifndef MIZ_NO_THREADS
        enum { SPINS = 1 << 17 /* about a task */, NAP = 50000 /* nanoseconds */ };
        if (tries > SPINS)
            nanosleep(&(struct timespec){.tv_nsec = NAP}, NULL);
#endif
    }
}

static bool run_task(miz_job *job, void *context, size_t index)
{
    schedule *work = context;
    const miz_step *step = work->steps;
    size_t earlier = 0;
    while (index >= earlier + tasks_in(step))
        earlier += tasks_in(step++);
    wait_for(work, earlier);
    int top = step->box.top + (int)(index - earlier) * rows_a_task(step);
    int bottom = miz_min(top + rows_a_task(step), step->box.bottom);
    for (int row = top; row < bottom; row++)
        step->run(work->context, step->link, row);
    atomic_fetch_add(&work->done, 1);
    return (index + 1) % TASKS_A_REPORT != 0 ||
           miz_progress(job, "evidence", work->from + (double)index * work->share);
}

bool miz_run_steps(miz_job *job, const miz_step *steps, int count, const void *context, double from,
                   double to)
{
    if (!miz_progress(job, "evidence", from))
        return false;
    size_t tasks = 0;
    double cost = 0;
    for (int i = 0; i < count; i++) {
        tasks += tasks_in(&steps[i]);
        cost += miz_box_area(steps[i].box) * steps[i].cost;
    }
    schedule work = {steps, context, from, (to - from) / (double)tasks, 0};
    int allowed = job->threads;
    job->threads = miz_min(miz_thread_count(job), 1 + (int)(cost / THREAD_COST));
    bool done = miz_parallel(job, tasks, run_task, &work);
    job->threads = allowed;
    return done;
}
