#include "export/subject.h"

#include "solve/solution.h"

static miz_box box_seen(const miz_image *image, const miz_settings *settings)
{
    miz_box all = {0, 0, image->width, image->height};
    if (!settings->crop_from.given)
        return all;
    miz_cell a = miz_cell_of(miz_position_in(settings->crop_from.at, all.right, all.bottom));
    miz_cell b = miz_cell_of(miz_position_in(settings->crop_to.at, all.right, all.bottom));
    return miz_box_common(all, miz_box_union(miz_box_round(a, 0), miz_box_round(b, 0)));
}

bool miz_subject_as_shown(miz_job *job, const miz_solution *solution, miz_subject *subject)
{
    static const miz_bits unpainted = {0};
    const miz_solved *solved = miz_solved_of(solution);
    const miz_settings *settings = solved->settings;
    if (!solved->maze.hedge.words) {
        miz_fail(job, MIZ_ERROR_FORMAT, "no maze was found in the picture");
        return false;
    }
    *subject = (miz_subject){
        .solved = solved,
        .grids = &solved->maze,
        .room = solved->room,
        .painted = &unpainted,
        .overruled = settings->threshold.given || settings->strict || settings->raw ||
                     (solved->plain && settings->strokes.count > 0), /* they keep no mask */
        .ground_given = settings->path != MIZ_GROUND_FIND,
        .pitch = solved->maze.alley + solved->maze.line,
        .box = miz_bits_bounds(&solved->maze.hedge),
        .seen = box_seen(solved->image, settings),
    };
    if (solved->plain && !solved->maze.one_pixel) /* less the words and arrows round it */
        subject->box = miz_box_common(
            subject->box, miz_box_grown(miz_bits_bounds(&solved->maze.path), (int)subject->pitch));
    if (solved->plain || solved->is_course)
        return true;
    const miz_reading *reading = ((const miz_whole_solution *)solved)->attempt.reading;
    const miz_piece *maze =
        reading->mazes.count
            ? miz_piece_at(&reading->mazes, solved->goal_cell.x, solved->goal_cell.y)
            : NULL;
    subject->painted = &reading->painted;
    subject->inked = reading->inked;
    subject->pitch = reading->pitch;
    subject->box = maze ? maze->box : subject->box;
    return true;
}

bool miz_subject_of(miz_job *job, const miz_solution *solution, miz_subject *subject)
{
    const miz_solution *witness = &miz_with_evidence(miz_solved_of(solution))->public;
    bool agreed = witness->dark_path == solution->dark_path || solution->verdict != MIZ_SOLVED;
    return miz_subject_as_shown(job, agreed ? witness : solution, subject);
}

miz_solution *miz_solve_other_ground(miz_job *job, const miz_subject *subject)
{
    miz_settings settings = *subject->solved->settings; /* a view */
    settings.progress = job->progress;
    settings.user = job->user;
    settings.threads = job->threads;
    miz_settings *copy = miz_settings_new(&settings, &job->error);
    const char *ground = subject->solved->public.dark_path ? "light" : "dark";
    miz_solution *solution = copy && miz_settings_set(copy, "path", ground, &job->error)
                                 ? miz_solve(subject->solved->image, copy, &job->error)
                                 : NULL;
    miz_settings_free(copy);
    return solution;
}

bool miz_ends_are_known(const miz_solution *solution)
{
    for (size_t i = 0; i < solution->doubt_count; i++)
        if (strcmp(solution->doubt_codes[i], "ends-guessed") == 0)
            return false;
    return true;
}
