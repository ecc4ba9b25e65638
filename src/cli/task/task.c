/* The life of one task: its settings, its stages and its errors. */
#include "base/file.h"
#include "base/parallel.h"
#include "base/settings.h"
#include "cli/arguments.h"
#include "cli/interrupt.h"
#include "cli/task/batch.h"

#include <stdlib.h>
#include <string.h>

bool task_fail(task *t, miz_status status, const char *format, ...)
{
    t->error.status = status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(t->error.message, sizeof t->error.message, format, arguments);
    va_end(arguments);
    return false;
}

bool task_blame(task *t, const char *path)
{
    miz_job job = miz_job_begin(NULL);
    if (!t->culprit)
        t->culprit = miz_format(&job, "%s", path);
    return false;
}

const char *task_input_name(const task *t)
{
    return is_standard_stream(t->input) ? "standard input" : t->input;
}

int task_page(const task *t)
{
    return t->page ? t->page : t->settings ? miz_max(t->settings->page, 1) : 1;
}

static void end_stage(task *t)
{
    double now = miz_seconds();
    if (t->stage < t->timings.count)
        t->timings.items[t->stage].seconds += now - t->stage_began;
    t->stage_began = now;
}

/* A stage that comes round again adds to its earlier time. */
static void enter_stage(task *t, const char *stage)
{
    timing fresh = {0};
    snprintf(fresh.stage, sizeof fresh.stage, "%s", stage);
    end_stage(t);
    for (t->stage = 0; t->stage < t->timings.count; t->stage++)
        if (strcmp(t->timings.items[t->stage].stage, fresh.stage) == 0)
            return;
    miz_job job = miz_job_begin(NULL);
    t->json.failed |= !MIZ_PUSH(&job, &t->timings, fresh);
}

static void show_progress(const task *t, const char *stage, double fraction)
{
    batch *all = t->batch;
    if (!all->progress.enabled)
        return;
    pthread_mutex_lock(&all->lock);
    if (all->count > 1) {
        phrase count;
        snprintf(count.text, sizeof count.text, "%zu of %zu %s", all->finished, all->count,
                 t->page ? "pages" : "files");
        progress_show(&all->progress, count.text, (double)all->finished / (double)all->count);
    } else {
        progress_show(&all->progress, stage, fraction);
    }
    pthread_mutex_unlock(&all->lock);
}

void task_stage(task *t, const char *stage)
{
    t->stage_held = false;
    enter_stage(t, stage);
    show_progress(t, stage, 0);
}

void task_hold_stage(task *t, const char *stage)
{
    task_stage(t, stage);
    t->stage_held = true;
}

static bool on_progress(void *user, const char *stage, double fraction)
{
    task *t = user;
    if (!t->holds_scratch && strcmp(stage, MIZ_STAGE_SCRATCH) == 0) {
        t->holds_scratch = true;
        interrupt_defer(true);
    }
    if (t->batch->timings && !t->stage_held)
        enter_stage(t, stage);
    show_progress(t, stage, fraction);
    if (!interrupted() || t->finishing)
        return true;
    t->told_to_stop = true;
    return false;
}

void task_adopt_settings(task *t)
{
    miz_settings_on_progress(t->settings, on_progress, t);
    if (t->page)
        t->settings->page = t->page;
    if (t->batch->count > 1)
        t->settings->threads = t->batch->threads_each;
}

static bool begin_settings(task *t)
{
    miz_job job = miz_job_begin(NULL);
    t->settings = miz_settings_new(NULL, &job.error);
    if (t->settings && apply_flags(&job, t->call, !t->call->verb->named_ends, t->settings))
        task_adopt_settings(t);
    return miz_job_end(&job, &t->error);
}

void task_settle(task *t, exit_status status)
{
    t->status = status;
    end_stage(t);
    if (t->status != EXIT_ERROR && t->status != EXIT_USAGE)
        t->error.status = MIZ_OK;
    else if (t->error.status == MIZ_OK)
        task_fail(t, MIZ_ERROR_MEMORY, "out of memory");
    else if (interrupted())
        t->error.status = MIZ_ERROR_CANCELLED; /* the signal may have broken a read or a helper */
}

void task_release(task *t)
{
    miz_proof_free(t->proof);
    miz_solution_free(t->solution);
    miz_maze_free(t->maze);
    miz_image_free(t->image);
    miz_settings_free(t->settings);
    if (t->bytes && t->bytes != t->batch->volumes[t->volume].bytes)
        free(t->bytes);
}

/* The report may have to wait its turn; the picture need not wait with it. */
void task_run(task *t)
{
    task_settle(t, begin_settings(t) ? t->batch->work(t) : EXIT_ERROR);
    report_finish(t);
    task_release(t);
}

void task_free(task *t)
{
    for (size_t i = 0; i < t->notes.count; i++)
        free(t->notes.items[i]);
    for (size_t i = 0; i < t->written.count; i++)
        free(t->written.items[i]);
    free(t->notes.items);
    free(t->written.items);
    free(t->timings.items);
    free(t->culprit);
    free(t->overlay);
    text_free(&t->rows);
    text_free(&t->complaints);
    text_free(&t->json);
    text_free(&t->report);
}
