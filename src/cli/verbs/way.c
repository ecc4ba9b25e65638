#include "cli/verbs/way.h"

#include "base/geometry.h"
#include "cli/task/batch.h"

#include <stdlib.h>
#include <strings.h>

/* The pace of an animation: one that the eye can follow, within the bounds of patience. */
#define ALLEYS_A_SECOND 20.0
#define FEWEST_SECONDS 3.0
#define MOST_SECONDS 20.0

static const flag flags[] = {
    {.name = "directions",
     .help = "give the way in words, junction by junction",
     .detail = "Left and right are those of someone standing in the maze."},
    {.name = "animate",
     .help = "make the picture an animated PNG",
     .detail =
         "It shows the walk as it is made, or for solve the wavefront of the search. A viewer "
         "that cannot animate shows the finished picture."},
    {0},
};

const flag_group way_flags = {"The way", flags};

static const struct {
    const char *json, *words;
} turns[] = {
    [MIZ_TURN_LEFT] = {"left", "turn left"},
    [MIZ_STRAIGHT_ON] = {"straight", "go straight on"},
    [MIZ_TURN_RIGHT] = {"right", "turn right"},
    [MIZ_TURN_BACK] = {"back", "turn back"},
};

static const char *facing_words(miz_point facing)
{
    if (fabs(facing.x) > fabs(facing.y))
        return facing.x < 0 ? "left" : "right";
    return facing.y < 0 ? "top" : "bottom";
}

static phrase step_phrase(const miz_direction *step)
{
    phrase words;
    if (step->ambiguous)
        snprintf(words.text, sizeof words.text, "%s (way %zu of %zu, from the left)",
                 turns[step->turn].words, step->choice, step->choices);
    else
        snprintf(words.text, sizeof words.text, "%s%s", turns[step->turn].words,
                 step->choices ? "" : " at the dead end");
    return words;
}

static void report_step(task *t, size_t index, const miz_direction *step)
{
    json_begin_object(&t->json, NULL);
    json_string(&t->json, "turn", turns[step->turn].json);
    json_point(&t->json, "at", step->at);
    json_length(t, "distance", step->distance);
    json_integer(&t->json, "choices", (long long)step->choices);
    json_integer(&t->json, "choice", (long long)step->choice);
    json_end_object(&t->json);

    phrase number;
    snprintf(number.text, sizeof number.text, "%8zu.", index + 1);
    report_row(t, number.text, PLAIN, "After %s, %s.", length_phrase(t, step->distance).text,
               step_phrase(step).text);
}

static void report_steps(task *t, const miz_directions *directions, bool arrives)
{
    const char *facing = facing_words(directions->facing);
    json_string(&t->json, "facing", facing);
    report_row(t, "way", PLAIN, "Set off towards the %s of the plan.", facing);
    json_begin_array(&t->json, "directions");
    for (size_t i = 0; i < directions->step_count; i++)
        report_step(t, i, directions->steps[i]);
    json_end_array(&t->json);
    report_row(t, "", PLAIN, "After %s, you are %s.",
               length_phrase(t, directions->last_distance).text,
               arrives ? "at the goal" : "out again");
}

bool report_directions(task *t, const miz_walk *walk)
{
    if (!flag_is_on(t->call, "directions"))
        return true;
    if ((walk ? walk->point_count : t->solution->route_count) == 0) {
        json_null(&t->json, "directions");
        return true;
    }
    task_stage(t, "directions");
    miz_directions *directions = walk ? miz_walk_directions(walk, t->settings, &t->error)
                                      : miz_route_directions(t->solution, t->settings, &t->error);
    if (!directions)
        return false;
    report_steps(t, directions, !walk || walk->reached_goal);
    miz_directions_free(directions);
    return true;
}

static char *animation_path(task *t)
{
    const char *named = t->batch->destination.file;
    const char *format = flag_value(t->call, "format");
    if (format && strcmp(format, "png") != 0) {
        task_fail(t, MIZ_ERROR_ARGUMENT, "--animate writes PNG, not %s", format);
        return NULL;
    }
    if (!named)
        return task_output_path(t, t->call->verb->output_word, "png");
    miz_job job = miz_job_begin(NULL);
    const char *extension = extension_of(named);
    char *path = NULL;
    if (*extension && strcasecmp(extension, ".png") != 0)
        miz_fail(&job, MIZ_ERROR_ARGUMENT, "--animate writes PNG, not %s", extension);
    else
        path = miz_format(&job, "%s", named);
    miz_job_end(&job, &t->error);
    return path;
}

static bool save_animation(task *t, const miz_walk *walk)
{
    double alleys = (walk ? walk->length : t->solution->length) / fmax(t->solution->alley, 1);
    double seconds = fmin(fmax(alleys / ALLEYS_A_SECOND, FEWEST_SECONDS), MOST_SECONDS);
    char *path = animation_path(t);
    if (path && task_save_animation(t,
                                    walk ? miz_draw_walk(walk, t->settings, &t->error)
                                         : miz_draw_search(t->solution, t->settings, &t->error),
                                    seconds, path))
        t->overlay = path;
    else
        free(path);
    return t->overlay != NULL;
}

bool task_save_way(task *t, const miz_walk *walk)
{
    if (!t->overlay_wanted)
        return true;
    if (flag_is_on(t->call, "animate"))
        return save_animation(t, walk);
    return task_save_overlay(
        t, walk ? miz_draw_walk(walk, t->settings, &t->error)
           : t->proof
               ? miz_draw_page(t->image, (const miz_proof *[]){t->proof}, 1, t->settings, &t->error)
               : miz_draw_solution(t->solution, t->settings, &t->error));
}
