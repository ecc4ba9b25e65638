/* What the tasks of one run share. Verbs need only task.h. */
#ifndef MIZ_CLI_TASK_BATCH_H
#define MIZ_CLI_TASK_BATCH_H

#include "base/file.h"
#include "cli/book/book.h"
#include "cli/task/destination.h"
#include "cli/task/task.h"

#include <pthread.h>

struct batch {
    const invocation *call;
    task_fn *work;
    destination destination;
    volume *volumes; /* one for each input */
    miz_key *key;    /* if -o names a PDF */
    miz_writer *table;
    miz_job table_job;
    char **stems; /* one for each task under --all */
    task *tasks;
    size_t count;
    int threads_each;
    bool json, timings;
    FILE *report_stream; /* standard error, if standard output is taken by a file */
    bool colour;

    pthread_mutex_t lock; /* over what follows, each task's `done`, and all printing */
    progress_line progress;
    size_t finished, printed;
    bool reported; /* a report has been printed, so the next needs a blank line */
    bool output_lost;
};

/* Give t->settings the task's progress callback, and its share of the threads. */
void task_adopt_settings(task *t);

void task_run(task *t);

/* The parts of that which follow the work: take its status, and free what it read. */
void task_settle(task *t, exit_status status);
void task_release(task *t);

void task_free(task *t);

/* Add the framework's rows and fields, leaving all there is to print in t->report or t->json. */
void report_finish(task *t);

/* The input as messages name it. */
const char *task_input_name(const task *t);

/* The same, printable, with the page and the maze under --all; and a line that gives t->error. */
void put_task_name(text *out, const task *t);
void put_complaint(text *out, const task *t);

/* "solved", as in the JSON. */
const char *status_name(exit_status status);

/* To be given to free(). */
char *read_whole(miz_job *job, const char *path, uint64_t most, size_t *size);
char *read_picture_bytes(miz_job *job, const char *path, const miz_settings *settings,
                         size_t *size);

/* ---- Once all tasks have ended (summary.c) ---- */

bool was_cut_short(const task *t);
void put_count(text *line, const batch *all);
exit_status worst_status(const batch *all);

#endif
