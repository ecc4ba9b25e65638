#include "cli/pilgrimage_list.h"

#include "cli/batch.h"
#include "pilgrimage/tour.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WAITING = 64 << 10 }; /* bytes: what a pipe holds */

static FILE *stream_of(const task *t)
{
    return t->batch->json ? stdout : t->batch->report_stream;
}

/* Not by stdio, which loses what it holds if Ctrl-C comes while a pipe is full. */
static void print(tour_list *list, const text *what)
{
    if (what->failed && !list->fault)
        list->fault = ENOMEM;
    for (size_t done = 0; done < what->length && !list->fault;) {
        progress_clear(&list->task->batch->progress);
        ssize_t written =
            write(fileno(stream_of(list->task)), what->bytes + done, what->length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            list->fault = errno;
    }
}

void tour_list_flush(tour_list *list)
{
    print(list, &list->waiting);
    list->waiting.length = 0;
}

tour_list tour_list_begin(task *t, bool with_starts)
{
    tour_list list = {.task = t, .with_starts = with_starts};
    print(&list, &t->report);
    text_free(&t->report);
    return list;
}

static void add_row(tour_list *list, miz_town start, const char *tour)
{
    miz_town end = miz_tour_end(start, tour);
    text_format(&list->waiting, "%8llu  ", list->count);
    if (list->with_starts)
        text_format(&list->waiting, "from %d,%d  ", start.column, start.row);
    text_put(&list->waiting, tour);
    text_format(&list->waiting, "  to %d,%d\n", end.column, end.row);
}

void tour_list_add(tour_list *list, miz_town start, const char *tour)
{
    list->count++;
    if (list->task->batch->json) {
        text_put(&list->waiting, list->count == 1 ? "{\"tours\": [\"" : ", \"");
        text_put(&list->waiting, tour);
        text_put(&list->waiting, "\"");
    } else {
        add_row(list, start, tour);
    }
    if (list->waiting.length >= MOST_WAITING || list->waiting.failed)
        tour_list_flush(list);
}

/* The list has opened the object, so the other fields are finished and printed here, without their
 * opening brace, and the framework is left nothing to print. */
static void close_object(tour_list *list, exit_status status)
{
    task *t = list->task;
    t->status = status;
    report_finish(t);
    text_put(&list->waiting, t->json.length > 0 ? "], " : "]}\n");
    text_put(&list->waiting, t->json.length > 0 ? t->json.bytes + 1 : "");
    tour_list_flush(list);
    text_free(&t->json);
    t->json.muted = true;
    t->batch->json = false;
}

exit_status tour_list_end(tour_list *list, exit_status status)
{
    task *t = list->task;
    if (t->batch->json && list->count > 0) {
        close_object(list, status);
    } else {
        json_begin_array(&t->json, "tours");
        json_end_array(&t->json);
    }
    text_free(&list->waiting);
    /* As after `| head`: the reader has all it wants, and no file is being written. */
    if (list->fault == EPIPE && signal(SIGPIPE, SIG_DFL) != SIG_ERR)
        (void)raise(SIGPIPE);
    if (list->fault == ENOMEM) {
        task_fail(t, MIZ_ERROR_MEMORY, "out of memory");
    } else if (list->fault) {
        task_fail(t, MIZ_ERROR_FILE, "%s", strerror(list->fault));
        task_blame(t, "standard output");
    }
    return t->error.status == MIZ_OK ? status : EXIT_ERROR;
}
