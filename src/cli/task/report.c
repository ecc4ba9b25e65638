/* The parts of a report that every verb shares, as text and as JSON. */
#include "base/settings.h"
#include "cli/task/advice.h"
#include "cli/task/batch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    JSON_FORMAT = 1,   /* rises only if a field changes its meaning */
    VALUE_COLUMN = 10, /* room for the usual labels */
    SCALED_PLACES = 3, /* a millimetre */
    SECOND_PLACES = 6, /* small pictures have stages well under a millisecond */
};

void report_line(task *t, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat_printable(&t->report, format, arguments);
    va_end(arguments);
    text_put(&t->report, "\n");
}

void report_row(task *t, const char *label, tone colour, const char *format, ...)
{
    bool coloured = colour != PLAIN && t->batch->colour;
    text_format(&t->report, "%-*s %s", VALUE_COLUMN - 1, label,
                coloured ? tone_escape(colour) : "");
    va_list arguments;
    va_start(arguments, format);
    text_vformat_printable(&t->report, format, arguments);
    va_end(arguments);
    text_format(&t->report, "%s\n", coloured ? tone_escape(PLAIN) : "");
}

void report_note(task *t, const char *format, ...)
{
    text note = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&note, format, arguments);
    va_end(arguments);
    miz_job job = miz_job_begin(NULL);
    if (note.failed || !MIZ_PUSH(&job, &t->notes, note.bytes)) {
        t->report.failed = true;
        text_free(&note);
    }
}

phrase length_phrase(const task *t, double pixels)
{
    phrase words;
    miz_scale scale = t->settings->scale;
    if (scale.unit)
        snprintf(words.text, sizeof words.text, "%.1f %s (%.0f px)", pixels / scale.pixels,
                 scale.unit, pixels);
    else
        snprintf(words.text, sizeof words.text, "%.0f px", pixels);
    return words;
}

void json_length(task *t, const char *key, double pixels)
{
    double length = pixels < 0 ? NAN : pixels;
    json_number(&t->json, key, length);
    if (!t->settings->scale.unit)
        return;
    phrase scaled_key;
    snprintf(scaled_key.text, sizeof scaled_key.text, "scaled_%s", key);
    json_decimal(&t->json, scaled_key.text, length / t->settings->scale.pixels, SCALED_PLACES);
}

void report_doubts(task *t)
{
    const char *own = t->own_doubt.words;
    const miz_solution *solution = t->solution;
    size_t count = solution ? solution->doubt_count : 0;
    bool no_route = solution && solution->verdict == MIZ_NO_ROUTE;
    json_begin_array(&t->json, "doubts");
    for (size_t i = 0; i < count + (own != NULL); i++) {
        text words = {0};
        if (i < count)
            put_doubt(&words, solution, i);
        const char *sentence = i < count ? text_string(&words) : own;
        report_row(t, no_route ? "no route" : "doubt", no_route ? BAD : WARNING, "%s", sentence);
        json_string(&t->json, NULL, sentence);
        text_free(&words);
    }
    json_end_array(&t->json);
    json_begin_array(&t->json, "doubt_codes");
    for (size_t i = 0; i < count + (own != NULL); i++)
        json_string(&t->json, NULL, i < count ? solution->doubt_codes[i] : t->own_doubt.code);
    json_end_array(&t->json);
    json_begin_array(&t->json, "doubts_at");
    for (size_t i = 0; i < count + (own != NULL); i++) {
        if (i < count && solution->doubts[i].placed)
            json_point(&t->json, NULL, solution->doubts[i].at);
        else if (i == count && t->own_doubt.at)
            json_point(&t->json, NULL, *t->own_doubt.at);
        else
            json_null(&t->json, NULL);
    }
    json_end_array(&t->json);
}

exit_status status_of_verdict(miz_verdict verdict)
{
    if (verdict == MIZ_SOLVED)
        return EXIT_SOLVED;
    return verdict == MIZ_DOUBTFUL ? EXIT_DOUBTFUL : EXIT_NO_ROUTE;
}

exit_status task_verdict(const task *t)
{
    exit_status status = status_of_verdict(t->solution->verdict);
    return status == EXIT_SOLVED && t->own_doubt.code ? EXIT_DOUBTFUL : status;
}

static void report_timings(task *t)
{
    double total = 0;
    json_begin_object(&t->json, "timings");
    for (size_t i = 0; i <= t->timings.count; i++) {
        timing each = i < t->timings.count ? t->timings.items[i] : (timing){"total", total};
        report_row(t, i == 0 ? "timings" : "", PLAIN, "%8.1f ms  %s", 1000 * each.seconds,
                   each.stage);
        json_decimal(&t->json, each.stage, each.seconds, SECOND_PLACES);
        total += each.seconds;
    }
    json_end_object(&t->json);
}

static void report_closing(task *t)
{
    if (t->settings->scale.unit) {
        json_string(&t->json, "unit", t->settings->scale.unit);
        json_decimal(&t->json, "scale", t->settings->scale.pixels, 2 * SCALED_PLACES);
    }
    json_begin_array(&t->json, "notes");
    for (size_t i = 0; i < t->notes.count; i++) {
        report_row(t, "note", PLAIN, "%s", t->notes.items[i]);
        json_string(&t->json, NULL, t->notes.items[i]);
    }
    json_end_array(&t->json);
    if (t->overlay && !is_standard_stream(t->overlay))
        report_row(t, "overlay", PLAIN, "%s", t->overlay);
    if (t->batch->timings)
        report_timings(t);
}

const char *status_name(exit_status status)
{
    static const char *const statuses[] = {
        [EXIT_SOLVED] = "solved", [EXIT_NO_ROUTE] = "no-route", [EXIT_USAGE] = "error",
        [EXIT_ERROR] = "error",   [EXIT_DOUBTFUL] = "doubtful",
    };
    return statuses[status];
}

static void wrap_json(task *t)
{
    text whole = {0};
    json_begin_object(&whole, NULL);
    json_integer(&whole, "format", JSON_FORMAT);
    json_string(&whole, "status", status_name(t->status));
    json_string(&whole, "image", t->input);
    json_string(&whole, "overlay", t->overlay);
    json_splice(&whole, &t->json);
    json_end_object(&whole);
    text_put(&whole, "\n");
    text_free(&t->json);
    t->json = whole;
}

void put_task_name(text *out, const task *t)
{
    text_put_printable(out, task_input_name(t));
    if (t->page)
        text_format(out, ", page %d", t->page);
    if (t->page && t->maze_number)
        text_format(out, ", maze %d", t->maze_number);
}

void put_complaint(text *out, const task *t)
{
    if (t->culprit)
        text_put_printable(out, t->culprit);
    else if (t->input)
        put_task_name(out, t);
    text_put(out, t->culprit || t->input ? ": " : "");
    text_put_printable(out, t->error.message);
    text_put(out, "\n");
}

/* Among several reports, each is headed by the name of its input. */
static void head_report(task *t)
{
    bool colour = t->batch->colour;
    text whole = {.failed = t->report.failed};
    text_put(&whole, colour ? tone_escape(BOLD) : "");
    put_task_name(&whole, t);
    text_format(&whole, "%s\n%s", colour ? tone_escape(PLAIN) : "", text_string(&t->report));
    text_free(&t->report);
    t->report = whole;
}

static void finish_answer(task *t)
{
    report_closing(t);
    if (t->batch->json)
        wrap_json(t);
    else if (t->batch->count > 1 || t->page)
        head_report(t);
    if (t->json.failed || t->report.failed)
        task_fail(t, MIZ_ERROR_MEMORY, "out of memory");
}

/* A wrong command line has no JSON, but among several inputs each has its line. */
static void finish_error(task *t)
{
    t->status = status_of_error(&t->error);
    text_free(&t->json);
    text_free(&t->report);
    if (!t->batch->json || t->json_printed ||
        (t->status == EXIT_USAGE && t->batch->count == 1 && !t->page))
        return;
    if (t->page)
        json_integer(&t->json, "page", t->page);
    if (t->maze_number)
        json_integer(&t->json, "maze", t->maze_number);
    text message = {0};
    text_format(&message, "%s%s%s", t->culprit ? t->culprit : "", t->culprit ? ": " : "",
                t->error.message);
    json_string(&t->json, "error", message.failed ? t->error.message : text_string(&message));
    text_free(&message);
    wrap_json(t);
}

void report_finish(task *t)
{
    if (t->error.status == MIZ_OK && !t->json_printed && !t->reported)
        finish_answer(t);
    if (t->error.status != MIZ_OK)
        finish_error(t);
    if (t->batch->table && !t->reported)
        task_add_row(t);
}

bool report_is_json(const task *t)
{
    return t->batch->json;
}

bool report_is_on_terminal(const task *t)
{
    return isatty(fileno(t->batch->report_stream));
}

/* Not by stdio, which loses what it holds if Ctrl-C comes while a pipe is full. */
int report_now(task *t, const text *part)
{
    int descriptor = fileno(t->batch->json ? stdout : t->batch->report_stream);
    if (part->failed)
        return ENOMEM;
    for (size_t done = 0; done < part->length;) {
        progress_clear(&t->batch->progress);
        ssize_t written = write(descriptor, part->bytes + done, part->length - done);
        if (written < 0 && errno != EINTR)
            return errno;
        done += written > 0 ? (size_t)written : 0;
    }
    return 0;
}

void report_rest_of_json(task *t, exit_status status, text *rest)
{
    t->status = status;
    report_finish(t);
    text_put(rest, t->json.length > 0 ? ", " : "}\n");
    text_put(rest, t->json.length > 0 ? t->json.bytes + 1 : ""); /* past its own brace */
    text_free(&t->json);
    t->json_printed = true;
}
