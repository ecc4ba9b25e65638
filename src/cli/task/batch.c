/* Running a verb's tasks side by side, and printing what they find in order. */
#include "cli/task/batch.h"

#include "base/geometry.h"
#include "base/parallel.h"
#include "cli/arguments.h"
#include "cli/interrupt.h"

#include <stdlib.h>

static bool check_inputs(miz_job *job, const invocation *call)
{
    const verb *own = call->verb;
    if (call->inputs.count == 0 && !own->input_optional)
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "no input; usage: mizmaze %s %s [FLAGS]",
                        own->name, own->operands);
    size_t readers = is_standard_stream(flag_value(call, "plan")) ? call->inputs.count : 0;
    for (size_t i = 0; i < call->inputs.count; i++)
        readers += is_standard_stream(call->inputs.items[i]);
    return readers <= 1 ||
           miz_fail(job, MIZ_ERROR_ARGUMENT, "standard input (-) can be read only once");
}

/* A wrong flag is reported once, not once for each input. */
static bool check_settings(miz_job *job, const invocation *call)
{
    miz_settings *settings = miz_settings_new(NULL, &job->error);
    bool ok = settings && apply_flags(job, call, !call->verb->named_ends, settings);
    if (ok)
        job->threads = miz_job_begin(settings).threads;
    miz_settings_free(settings);
    return ok;
}

/* Record the failure of a lesser job, which was about `path`. Always false. */
static bool fail_over(miz_job *job, const miz_job *lesser, const char *path)
{
    return miz_fail(job, lesser->error.status, "%s: %s", path, lesser->error.message);
}

static bool open_volumes(miz_job *job, batch *all, size_t *pages)
{
    const invocation *call = all->call;
    all->volumes = miz_alloc(job, all->destination.stems.count, sizeof *all->volumes);
    *pages = call->inputs.count == 0;
    for (size_t i = 0; all->volumes && i < call->inputs.count; i++) {
        volume *each = &all->volumes[i];
        miz_job opening = miz_job_begin(NULL);
        if (!open_volume(&opening, call, call->inputs.items[i], all->destination.is_key, each))
            return fail_over(job, &opening, call->inputs.items[i]);
        *pages += (size_t)(each->last - each->first) + 1;
    }
    return all->volumes && (*pages == 1 || !all->destination.file || all->destination.is_key ||
                            miz_fail(job, MIZ_ERROR_ARGUMENT,
                                     "%s: with several pages, -o must name a folder or a PDF",
                                     all->destination.file));
}

static bool add_task(miz_job *job, batch *all, size_t input, int page)
{
    const invocation *call = all->call;
    const volume *own = &all->volumes[input];
    const char *stem = all->destination.stems.items[input];
    if (own->pages > 1)
        stem = all->stems[all->count] =
            miz_format(job, "%s-page-%0*d", stem, (int)log10(own->pages) + 1, page);
    all->tasks[all->count++] = (task){
        .call = call,
        .input = call->inputs.count > 0 ? call->inputs.items[input] : NULL,
        .page = page,
        .overlay_wanted = !flag_is_on(call, "no-overlay"),
        .json.muted = !all->json,
        .report.muted = all->json,
        .batch = all,
        .stem = stem,
        .volume = input,
        .bytes = own->bytes,
        .size = own->size,
    };
    return stem != NULL;
}

static void add_to_table(batch *all, const text *rows)
{
    if (rows->failed)
        miz_fail(&all->table_job, MIZ_ERROR_MEMORY, "out of memory");
    else if (rows->length > 0)
        miz_write(&all->table_job, all->table, rows->bytes, rows->length);
}

static bool open_outputs(miz_job *job, batch *all)
{
    const char *table = flag_value(all->call, "table");
    miz_job keying = miz_job_begin(NULL);
    if (all->destination.is_key) {
        interrupt_defer(true); /* until its temporary files are gone */
        all->key = miz_key_new(all->destination.file, all->count, NULL, &keying.error);
        if (!all->key) {
            interrupt_defer(false);
            return fail_over(job, &keying, all->destination.file);
        }
    }
    if (!table)
        return true;
    all->table_job = miz_job_begin(NULL);
    all->table = miz_writer_open(&all->table_job, table);
    if (!all->table)
        return fail_over(job, &all->table_job, table);
    text head = {0};
    put_table_head(&head, all->call);
    add_to_table(all, &head);
    text_free(&head);
    return true;
}

static bool prepare(miz_job *job, batch *all)
{
    const invocation *call = all->call;
    size_t count = 0;
    if (!check_settings(job, call) || !check_inputs(job, call) || !check_book_flags(job, call) ||
        !destination_settle(job, call, &all->destination) || !open_volumes(job, all, &count))
        return false;
    all->tasks = miz_alloc(job, count, sizeof *all->tasks);
    all->stems = miz_alloc(job, count, sizeof *all->stems);
    if (!all->tasks || !all->stems)
        return false;
    all->threads_each = miz_max(1, (int)((size_t)miz_thread_count(job) / (count ? count : 1)));
    all->report_stream = all->destination.takes_stdout ? stderr : stdout;
    all->colour = stream_takes_colour(all->report_stream);
    for (size_t i = 0; i < all->destination.stems.count; i++)
        for (int page = all->volumes[i].first; page <= all->volumes[i].last; page++)
            if (!add_task(job, all, i, page))
                return false;
    return open_outputs(job, all);
}

static void print(batch *all, FILE *stream, const text *what)
{
    if (!all->output_lost && !print_text(stream, what))
        all->output_lost = true;
}

static void print_report(batch *all, const text *report)
{
    if (all->reported)
        fputc('\n', all->report_stream);
    all->reported = true;
    print(all, all->report_stream, report);
}

static void print_task(batch *all, task *t)
{
    if (t->error.status == MIZ_ERROR_CANCELLED)
        return;
    progress_clear(&all->progress);
    if (t->error.status != MIZ_OK)
        put_complaint(&t->complaints, t);
    if (t->complaints.failed)
        complain("out of memory");
    for (const char *line = text_string(&t->complaints); strchr(line, '\n');
         line = strchr(line, '\n') + 1)
        complain("%.*s", (int)strcspn(line, "\n"), line);
    if (all->table)
        add_to_table(all, &t->rows);
    if (t->json.length > 0 || t->json.failed)
        print(all, stdout, &t->json);
    if (t->report.length > 0)
        print_report(all, &t->report);
}

static bool run_one(miz_job *job, void *context, size_t index)
{
    (void)job;
    batch *all = context;
    if (interrupted())
        return false;
    task_run(&all->tasks[index]);

    pthread_mutex_lock(&all->lock);
    all->tasks[index].done = true;
    all->finished++;
    for (; all->printed < all->count && all->tasks[all->printed].done; all->printed++) {
        print_task(all, &all->tasks[all->printed]);
        task_free(&all->tasks[all->printed]);
    }
    bool go_on = !all->output_lost;
    pthread_mutex_unlock(&all->lock);
    return go_on;
}

/* Whether each task saw the interrupt and still gave an answer, such as a lower bound. */
static bool interrupt_was_answered(const batch *all)
{
    for (size_t i = 0; i < all->count; i++)
        if (was_cut_short(&all->tasks[i]) || !all->tasks[i].told_to_stop)
            return false;
    return true;
}

static bool is_wanted(void *user, const char *stage, double fraction)
{
    batch *all = user;
    (void)stage;
    progress_show(&all->progress, "binding the key", fraction);
    return !interrupted();
}

/* A key or a table of only some of the pages would pass for a whole one. */
static bool close_outputs(miz_job *job, batch *all)
{
    miz_job keying = miz_job_begin(NULL);
    miz_settings *settings = all->key ? miz_settings_new(NULL, &job->error) : NULL;
    miz_settings_on_progress(settings, is_wanted, all);
    bool whole = all->printed == all->count && (!interrupted() || interrupt_was_answered(all));
    if (whole && settings && !miz_key_save(all->key, settings, &keying.error) && !interrupted())
        fail_over(job, &keying, all->destination.file);
    miz_settings_free(settings);
    if (whole && all->table && !interrupted() &&
        !(all->table_job.error.status == MIZ_OK && miz_writer_commit(&all->table_job, all->table)))
        fail_over(job, &all->table_job, flag_value(all->call, "table"));
    return job->error.status == MIZ_OK;
}

static void drop_outputs(batch *all)
{
    miz_writer_free(all->table);
    miz_key_free(all->key);
    if (all->key)
        interrupt_defer(false);
    all->table = NULL;
    all->key = NULL;
}

static exit_status run_batch(miz_job *job, batch *all)
{
    all->progress = progress_begin();
    miz_parallel(job, all->count, run_one, all);
    miz_job closing = miz_job_begin(NULL);
    bool closed = close_outputs(&closing, all);
    drop_outputs(all);
    progress_clear(&all->progress);
    if (all->count > 1 || all->tasks[0].page) {
        text line = {0};
        put_count(&line, all);
        if (all->json)
            print(all, stderr, &line);
        else
            print_report(all, &line);
        text_free(&line);
    }
    if (!interrupt_was_answered(all))
        interrupt_obey();
    return closed ? worst_status(all) : complain_of(&closing.error);
}

exit_status run_tasks(const invocation *call, task_fn *work)
{
    batch all = {
        .call = call,
        .work = work,
        .json = flag_is_on(call, "json"),
        .timings = flag_is_on(call, "timings"),
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    miz_job job = miz_job_begin(NULL);
    exit_status status = prepare(&job, &all) ? run_batch(&job, &all) : complain_of(&job.error);
    for (size_t i = all.printed; i < all.count; i++)
        task_free(&all.tasks[i]);
    drop_outputs(&all);
    for (size_t i = 0; i < all.count; i++)
        free(all.stems[i]);
    for (size_t i = 0; all.volumes && i < all.destination.stems.count; i++)
        free(all.volumes[i].bytes);
    free(all.volumes);
    free((void *)all.stems);
    free(all.tasks);
    destination_free(&all.destination);
    return status;
}
