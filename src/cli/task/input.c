/* A task's inputs: its plan file and its picture, and the solution that they give. */
#include "base/file.h"
#include "base/settings.h"

#include "cli/interrupt.h"
#include "cli/task/batch.h"
#include "cli/task/output.h"
#include "cli/task/plan_file.h"
#include "mizmaze_export.h"

#include <stdlib.h>
#include <string.h>

enum {

    BYTES_PER_PIXEL = 8,    /* the most that an uncompressed picture takes: 16-bit RGBA */
    HEADER_ROOM = 64 << 20, /* bytes for all else that a picture's file holds */
};

/* A stream may never end, so Ctrl-C does not wait for it. */
char *read_whole(miz_job *job, const char *path, uint64_t most, size_t *size)
{
    interrupt_hurry(true);
    char *bytes = miz_read_file(job, path, most < PTRDIFF_MAX ? (size_t)most : PTRDIFF_MAX, size);
    interrupt_hurry(false);
    return bytes;
}

char *read_picture_bytes(miz_job *job, const char *path, const miz_settings *settings, size_t *size)
{
    uint64_t pixels = settings->max_pixels ? settings->max_pixels : MIZ_DEFAULT_MAX_PIXELS;
    return read_whole(job, path, pixels * BYTES_PER_PIXEL + HEADER_ROOM, size);
}

bool task_read_bytes(task *t, const char **bytes, size_t *size)
{
    miz_job job = miz_job_begin(NULL);
    if (!t->bytes)
        t->bytes = read_picture_bytes(&job, t->input, t->settings, &t->size);
    *bytes = t->bytes;
    *size = t->size;
    return miz_job_end(&job, &t->error);
}

static miz_image *decode_input(task *t)
{
    if (t->bytes)
        return miz_image_decode(t->bytes, t->size, t->settings, &t->error);
    if (!is_stream(t->input))
        return miz_image_load(t->input, t->settings, &t->error);
    interrupt_hurry(true);
    miz_image *image = miz_image_load(t->input, t->settings, &t->error);
    interrupt_hurry(false);
    return image;
}

bool task_load_picture(task *t)
{
    task_hold_stage(t, "decode");
    t->image = decode_input(t);
    t->stage_held = false;
    if (t->holds_scratch)
        interrupt_defer(false);
    t->holds_scratch = false;
    if (miz_image_page_count(t->image) > 1 && t->settings->page == 0)
        report_note(t, "This is page %d of %d; --page N reads another, and solve --all every one.",
                    miz_image_page(t->image), miz_image_page_count(t->image));
    return t->image != NULL;
}

static miz_solution *solve_as_wanted(task *t, const miz_settings *suited)
{
    if (!t->maze_wanted && !flag_is_on(t->call, "explain") && !flag_value(t->call, "stages"))
        return miz_solve(t->image, suited, &t->error);
    t->maze = miz_maze_read(t->image, suited, &t->error);
    return t->maze ? miz_maze_solve(t->maze, t->settings, &t->error) : NULL;
}

static bool solve(task *t, const plan_file *file)
{

    /* On a copy, so that a saved plan file holds only what the user said. */
    miz_settings *suited = miz_settings_new(t->settings, &t->error);
    if (suited && miz_settings_suit_image(suited, t->image, &t->error))
        t->solution = solve_as_wanted(t, suited);
    miz_settings_free(suited);
    if (!t->solution)
        return false;
    json_string(&t->json, "plan", file->path);
    if (file->path)
        report_row(t, "plan", PLAIN, "%s", file->path);
    for (size_t i = 0; i < t->solution->note_count; i++)
        report_note(t, "%s", t->solution->notes[i].text);
    return true;
}

/* A maze that is alone on its page is read as it would be without --all. */
static bool confine(task *t, const plan_file *file, const miz_page_mazes *mazes)
{
    miz_page_maze maze = *mazes->mazes[t->maze_number - 1];
    miz_settings *page = t->settings;
    if (mazes->maze_count == 1)
        return true;
    /* Under --all, --crop is the part of the page that is searched. */
    bool cropped = flag_value(t->call, "crop") ? !t->page : plan_maze_has(&file->plan, "crop");
    if (cropped && page->crop_from.given)
        miz_crop_corners(page, miz_image_width(t->image), miz_image_height(t->image), maze.crop);
    miz_settings *own = miz_settings_for_maze(page, t->image, &maze, &t->error);
    if (!own)
        return false;
    bool lost = own->written.count < page->written.count + !page->crop_from.given;
    t->settings = own;
    miz_settings_free(page);
    task_adopt_settings(t);
    if (lost && !t->page)
        report_note(t, "Places that lie outside maze %d were passed over.", t->maze_number);
    return true;
}

bool task_solve_maze(task *t, plan_file *file, const miz_page_mazes *mazes)
{
    const char *stages = flag_value(t->call, "stages");
    const char *saved_plan = flag_value(t->call, "save-plan");
    bool chosen = mazes && t->maze_number > 0;
    if (chosen)
        memcpy(t->box, mazes->mazes[t->maze_number - 1]->box, sizeof t->box);
    return task_lay_settings(t, file) && task_check_places(t, file) &&
           (!chosen || confine(t, file, mazes)) && solve(t, file) &&
           (!saved_plan || task_save_plan(t, file, saved_plan)) &&
           (!stages || task_write_stages(t, stages)) &&
           (!flag_is_on(t->call, "explain") || task_write_evidence(t));
}

/* With --maze, --crop is the maze's own, and must not change the numbers of the mazes. */
static miz_page_mazes *list_mazes(task *t, const plan_file *file)
{
    miz_job job = miz_job_begin(NULL);
    miz_settings *settings = miz_settings_new(NULL, &t->error);
    miz_page_mazes *mazes = NULL;
    if (settings && plan_apply(&job, &file->plan, settings)) {
        miz_settings_on_progress(settings, t->settings->progress, t);
        settings->threads = t->settings->threads;
        mazes = miz_find_mazes(t->image, settings, &t->error);
    }
    miz_settings_free(settings);
    return mazes;
}

static bool choose_maze(task *t, const char *asked, size_t count)
{
    char *end = NULL;
    long number = asked ? strtol(asked, &end, 10) : count == 1;
    if (asked && (*end || number < 1))
        return task_fail(t, MIZ_ERROR_ARGUMENT, "--maze: \"%.20s\" is not a number from 1", asked);
    if ((size_t)number > count)
        return task_fail(t, MIZ_ERROR_ARGUMENT, "there is no maze %ld: the page has %zu", number,
                         count);
    if (number == 0)
        report_note(t, "The plan file has corrections that only --maze N or --all would use.");
    t->maze_number = (int)number;
    return true;
}

bool task_solve(task *t)
{
    MIZ_SCOPED(plan_file) file = {0};
    if (!task_open_plan(t, &file) || !task_load_picture(t))
        return false;
    const char *asked = flag_value(t->call, "maze");
    bool chooses = asked || plan_last_maze(&file.plan) > 0;
    miz_page_mazes *mazes = chooses ? list_mazes(t, &file) : NULL;
    bool ok = (!chooses || (mazes && choose_maze(t, asked, mazes->maze_count))) &&
              task_solve_maze(t, &file, mazes);
    miz_page_mazes_free(mazes);
    return ok;
}
