/* The settings of a page, made those of one of its mazes. */
#include "base/settings.h"
#include "image/image.h"
#include "mizmaze_book.h"

typedef struct {
    const miz_image *image;
    const miz_point *crop;
    size_t inside, outside;
} census;

static void count_position(census *all, miz_position position)
{
    miz_point at = miz_position_in(position, all->image->width, all->image->height);
    bool inside = at.x >= all->crop[0].x - 0.5 && at.x <= all->crop[1].x + 0.5 &&
                  at.y >= all->crop[0].y - 0.5 && at.y <= all->crop[1].y + 0.5;
    ++*(inside ? &all->inside : &all->outside);
}

static void count_positions(census *all, const miz_positions *positions)
{
    for (size_t i = 0; i < positions->count; i++)
        count_position(all, positions->items[i]);
}

/* Whether a setting names places, and none of them in the crop. */
static bool is_elsewhere(miz_job *job, miz_written setting, census all, bool *elsewhere)
{
    miz_settings *alone = miz_settings_new(NULL, &job->error);
    bool ok = alone && miz_settings_set(alone, setting.name, setting.value, &job->error);
    if (ok) {
        if (alone->from.given || alone->to.given)
            count_position(&all, alone->from.given ? alone->from.at : alone->to.at);
        count_positions(&all, &alone->via);
        count_positions(&all, &alone->bridges);
        for (size_t i = 0; i < alone->strokes.count; i++)
            count_positions(&all, &alone->strokes.items[i].points);
    }
    *elsewhere = all.inside == 0 && all.outside > 0;
    miz_settings_free(alone);
    return ok;
}

static bool confine(miz_job *job, const miz_settings *page, census all, miz_settings *own)
{
    for (size_t i = 0; i < page->written.count; i++) {
        miz_written setting = page->written.items[i];
        bool elsewhere = false;
        if (!is_elsewhere(job, setting, all, &elsewhere) ||
            !(elsewhere || miz_settings_set(own, setting.name, setting.value, &job->error)))
            return false;
    }
    miz_settings_on_progress(own, page->progress, page->user);
    own->threads = page->threads;
    return miz_settings_set_points(own, "crop", all.crop, 2, 0, &job->error);
}

miz_settings *miz_settings_for_maze(const miz_settings *settings, const miz_image *image,
                                    const miz_page_maze *maze, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    miz_settings *own =
        MIZ_GIVEN(&job, image) && MIZ_GIVEN(&job, maze) ? miz_settings_new(NULL, &job.error) : NULL;
    if (own && !confine(&job, miz_settings_or_defaults(settings),
                        (census){.image = image, .crop = maze->crop}, own)) {
        miz_settings_free(own);
        own = NULL;
    }
    miz_job_end(&job, error);
    return own;
}
