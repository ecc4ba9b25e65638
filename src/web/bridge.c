/* What the page's worker calls. Each worker has its own instance, and so one picture.
 *
 * As for the command, the settings are a plan file with flags laid over it, and report/ reads and
 * writes that file for both. Every call answers with a JSON object, which lasts until the
 * next call and holds "error" if this one failed. */

#include "web/describe.h"
#include "web/exports.h"
#include "web/parts.h"

#define EXPORT(name) __attribute__((export_name(#name))) const char *page_##name

enum { ROUTE_VIEW = -1 }; /* the other views are the values of miz_method */

static struct {
    miz_image *image;
    wishes asked;
    parts parts;
    const miz_settings *settings; /* these two are the first part's */
    const miz_solution *solution;
    miz_drawing *view, *grid;
    miz_bytes *file;
    text json;
} page;

static miz_job begin(void)
{
    text_free(&page.json);
    json_begin_object(&page.json, NULL);
    return miz_job_begin(NULL);
}

static const char *answer(const miz_job *job)
{
    if (job->error.status != MIZ_OK)
        json_string(&page.json, "error", job->error.message);
    json_end_object(&page.json);
    return page.json.failed ? "{\"error\": \"out of memory\"}" : text_string(&page.json);
}

static void drop_drawing(miz_drawing **drawing)
{
    miz_drawing_free(*drawing);
    *drawing = NULL;
}

EXPORT(open_picture)(const uint8_t *rgba, int width, int height)
{
    miz_job job = begin();
    page.image = miz_image_from_pixels(rgba, width, height, 4, 4 * (size_t)width, &job.error);
    return answer(&job);
}

/* Begin the settings afresh, from a plan file unless `bytes` is NULL. */
EXPORT(use_plan)(const char *bytes, size_t size)
{
    miz_job job = begin();
    wishes_clear(&page.asked);
    if (bytes)
        plan_parse(&job, bytes, size, &page.asked.plan);
    return answer(&job);
}

EXPORT(add_flag)(const char *name, const char *value)
{
    miz_job job = begin();
    wishes_add(&job, &page.asked, name, value);
    return answer(&job);
}

static void describe_whole(miz_job *job, const part *one)
{
    drop_drawing(&page.grid);
    page.grid = miz_draw_grid(one->solution, one->settings, &job->error);
    if (!page.grid)
        return;
    describe_solution(&page.json, one->solution, page.grid);
    describe_settings(&page.json, one->settings, page.image);
    describe_strokes(&page.json, one->settings, page.image, one->solution);
}

static void describe_parts(miz_job *job)
{
    json_begin_array(&page.json, "parts");
    for (size_t i = 0; page.parts.solved.count > 1 && i < page.parts.solved.count; i++) {
        const part *each = &page.parts.solved.items[i];
        json_begin_object(&page.json, NULL);
        json_points(&page.json, "box", page.parts.mazes->mazes[i]->box, 2);
        json_string(&page.json, "solutions", each->proof->solutions);
        json_number(&page.json, "difficulty", each->proof->difficulty);
        json_begin_object(&page.json, "solution");
        describe_whole(job, each);
        json_end_object(&page.json);
        json_end_object(&page.json);
    }
    json_end_array(&page.json);
}

/* Where there are several mazes, the solution is that of the first, and "parts" has them all. */
EXPORT(solve)(void)
{
    miz_job job = begin();
    drop_drawing(&page.view);
    drop_drawing(&page.grid);
    if (!parts_solve(&job, page.image, &page.asked, &page.parts))
        return answer(&job);
    page.settings = page.parts.solved.items[0].settings;
    page.solution = page.parts.solved.items[0].solution;
    describe_parts(&job);
    describe_whole(&job, page.parts.solved.items);
    json_integer(&page.json, "maze", page.asked.maze);
    text file = {0};
    if (wishes_write(&job, &page.asked, page.settings, page.image, &file))
        json_string(&page.json, "planFile", text_string(&file));
    text_free(&file);
    return answer(&job);
}

static miz_drawing *draw_walk(miz_job *job, miz_method method)
{
    miz_walk *walk = miz_thread(page.solution, method, page.settings, &job->error);
    if (!walk)
        return NULL;
    describe_walk(&page.json, walk);
    miz_drawing *drawing = miz_draw_walk(walk, page.settings, &job->error);
    miz_walk_free(walk); /* a drawing copies all but its picture */
    return drawing;
}

/* With no ends there is no walk, and the solution is drawn instead, as `mizmaze thread` does. */
EXPORT(draw_view)(int view)
{
    miz_job job = begin();
    const miz_solution *solution = page.solution;
    bool has_ends = solution->entrance_count > 0 && solution->goal_kind != MIZ_END_NONE;
    drop_drawing(&page.view);
    page.view = page.parts.solved.count > 1 ? parts_draw(&job, page.image, &page.parts)
                : view != ROUTE_VIEW && has_ends
                    ? draw_walk(&job, (miz_method)view)
                    : miz_draw_solution(solution, page.settings, &job.error);
    if (page.view)
        describe_drawing(&page.json, page.view, page.image);
    return answer(&job);
}

/* Hedge, path, and what is neither. */
EXPORT(draw_grid)(void)
{
    miz_job job = begin();
    describe_drawing(&page.json, page.grid, page.image);
    return answer(&job);
}

/* The last view, as the command would write it, into room for its RGBA pixels. */
EXPORT(render_view)(uint8_t *rgba)
{
    miz_job job = begin();
    miz_drawing_render(page.view, rgba, 4 * (size_t)miz_drawing_width(page.view), page.settings,
                       &job.error);
    return answer(&job);
}

/* A file of `mizmaze export`. Its bytes last until the next is made. */
EXPORT(export_data)(const char *kind, const char *format)
{
    miz_job job = begin();
    export_file made =
        export_as(kind, format, page.image, page.settings, page.solution, &job.error);
    miz_bytes_free(page.file);
    page.file = made.bytes;
    if (page.file) {
        json_integer(&page.json, "address", (long long)(uintptr_t)page.file->data);
        json_integer(&page.json, "size", (long long)page.file->size);
        json_integer(&page.json, "doubts", (long long)made.doubts);
    }
    return answer(&job);
}
