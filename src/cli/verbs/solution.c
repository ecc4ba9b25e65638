#include "cli/verbs/solution.h"

#include "base/settings.h"
#include "base/values.h"
#include "mizmaze_export.h"

#include <string.h>

enum { MOST_ENTRANCE_ROWS = 8 }; /* the report is a few lines; the JSON has them all */

static const struct {
    const char *json, *words;
} end_kinds[] = {
    [MIZ_END_NONE] = {NULL, "not found"},
    [MIZ_END_GIVEN] = {"given", "as given"},
    [MIZ_END_DOORWAY] = {"doorway", "a doorway"},
    [MIZ_END_CENTRE] = {"centre", "the centre"},
    [MIZ_END_MARK] = {"mark", "a mark"},
    [MIZ_END_FAR_END] = {"far-end", "the end of the path"},
};

static void report_end(task *t, const char *label, miz_end_kind kind, miz_point at)
{
    miz_cell pixel = miz_cell_of(at);
    if (kind == MIZ_END_NONE)
        report_row(t, label, BAD, "%s", end_kinds[kind].words);
    else
        report_row(t, label, PLAIN, "%d,%d (%s)", pixel.x, pixel.y, end_kinds[kind].words);
}

static void report_ends(task *t)
{
    const miz_solution *solution = t->solution;
    if (solution->entrance_count > 0)
        report_end(t, "from", solution->start_kind, solution->entrances[0].at);
    else
        report_end(t, "from", MIZ_END_NONE, (miz_point){0});
    report_end(t, "to", solution->goal_kind, solution->goal);

    if (solution->goal_kind == MIZ_END_NONE)
        json_null(&t->json, "goal");
    else
        json_point(&t->json, "goal", solution->goal);
    json_string(&t->json, "start_kind", end_kinds[solution->start_kind].json);
    json_string(&t->json, "goal_kind", end_kinds[solution->goal_kind].json);
}

static void report_course(task *t)
{
    const miz_solution *solution = t->solution;
    json_points(&t->json, "via", solution->via, solution->via_count);
    json_points(&t->json, "bridges", solution->bridges, solution->bridge_count);
    for (size_t i = 0; i < solution->via_count; i++)
        report_row(t, "via", PLAIN, "%.0f,%.0f (stop %zu)", solution->via[i].x, solution->via[i].y,
                   i + 1);
    if (solution->bridge_count > 0)
        report_row(t, "bridges", PLAIN, "%zu in the maze", solution->bridge_count);
}

static void report_entrances(task *t)
{
    size_t count = t->solution->entrance_count;
    json_begin_array(&t->json, "entrances");
    for (size_t i = 0; i < count; i++) {
        const miz_entrance *entrance = &t->solution->entrances[i];
        json_begin_object(&t->json, NULL);
        json_point(&t->json, "at", entrance->at);
        json_length(t, "length", entrance->length);
        json_end_object(&t->json);

        miz_cell pixel = miz_cell_of(entrance->at);
        phrase length = length_phrase(t, entrance->length);
        if (count > 1 && i < MOST_ENTRANCE_ROWS)
            report_row(t, "entrance", PLAIN, "%d,%d: %s", pixel.x, pixel.y,
                       entrance->length < 0 ? "no way to the goal" : length.text);
    }
    json_end_array(&t->json);
    if (count > MOST_ENTRANCE_ROWS)
        report_row(t, "entrance", PLAIN, "and %zu more", count - MOST_ENTRANCE_ROWS);
}

static void report_reading(task *t)
{
    const miz_solution *solution = t->solution;
    text *json = &t->json;
    json_begin_object(json, "reading");
    json_string(json, "path", solution->dark_path ? "dark" : "light");
    json_integer(json, "threshold", solution->threshold);
    json_number(json, "alley", solution->alley);
    json_number(json, "line", solution->line);
    json_number(json, "mend", solution->mend);
    json_number(json, "speck", solution->speck);
    json_number(json, "clearance", solution->clearance);
    json_points(json, "mended", solution->mended, solution->mended_count);
    json_end_object(json);
    if (solution->mended_count > 0)
        report_row(t, "mended", PLAIN, "%zu %s", solution->mended_count,
                   solution->mended_count == 1 ? "break in a hedge" : "breaks in the hedges");
}

void json_outcome(text *json, const char *key, miz_outcome outcome)
{
    if (outcome == MIZ_PASSED || outcome == MIZ_FAILED)
        json_bool(json, key, outcome == MIZ_PASSED);
    else
        json_null(json, key);
}

static void report_check(task *t, const char *name, const miz_check *check)
{
    if (check->outcome == MIZ_NOT_RUN)
        return;
    json_begin_object(&t->json, name);
    json_outcome(&t->json, "passed", check->outcome);
    if (check->outcome == MIZ_FAILED)
        json_point(&t->json, "at", check->at);
    if (check->outcome != MIZ_PASSED)
        json_string(&t->json, "reason", check->reason);
    json_end_object(&t->json);

    miz_cell pixel = miz_cell_of(check->at);
    if (check->outcome == MIZ_PASSED)
        report_row(t, name, GOOD, "passed");
    else if (check->outcome == MIZ_FAILED)
        report_row(t, name, BAD, "FAILED at %d,%d", pixel.x, pixel.y); /* a doubt says why */
    else
        report_row(t, name, PLAIN, "has no meaning here: %s", check->reason);
}

static void report_alternative(task *t, const miz_alternative *other)
{
    text flags = {0};
    json_begin_object(&t->json, NULL);
    json_points(&t->json, "route", other->route, other->route_count);
    json_length(t, "length", other->length);
    json_number(&t->json, "confidence", other->confidence);
    json_begin_array(&t->json, "flags");
    for (size_t i = 0; i < other->setting_count; i++) {
        size_t start = flags.length + 1;
        text_format(&flags, " --%s", other->settings[i].name);
        json_string(&t->json, NULL, flags.failed ? "" : flags.bytes + start);
        json_string(&t->json, NULL, other->settings[i].value);
        text_format(&flags, " %s", other->settings[i].value);
    }
    json_end_array(&t->json);
    json_end_object(&t->json);
    if (t->solution->verdict != MIZ_SOLVED)
        report_row(t, "or", PLAIN, "%s, %.0f%% likely, with%s",
                   length_phrase(t, other->length).text, 100 * other->confidence,
                   text_string(&flags));
    text_free(&flags);
}

/* Each such doubt that has a place is of another maze, whose crop is its remedy. */
static void report_other_mazes(task *t)
{
    const miz_solution *solution = t->solution;
    json_begin_array(&t->json, "other_mazes");
    for (size_t i = 0; i < solution->doubt_count; i++) {
        if (strcmp(solution->doubt_codes[i], "several-mazes") != 0 || !solution->doubts[i].placed)
            continue;
        const char *crop = solution->doubt_remedies[i].value;
        double side = 0;
        json_begin_array(&t->json, NULL);
        for (; miz_scan_number(&crop, &side); crop += *crop == ',')
            json_number(&t->json, NULL, side);
        json_end_array(&t->json);
    }
    json_end_array(&t->json);
}

static bool report_legs(task *t)
{
    miz_legs *legs = miz_route_legs(t->solution, t->settings, &t->error);
    if (!legs)
        return false;
    json_points(&t->json, "corners", legs->corners, legs->corner_count);
    json_number(&t->json, "steps", legs->steps < 0 ? NAN : (double)legs->steps);
    miz_legs_free(legs);
    return true;
}

bool report_solution(task *t)
{
    const miz_solution *solution = t->solution;
    bool has_route = solution->verdict != MIZ_NO_ROUTE;
    json_points(&t->json, "route", solution->route, solution->route_count);
    json_length(t, "length", has_route ? solution->length : -1);
    if (report_is_json(t) && !report_legs(t))
        return false;
    report_ends(t);
    report_course(t);
    if (has_route)
        report_row(t, "length", BOLD, "%s", length_phrase(t, solution->length).text);
    report_entrances(t);
    report_reading(t);
    json_begin_object(&t->json, "checks");
    report_check(t, "sealed", &solution->sealed);
    report_check(t, "strict", &solution->strict);
    report_check(t, "width", &solution->width);
    json_end_object(&t->json);
    json_number(&t->json, "confidence", has_route ? solution->confidence : NAN);
    if (has_route) /* never 100%: no picture leaves no doubt at all */
        report_row(t, "likely", PLAIN, "%.0f%%", fmin(100 * solution->confidence, 99));
    report_doubts(t);
    report_other_mazes(t);
    json_begin_array(&t->json, "alternatives");
    for (size_t i = 0; i < solution->alternative_count; i++)
        report_alternative(t, solution->alternatives[i]);
    json_end_array(&t->json);
    return true;
}
