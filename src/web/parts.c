#include "web/parts.h"

#include "base/settings.h"

#include <stdlib.h>
#include <string.h>

void parts_clear(parts *all)
{
    for (; all->solved.count > 0; all->solved.count--) {
        part last = all->solved.items[all->solved.count - 1];
        miz_proof_free(last.proof);
        miz_solution_free(last.solution);
        miz_settings_free(last.settings);
    }
}

/* A maze that is alone is read with the whole picture, as the command reads it. */
static bool confine(miz_job *job, const miz_image *image, const miz_page_mazes *mazes, int number,
                    miz_settings **settings)
{
    if ((size_t)number > mazes->maze_count)
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "there is no maze %d", number);
    if (mazes->maze_count == 1)
        return true;
    miz_page_maze maze = *mazes->mazes[number - 1];
    if ((*settings)->crop_from.given)
        miz_crop_corners(*settings, miz_image_width(image), miz_image_height(image), maze.crop);
    miz_settings *own = miz_settings_for_maze(*settings, image, &maze, &job->error);
    miz_settings_free(*settings);
    *settings = own;
    return own != NULL;
}

/* Takes the settings, which may be NULL after a failure. */
static bool solve_part(miz_job *job, const miz_image *image, const wishes *asked, int maze,
                       miz_settings *settings, parts *all)
{
    if (!settings || !MIZ_PUSH(job, &all->solved, (part){.settings = settings})) {
        miz_settings_free(settings);
        return false;
    }
    part *own = &all->solved.items[all->solved.count - 1];
    bool from_plan;
    if (plan_check_strokes(job, &asked->plan, settings, image, &from_plan) &&
        (maze == 0 || confine(job, image, all->mazes, maze, &own->settings)))
        own->solution = miz_solve(image, own->settings, &job->error);
    return own->solution != NULL;
}

static bool solve_each(miz_job *job, const miz_image *image, wishes *asked, parts *all)
{
    parts_clear(all);
    for (size_t i = 0; i < all->mazes->maze_count; i++) {
        if (!solve_part(job, image, asked, (int)i + 1, wishes_settings(job, asked, (int)i + 1),
                        all))
            return false;
        part *own = &all->solved.items[i];
        own->proof = miz_proofread(own->solution, own->settings, &job->error);
        if (!own->proof)
            return false;
    }
    return true;
}

static bool seek_mazes(miz_job *job, const miz_image *image, parts *all)
{
    return all->mazes || (all->mazes = miz_find_mazes(image, NULL, &job->error));
}

static bool hints_at_others(const miz_solution *solution)
{
    for (size_t i = 0; i < solution->doubt_count; i++)
        if (strcmp(solution->doubt_codes[i], "several-mazes") == 0)
            return true;
    return solution->verdict == MIZ_NO_ROUTE;
}

bool parts_solve(miz_job *job, const miz_image *image, wishes *asked, parts *all)
{
    parts_clear(all);
    if (asked->maze > 0)
        return seek_mazes(job, image, all) &&
               solve_part(job, image, asked, asked->maze, wishes_settings(job, asked, asked->maze),
                          all);
    miz_settings *whole = wishes_settings(job, asked, 0);
    bool is_open = whole && !whole->crop_from.given;
    bool has_sections = plan_last_maze(&asked->plan) > 0;
    size_t count = is_open && (has_sections ? seek_mazes(job, image, all) : all->mazes != NULL)
                       ? all->mazes->maze_count
                       : 0;
    if (count > !has_sections) {
        miz_settings_free(whole);
        return solve_each(job, image, asked, all);
    }
    if (!solve_part(job, image, asked, 0, whole, all))
        return false;
    return !is_open || !hints_at_others(all->solved.items[0].solution) ||
           (seek_mazes(job, image, all) &&
            (all->mazes->maze_count < 2 || solve_each(job, image, asked, all)));
}

miz_drawing *parts_draw(miz_job *job, const miz_image *image, const parts *all)
{
    const miz_proof **proofs = miz_alloc(job, all->solved.count, sizeof(miz_proof *));
    for (size_t i = 0; proofs && i < all->solved.count; i++)
        proofs[i] = all->solved.items[i].proof;
    miz_drawing *drawing = proofs ? miz_draw_page(image, proofs, all->solved.count,
                                                  all->solved.items[0].settings, &job->error)
                                  : NULL;
    free((void *)proofs);
    return drawing;
}
