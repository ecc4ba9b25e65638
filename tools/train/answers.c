/* Print every answer that is weighed for a picture, with its features, and the route that wins.
 *
 * usage: answers SEED PICTURE [SETTING VALUE]...
 * Unless the seed is 0, the network's hints are dulled at random first. */
#include "report/json.h"
#include "solve/ends/signs.h"
#include "solve/solution.h"

#include <stdio.h>

/* The network's hints are less sound on a real picture than on any generated one. Fitted on those
 * as they are, a score would heed nothing else. */
#define LEAST_KEPT 0.6  /* of a hint's height */
#define HINT_ASTRAY 1.0 /* logits */
#define GROUND_ASTRAY 0.7

static void put_numbers(text *json, const char *key, const double *numbers, size_t count)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < count; i++)
        json_number(json, NULL, numbers[i]);
    json_end_array(json);
}

static void put_end(text *json, const char *key, const miz_answer *answer, const miz_candidate *end)
{
    if (end->kind == MIZ_END_NONE)
        json_null(json, key);
    else
        json_point(json, key, miz_cell_pixel(answer->reading, end->cell));
}

static void put_answer(text *json, const miz_answer *answer)
{
    json_begin_object(json, NULL);
    json_bool(json, "dark", answer->reading->dark_path);
    put_end(json, "start", answer, &answer->start);
    put_end(json, "goal", answer, &answer->goal);
    put_numbers(json, "features", answer->features, MIZ_FEATURES);
    json_end_object(json);
}

static void put_signs(text *json, const char *key, const miz_reading *reading,
                      const miz_signs *signs, size_t count)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < signs->count; i++) {
        json_begin_object(json, NULL);
        json_point(json, "at", miz_reading_pixel(reading, signs->items[i].at));
        put_numbers(json, "features", signs->items[i].features, count);
        json_end_object(json);
    }
    json_end_array(json);
}

static bool put_answers(text *json, const miz_maze *maze, miz_error *error)
{
    miz_job job = miz_job_begin(NULL);
    MIZ_SCOPED(miz_answers) answers = {0};
    const miz_answer *unaided = maze->unaided.list.count ? maze->unaided.list.items : NULL;
    for (size_t i = 0; i < maze->reading_count; i++)
        if (!maze->readings[i].grids.one_pixel)
            miz_add_answers(&job, &maze->readings[i], maze->settings, unaided, &answers);
    json_begin_array(json, "answers");
    for (size_t i = 0; i < answers.list.count; i++)
        put_answer(json, &answers.list.items[i]);
    json_end_array(json);
    MIZ_SCOPED(miz_signs) doorways = {0};
    MIZ_SCOPED(miz_signs) marks = {0};
    const miz_reading *reading = unaided ? unaided->reading : NULL;
    miz_candidates listed = {0};
    if (reading && miz_find_doorways(&job, reading, unaided->maze, &doorways) &&
        miz_find_marks(&job, reading, unaided->maze, &marks))
        miz_list_candidates(&job, reading, unaided->maze, &listed);
    miz_signs centres = {.items = &listed.centre,
                         .count = reading && listed.centre.features[0] > 0};
    put_signs(json, "centres", reading, &centres, MIZ_MIDDLE_FEATURES);
    put_signs(json, "doorways", reading, &doorways, MIZ_DOOR_FEATURES);
    put_signs(json, "marks", reading, &marks, MIZ_SPOT_FEATURES);
    return miz_job_end(&job, error);
}

static void put_route_features(text *json, const miz_whole_solution *whole)
{
    double features[MIZ_ROUTE_FEATURES] = {0};
    if (whole->route.count > 0)
        miz_weigh_route(&whole->attempt, features);
    put_numbers(json, "route_features", features, MIZ_ROUTE_FEATURES);
}

static double chance(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (double)(*state >> 40) / (1 << 24);
}

static double astray(uint64_t *state, double spread)
{
    return 2 * spread * (chance(state) + chance(state) + chance(state) - 1.5);
}

/* Add noise that varies over a few pitches, and flatten the peaks. */
static void dull_hint(miz_plane *plane, uint64_t seed)
{
    enum { BLOCK = 6, FOOT = MIZ_ODDS_BYTE(-3) };
    double kept = LEAST_KEPT + (1 - LEAST_KEPT) * chance(&seed);
    for (int y = 0; y < plane->height; y++) {
        for (int x = 0; x < plane->width; x++) {
            double value = miz_plane_row(plane, y)[x];
            value = fmin(value, FOOT + kept * (value - FOOT));
            for (int i = 0; i < 4; i++) {
                miz_cell knot = {x / BLOCK + i % 2, y / BLOCK + i / 2};
                uint64_t state = (seed + (uint64_t)(knot.x * 7919 + knot.y)) * 0x9e3779b97f4a7c15U;
                state ^= state >> 29;
                value += MIZ_LOGIT_UNIT * astray(&state, HINT_ASTRAY) *
                         (1 - abs(x - knot.x * BLOCK) / (double)BLOCK) *
                         (1 - abs(y - knot.y * BLOCK) / (double)BLOCK);
            }
            miz_plane_row(plane, y)[x] = (uint8_t)miz_clamp((int)value, 0, 255);
        }
    }
}

static void dull_hints(miz_maze *maze, uint64_t seed)
{
    static const miz_hint hints[] = {MIZ_HINT_DOORWAY, MIZ_HINT_MARK, MIZ_HINT_CHAMBER};
    for (size_t i = 0; i < maze->reading_count && !maze->readings[i].grids.one_pixel; i++) {
        miz_reading *reading = &maze->readings[i];
        for (size_t j = 0; j < MIZ_COUNT(hints); j++)
            dull_hint(&reading->evidence.hints[hints[j]], seed * 31 + j);
        uint64_t state = seed * 0x9e3779b97f4a7c15U;
        reading->sighting.ground *= LEAST_KEPT + (1 - LEAST_KEPT) * chance(&state);
        reading->sighting.ground += astray(&state, GROUND_ASTRAY);
    }
}

int main(int count, char **words)
{
    miz_error error = {MIZ_ERROR_ARGUMENT, "usage: answers SEED PICTURE [SETTING VALUE]..."};
    miz_settings *settings = count > 2 ? miz_settings_new(NULL, &error) : NULL;
    bool ok = settings != NULL;
    for (int i = 3; ok && i + 1 < count; i += 2)
        ok = miz_settings_set(settings, words[i], words[i + 1], &error);
    miz_image *image = ok ? miz_image_load(words[2], settings, &error) : NULL;
    miz_job job = miz_job_begin(settings);
    miz_maze *maze = image ? miz_maze_read(image, settings, &error) : NULL;
    uint64_t seed = maze ? strtoull(words[1], NULL, 10) : 0;
    if (seed)
        dull_hints(maze, seed);
    miz_solution *solution =
        maze ? (miz_solution *)miz_weigh_both(&job, NULL, maze, NULL, settings) : NULL;
    text json = {0};
    json_begin_object(&json, NULL);
    ok = solution && put_answers(&json, maze, &error);
    if (ok) {
        json_points(&json, "route", solution->route, solution->route_count);
        put_route_features(&json, (const miz_whole_solution *)solution);
        json_number(&json, "length", solution->length);
        json_number(&json, "confidence", solution->confidence);
        json_bool(&json, "sure", solution->verdict == MIZ_SOLVED);
        json_end_object(&json);
    }
    fprintf(ok ? stdout : stderr, "%s\n", ok ? text_string(&json) : error.message);
    text_free(&json);
    miz_solution_free(solution);
    miz_maze_free(maze);
    miz_image_free(image);
    miz_settings_free(settings);
    return !ok;
}
