/* A task's files: their names, and writing them without harm to any other. */
#include "cli/task/output.h"
#include "base/file.h"
#include "base/settings.h"
#include "cli/interrupt.h"
#include "cli/task/batch.h"
#include "cli/task/overwrite.h"

#include <stdlib.h>
#include <unistd.h>

static bool blame_output(task *t, const char *path)
{
    return task_blame(t, is_standard_stream(path) ? "standard output" : path);
}

static bool already_written(const task *t, const char *path)
{
    file_identity next;
    file_identity earlier;
    if (!identify_file(path, &next))
        return false;
    for (size_t i = 0; i < t->written.count; i++)
        if (identify_file(t->written.items[i], &earlier) && same_file(next, earlier))
            return true;
    return false;
}

/* `known`: all that the file holds has been read, or is about to be written again. */
static bool claim(task *t, const char *path, output_kind kind, bool known)
{
    if (is_standard_stream(path))
        return true;
    bool is_input = destination_is_input(&t->batch->destination, path, kind == OUTPUT_PLAN);
    if (is_input || already_written(t, path)) {
        task_fail(t, MIZ_ERROR_ARGUMENT, "%s",
                  is_input ? "is an input, and an output would replace it; choose another with -o"
                           : "is the name of two outputs");
        return task_blame(t, path);
    }
    miz_job job = miz_job_begin(NULL);
    char *copy = known || may_overwrite(&job, path, kind) ? miz_format(&job, "%s", path) : NULL;
    if (!copy || !MIZ_PUSH(&job, &t->written, copy))
        free(copy);
    return miz_job_end(&job, &t->error) || task_blame(t, path);
}

char *task_output_path(task *t, const char *word, const char *extension)
{
    miz_job job = miz_job_begin(NULL);
    const char *folder = t->batch->destination.folder;
    phrase maze = {""};
    if (t->maze_number > 0 && flag_value(t->call, "maze"))
        snprintf(maze.text, sizeof maze.text, "-page-%d-maze-%d", task_page(t), t->maze_number);
    char *name =
        miz_format(&job, "%s%s-%s%s%s.%s", t->stem, maze.text, word, t->settings->raw ? "-raw" : "",
                   t->settings->strict ? "-strict" : "", extension);
    char *path = name && make_folders(&job, folder) ? path_in(&job, folder, name) : NULL;
    free(name);
    if (!miz_job_end(&job, &t->error))
        task_blame(t, folder);
    return path;
}

/* A task that answered in spite of Ctrl-C may write that answer out. Ctrl-C waits for a file to be
 * finished or removed, but not for a stream, whose reader may never read. */
static void begin_writing(task *t, const char *stage, const char *path)
{
    t->finishing = t->told_to_stop;
    task_hold_stage(t, stage);
    t->streaming = is_stream(path);
    if (t->streaming)
        interrupt_hurry(true);
    else
        interrupt_defer(true);
}

static bool end_writing(task *t, const char *path, bool written)
{
    if (t->streaming)
        interrupt_hurry(false);
    else
        interrupt_defer(false);
    t->stage_held = false;
    return written || blame_output(t, path);
}

static bool write_bytes(task *t, const char *path, const void *bytes, size_t size)
{
    begin_writing(t, "write", path);
    miz_job job = miz_job_begin(NULL);
    miz_write_file(&job, path, bytes, size);
    return end_writing(t, path, miz_job_end(&job, &t->error));
}

bool task_output_is_one_file(const task *t)
{
    return t->batch->destination.file != NULL;
}

bool task_write_dot(task *t, const char *path, const char *dot)
{
    return claim(t, path, OUTPUT_DOT, false) && write_bytes(t, path, dot, strlen(dot));
}

bool task_write_data(task *t, const char *path, const miz_bytes *data)
{
    if (is_standard_stream(path) && isatty(STDOUT_FILENO) && memchr(data->data, 0, data->size))
        return task_fail(t, MIZ_ERROR_ARGUMENT,
                         "-o - would write a picture to the terminal; send it to a file or a pipe");
    return claim(t, path, output_kind_of(path), false) &&
           write_bytes(t, path, data->data, data->size);
}

bool task_write_plan(task *t, const char *path, const text *contents, const char *read_from)
{
    if (contents->failed)
        return task_fail(t, MIZ_ERROR_MEMORY, "out of memory");
    miz_job job = miz_job_begin(NULL);
    file_identity read;
    file_identity replaced;
    bool known = (read_from && identify_file(read_from, &read) && identify_file(path, &replaced) &&
                  same_file(read, replaced)) ||
                 file_holds(&job, path, contents->bytes, contents->length);
    return miz_job_end(&job, &t->error) && claim(t, path, OUTPUT_PLAN, known) &&
           write_bytes(t, path, contents->bytes, contents->length);
}

bool task_save_drawing(task *t, miz_drawing *drawing, const char *path)
{
    bool saved = drawing && path && claim(t, path, OUTPUT_PICTURE, false);
    if (saved) {
        begin_writing(t, "write", path);
        saved = end_writing(t, path, miz_drawing_save(drawing, path, t->settings, &t->error));
    }
    miz_drawing_free(drawing);
    return saved;
}

static char *overlay_path(task *t)
{
    const char *named = t->batch->destination.file;
    const char *format = flag_value(t->call, "format");
    if (!named)
        return task_output_path(t, t->call->verb->output_word, format ? format : "png");
    miz_job job = miz_job_begin(NULL);
    char *path = miz_format(&job, "%s", named);
    miz_job_end(&job, &t->error);
    return path;
}

/* Standard output has no name to tell the format by. Frees `drawing`. */
static bool print_drawing(task *t, miz_drawing *drawing, const char *format)
{
    miz_bytes *bytes = miz_drawing_encode(drawing, format, t->settings, &t->error);
    bool printed = bytes && write_bytes(t, "-", bytes->data, bytes->size);
    miz_bytes_free(bytes);
    miz_drawing_free(drawing);
    return printed;
}

/* Frees `drawing`. */
static bool add_to_key(task *t, miz_drawing *drawing)
{
    t->finishing = t->told_to_stop;
    task_hold_stage(t, "write");
    bool added = miz_key_add(t->batch->key, (size_t)(t - t->batch->tasks), drawing, t->image,
                             t->bytes ? NULL : t->input, t->bytes, t->size, t->settings, &t->error);
    t->stage_held = false;
    miz_drawing_free(drawing);
    return added;
}

bool task_save_overlay(task *t, miz_drawing *drawing)
{
    char *path = drawing ? overlay_path(t) : NULL;
    const char *format = flag_value(t->call, "format");
    if (!(path && t->batch->key                ? add_to_key(t, drawing)
          : format && is_standard_stream(path) ? print_drawing(t, drawing, format)
                                               : task_save_drawing(t, drawing, path))) {
        free(path);
        return false;
    }
    t->overlay = path;
    return true;
}

bool task_save_animation(task *t, miz_drawing *drawing, double seconds, const char *path)
{
    bool saved = drawing && claim(t, path, OUTPUT_PICTURE, false);
    if (saved) {
        begin_writing(t, "animate", path);
        saved = end_writing(
            t, path, miz_drawing_save_animation(drawing, seconds, path, t->settings, &t->error));
    }
    miz_drawing_free(drawing);
    return saved;
}

static bool save_stage(task *t, size_t stage, const char *path)
{
    begin_writing(t, "stages", path);
    miz_drawing *drawing = miz_draw_stage(t->solution, stage, t->settings, &t->error);
    bool saved = drawing && miz_drawing_save(drawing, path, t->settings, &t->error);
    miz_drawing_free(drawing);
    return end_writing(t, path, saved);
}

bool task_write_evidence(task *t)
{
    size_t stage = 0;
    while (strcmp(miz_stage_name(stage), "evidence") != 0)
        stage++;
    MIZ_SCOPED_MEMORY char *path = task_output_path(t, "evidence", "png");
    if (!path || !claim(t, path, OUTPUT_PICTURE, false) || !save_stage(t, stage, path))
        return false;
    report_note(t, "The evidence is drawn in %s.", path);
    json_string(&t->json, "evidence", path);
    return true;
}

bool task_write_stages(task *t, const char *folder)
{
    miz_job job = miz_job_begin(NULL);
    size_t first = t->written.count;
    bool ok = make_folders(&job, folder);
    /* Every name is claimed first, so that a refusal leaves none written. */
    for (size_t i = 0; ok && miz_stage_name(i); i++) {
        MIZ_SCOPED_MEMORY char *path =
            miz_format(&job, "%s/%s-%zu-%s.png", folder, t->stem, i + 1, miz_stage_name(i));
        ok = path && claim(t, path, OUTPUT_PICTURE, false);
    }
    if (job.error.status != MIZ_OK)
        return miz_job_end(&job, &t->error) || task_blame(t, folder);
    for (size_t i = 0; ok && miz_stage_name(i); i++)
        ok = save_stage(t, i, t->written.items[first + i]);
    if (ok)
        report_note(t, "The pictures of the stages are in %s.", folder);
    return ok;
}
