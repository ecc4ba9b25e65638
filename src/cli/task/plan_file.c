#include "cli/task/plan_file.h"

#include "base/file.h"
#include "base/settings.h"
#include "cli/arguments.h"
#include "cli/task/batch.h"
#include "cli/task/output.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_PLAN = 16 << 20 }; /* bytes: a million points, and a stop to /dev/zero */

static bool blame_plan(task *t, const plan_file *file)
{
    return task_blame(t, is_standard_stream(file->path) ? "standard input" : file->path);
}

/* What an editor or a slip makes of the name. */
static bool note_misnamed_plan(miz_job *job, task *t, const char *proper)
{
    static const char *const endings[] = {".PLAN",     ".Plan",     ".plan.txt",
                                          ".plan.TXT", ".PLAN.TXT", ".PLAN.txt",
                                          ".plan.ini", ".plan.rtf", ".plan"};
    int lengths[] = {(int)(extension_of(t->input) - t->input), (int)strlen(t->input)};
    for (size_t i = 0; i < 2 * MIZ_COUNT(endings); i++) {
        MIZ_SCOPED_MEMORY char *path =
            miz_format(job, "%.*s%s", lengths[i % 2], t->input, endings[i / 2]);
        if (!path)
            return false;
        if (strcmp(path, t->input) != 0 && access(path, F_OK) == 0) {
            report_note(t, "%s was not read: rename it %s, or name it with --plan.", path,
                        base_name(proper));
            break;
        }
    }
    return true;
}

static bool find_plan(miz_job *job, task *t, plan_file *file)
{
    const char *named = flag_value(t->call, "plan");
    if (!named && (flag_is_on(t->call, "no-plan") || is_standard_stream(t->input)))
        return true;
    char *path = named ? miz_format(job, "%s", named) : plan_path_beside(job, t->input);
    if (!path)
        return false;
    if (named || (strcmp(path, t->input) != 0 && access(path, F_OK) == 0)) {
        file->path = path;
        return true;
    }
    bool noted = note_misnamed_plan(job, t, path);
    free(path);
    return noted;
}

static bool read_plan(miz_job *job, plan_file *file)
{
    size_t size = 0;
    MIZ_SCOPED_MEMORY char *bytes = read_whole(job, file->path, LARGEST_PLAN, &size);
    MIZ_SCOPED_MEMORY char *utf8 = bytes ? miz_to_utf8(job, bytes, size, &size) : NULL;
    return utf8 && plan_parse(job, utf8, size, &file->plan);
}

/* Whatever is wrong with a plan file, the exit status is that of a wrong command line. */
static bool fail_in_plan(task *t, miz_job *job, const plan_file *file)
{
    if (job->error.status != MIZ_ERROR_MEMORY)
        job->error.status = MIZ_ERROR_ARGUMENT;
    miz_job_end(job, &t->error);
    return blame_plan(t, file);
}

static bool renew_settings(task *t, const plan_file *file)
{
    miz_job job = miz_job_begin(NULL);
    miz_settings *settings = miz_settings_new(NULL, &t->error);
    if (!settings)
        return false;
    miz_settings_free(t->settings);
    t->settings = settings;
    return plan_apply(&job, &file->plan, settings) || fail_in_plan(t, &job, file);
}

static bool lay_flags(task *t)
{
    miz_job job = miz_job_begin(NULL);
    apply_flags(&job, t->call, true, t->settings);
    task_adopt_settings(t);
    return miz_job_end(&job, &t->error);
}

bool task_lay_settings(task *t, plan_file *file)
{
    file->plan.chosen.maze = t->maze_number;
    return renew_settings(t, file) && lay_flags(t);
}

bool task_open_plan(task *t, plan_file *file)
{
    miz_job job = miz_job_begin(NULL);
    if (!find_plan(&job, t, file))
        return miz_job_end(&job, &t->error);
    if (file->path && !read_plan(&job, file))
        return fail_in_plan(t, &job, file);
    if (!renew_settings(t, file))
        return false;
    int own_page = t->settings->page;
    if (!lay_flags(t))
        return false;
    /* In a book, what stands above the sections beside "page" is of that page alone. */
    bool in_book = t->page || flag_value(t->call, "maze") || file->plan.first_heading;
    file->plan.chosen.page = task_page(t);
    file->plan.top_passed_over = in_book && own_page && own_page != task_page(t);
    return task_lay_settings(t, file);
}

void plan_file_free(plan_file *file)
{
    plan_free(&file->plan);
    free(file->path);
}

/* The library checks this too, but cannot say on which line of a plan file the position is. */
static bool check_on_picture(task *t, const plan_file *file, const char *name, miz_place place)
{
    int width = miz_image_width(t->image);
    int height = miz_image_height(t->image);
    miz_point at = miz_position_in(place.at, width, height);
    miz_cell pixel = miz_cell_of(at);
    if (!place.given || flag_value(t->call, name) ||
        (pixel.x >= 0 && pixel.y >= 0 && pixel.x < width && pixel.y < height))
        return true;
    task_fail(t, MIZ_ERROR_ARGUMENT, "line %d: %s: %g,%g is off the picture, which is %d x %d",
              plan_line_of(&file->plan, name), name, at.x, at.y, width, height);
    return blame_plan(t, file);
}

static bool check_strokes(task *t, const plan_file *file)
{
    miz_job job = miz_job_begin(NULL);
    bool from_plan;
    if (!plan_check_strokes(&job, &file->plan, t->settings, t->image, &from_plan) && from_plan)
        blame_plan(t, file);
    return miz_job_end(&job, &t->error);
}

bool task_check_places(task *t, const plan_file *file)
{
    miz_job job = miz_job_begin(NULL);
    if (!plan_check_pages(&job, &file->plan, miz_image_page_count(t->image)))
        return fail_in_plan(t, &job, file);
    return check_on_picture(t, file, "from", t->settings->from) &&
           check_on_picture(t, file, "to", t->settings->to) && check_strokes(t, file);
}

bool task_save_plan(task *t, const plan_file *file, const char *path)
{
    miz_job job = miz_job_begin(NULL);
    plan_edits edits = {0};
    text contents = {.failed = !list_plan_edits(&job, t->call, &edits)};
    plan_write(&contents, &file->plan, &edits, t->settings, t->image);
    free(edits.items);
    bool saved = task_write_plan(t, path, &contents, file->path);
    text_free(&contents);
    if (saved && !is_standard_stream(path))
        report_note(t, "The settings are saved in %s.", path);
    return saved;
}
