/* The public calls that solve: bridges first, then the two witnesses, and then any course. */
#include "base/parallel.h"
#include "solve/course/course.h"
#include "solve/maze.h"
#include "solve/page/clean.h"
#include "solve/page/texture.h"

/* Few mazes have bridges. So the witnesses begin on the picture as it is, side by side where there
 * are threads to spare, and begin again if any are found. */
typedef struct {
    const miz_image *image;
    const miz_settings *settings;
    int threads;
    miz_weave *weave;
    miz_solved *plain;
    miz_maze *maze;
    atomic_bool spared; /* it is known to need no network, though that may have begun */
} head_start;

enum { THRESHOLD, NETWORK, BRIDGES, STARTS }; /* the first may spare the second */

/* The threshold's reading; and its solution too, where the network may be spared. */
static miz_solved *read_first(miz_job *job, const miz_image *image, const miz_settings *settings)
{
    miz_solved *plain = miz_read_plainly(job, image, settings);
    if (!plain || (!plain->maze.one_pixel && !miz_has_obvious_ends(plain)) ||
        (miz_solve_plainly(job, plain, NULL) && miz_is_plain_case(job, plain, &plain->spared)))
        return plain;
    miz_free_plain(plain);
    return NULL;
}

static bool start_threshold(miz_job *job, head_start *all)
{
    all->plain = read_first(job, all->image, all->settings);
    if (!all->plain)
        return false;
    atomic_store(&all->spared, all->plain->spared);
    return true;
}

static bool start_network(miz_job *job, void *context, size_t index)
{
    (void)index;
    head_start *all = context;
    if (miz_is_clean(all->image))
        return true;
    all->maze = miz_read_maze(job, all->image, all->settings);
    return all->maze != NULL;
}

static bool start_one(miz_job *job, void *context, size_t index)
{
    head_start *all = context;
    job->threads = all->threads;
    if (index == NETWORK)
        return miz_run_unless(job, &all->spared, start_network, all, index);
    return index == THRESHOLD ? start_threshold(job, all)
                              : miz_read_weave(job, all->image, all->settings, all->weave);
}

/* A bitmap is soon known to need nothing but the threshold. An alley of one pixel has no room for a
 * bridge. */
static bool start(miz_job *job, head_start *all)
{
    if (all->image->layout != MIZ_LAYOUT_BIT && miz_thread_count(job) > 1)
        return miz_parallel(job, STARTS, start_one, all);
    return start_one(job, all, THRESHOLD) &&
           ((all->plain->maze.one_pixel && all->plain->maze.frame.cell == 1) ||
            start_one(job, all, BRIDGES));
}

static miz_solved *solve_level(miz_job *job, const miz_image *image, const miz_settings *settings,
                               miz_weave *weave)
{
    head_start all = {
        .image = image, .settings = settings, .threads = job->threads, .weave = weave};
    if (miz_is_texture(image, settings)) {
        all.maze = miz_blank_maze(job, image, settings);
        return all.maze ? miz_weigh_both(job, NULL, all.maze, all.maze, settings) : NULL;
    }
    bool ok = start(job, &all);
    if (!ok || weave->level || all.plain->spared) {
        miz_maze_free(all.maze);
        all.maze = NULL;
    }
    if (all.plain && (!ok || weave->level)) {
        miz_free_plain(all.plain);
        all.plain = ok ? miz_read_plainly(job, weave->level, settings) : NULL;
    }
    return all.plain ? miz_weigh_both(job, all.plain, all.maze, all.maze, settings) : NULL;
}

miz_solution *miz_solve(const miz_image *image, const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    MIZ_SCOPED(miz_weave) weave = {0};
    miz_solved *solved = NULL;
    settings = miz_settings_or_defaults(settings);
    if (MIZ_GIVEN(&job, image) && miz_check_settings(&job, image, settings))
        solved =
            miz_plot_on(&job, solve_level(&job, image, settings, &weave), image, &weave, settings);
    if (solved && weave.level) {
        miz_course *course = (miz_course *)solved;
        course->own_weave = weave;
        course->weave = &course->own_weave;
        weave = (miz_weave){0};
    }
    miz_job_end(&job, error);
    return (miz_solution *)solved;
}

static bool is_new(miz_place asked, miz_place read)
{
    miz_position a = asked.at;
    miz_position b = read.at;
    return asked.given && !(read.given && a.x == b.x && a.y == b.y && a.x_percent == b.x_percent &&
                            a.y_percent == b.y_percent);
}

/* Two new ends are put to the evidence alone, if there is any, so that nothing is read again. */
static miz_solved *solve_again(miz_job *job, const miz_maze *maze, const miz_settings *asked)
{
    const miz_settings *read = maze->settings;
    if (!maze->too_fine && (is_new(asked->from, read->from) || is_new(asked->to, read->to)))
        return miz_weigh_both(job, NULL, maze, NULL, asked);
    miz_settings view = *read;
    view.from = asked->from.given ? asked->from : read->from;
    view.to = asked->to.given ? asked->to : read->to;
    miz_solved *plain =
        (maze->weave.level ? miz_read_plainly : read_first)(job, maze->image, &view);
    return plain ? miz_weigh_both(job, plain, maze, NULL, &view) : NULL;
}

miz_solution *miz_maze_solve(const miz_maze *maze, const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    miz_solved *solved = NULL;
    settings = miz_settings_or_defaults(settings);
    if (MIZ_GIVEN(&job, maze) && miz_check_places(&job, maze->image, settings, maze->box))
        solved = miz_plot_on(&job, solve_again(&job, maze, settings), maze->picture, &maze->weave,
                             settings->via.count > 0 ? settings : maze->settings);
    miz_job_end(&job, error);
    return (miz_solution *)solved;
}

void miz_solution_free(miz_solution *solution)
{
    if (solution)
        (miz_solved_of(solution)->is_course ? miz_free_course
                                            : miz_free_by_both)((miz_solved *)solution);
}

static bool climb(miz_job *job, size_t index, miz_whole_ladder *ladder)
{
    const miz_solved *solved = ladder->climbed.solved;
    if (solved->is_course)
        return miz_climb_course(job, index, ladder);
    return (solved->plain ? miz_climb_plainly : miz_climb_by_evidence)(job, index, ladder);
}

miz_ladder *miz_climb_ladder(const miz_solution *solution, const miz_settings *settings,
                             miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    miz_whole_ladder *ladder =
        MIZ_GIVEN(&job, solution) ? miz_alloc(&job, 1, sizeof *ladder) : NULL;
    if (ladder)
        ladder->climbed = (miz_climbed){{ladder->list, 0}, miz_solved_of(solution)};
    bool ok = ladder != NULL;
    for (size_t i = 0; ok && solution->entrance_count > 0 && i < MIZ_RUNGS; i++)
        ok = climb(&job, i, ladder);
    if (miz_job_end(&job, error) && ladder)
        return &ladder->climbed.public;
    miz_ladder_free((miz_ladder *)ladder);
    return NULL;
}

void miz_ladder_free(miz_ladder *ladder)
{
    miz_whole_ladder *whole = (miz_whole_ladder *)ladder;
    for (size_t i = 0; whole && i < MIZ_RUNGS; i++) {
        miz_bits_free(&whole->rungs[i].hedge);
        miz_points_free(&whole->rungs[i].route);
        free(whole->lengths[i]);
    }
    free(whole);
}
