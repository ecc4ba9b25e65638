#include "web/describe.h"

#include "base/settings.h"
#include "mizmaze_shapes.h"
#include "web/gaps.h"

static void describe_place(text *json, const char *key, bool known, miz_point at)
{
    if (known)
        json_point(json, key, at);
    else
        json_null(json, key);
}

static void describe_check(text *json, const char *name, const miz_check *check)
{
    static const char *const outcomes[] = {[MIZ_NOT_RUN] = "not-run",
                                           [MIZ_PASSED] = "passed",
                                           [MIZ_FAILED] = "failed",
                                           [MIZ_NO_MEANING] = "no-meaning"};
    bool failed = check->outcome == MIZ_FAILED;
    json_begin_object(json, name);
    json_string(json, "outcome", outcomes[check->outcome]);
    json_string(json, "reason", failed || check->outcome == MIZ_NO_MEANING ? check->reason : NULL);
    describe_place(json, "at", failed, check->at);
    json_end_object(json);
}

static void begin_remark(text *json, const miz_remark *remark)
{
    json_begin_object(json, NULL);
    json_string(json, "text", remark->text);
    describe_place(json, "at", remark->placed, remark->at);
}

static void describe_gap(text *json, const gap *found)
{
    json_begin_object(json, "gap");
    json_points(json, "across", found->across, MIZ_COUNT(found->across));
    json_points(json, "through", found->through, MIZ_COUNT(found->through));
    json_bool(json, "onRoute", found->on_route);
    json_end_object(json);
}

static void describe_flag(text *json, const char *name, const char *value)
{
    json_begin_array(json, NULL);
    json_string(json, NULL, name);
    json_string(json, NULL, value);
    json_end_array(json);
}

static void describe_alternatives(text *json, const miz_solution *solution)
{
    json_points(json, "route", solution->route, solution->route_count);
    json_begin_array(json, "alternatives");
    for (size_t i = 0; i < solution->alternative_count; i++) {
        const miz_alternative *other = solution->alternatives[i];
        json_begin_object(json, NULL);
        json_points(json, "route", other->route, other->route_count);
        json_begin_array(json, "flags");
        for (size_t k = 0; k < other->setting_count; k++)
            describe_flag(json, other->settings[k].name, other->settings[k].value);
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void describe_remarks(text *json, const miz_solution *solution, const miz_drawing *grid)
{
    json_begin_array(json, "doubts");
    for (size_t i = 0; i < solution->doubt_count; i++) {
        begin_remark(json, &solution->doubts[i]);
        json_string(json, "code", solution->doubt_codes[i]);
        json_string(json, "setting", solution->doubt_remedies[i].name);
        json_string(json, "value", solution->doubt_remedies[i].value);
        gap found;
        if (solution->doubts[i].placed && find_gap(solution, grid, solution->doubts[i].at, &found))
            describe_gap(json, &found);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "notes");
    for (size_t i = 0; i < solution->note_count; i++) {
        begin_remark(json, &solution->notes[i]);
        json_end_object(json);
    }
    json_end_array(json);
}

static void describe_ends(text *json, const miz_solution *solution)
{
    static const char *const kinds[] = {
        [MIZ_END_NONE] = "none",     [MIZ_END_GIVEN] = "given", [MIZ_END_DOORWAY] = "doorway",
        [MIZ_END_CENTRE] = "centre", [MIZ_END_MARK] = "mark",   [MIZ_END_FAR_END] = "far-end"};
    bool has_start = solution->entrance_count > 0;
    describe_place(json, "from", has_start, has_start ? solution->entrances[0].at : (miz_point){0});
    describe_place(json, "to", solution->goal_kind != MIZ_END_NONE, solution->goal);
    json_string(json, "fromKind", kinds[solution->start_kind]);
    json_string(json, "toKind", kinds[solution->goal_kind]);
    json_integer(json, "entrances", (long long)solution->entrance_count);
}

void describe_solution(text *json, const miz_solution *solution, const miz_drawing *grid)
{
    static const char *const verdicts[] = {
        [MIZ_SOLVED] = "solved", [MIZ_DOUBTFUL] = "doubtful", [MIZ_NO_ROUTE] = "no-route"};
    json_string(json, "verdict", verdicts[solution->verdict]);
    json_number(json, "length", solution->length);
    describe_ends(json, solution);
    json_integer(json, "threshold", solution->threshold);
    json_bool(json, "darkPath", solution->dark_path);
    json_number(json, "alley", solution->alley);
    json_number(json, "line", solution->line);
    json_integer(json, "mended", (long long)solution->mended_count);
    json_begin_object(json, "checks");
    describe_check(json, "sealed", &solution->sealed);
    describe_check(json, "strict", &solution->strict);
    describe_check(json, "width", &solution->width);
    json_end_object(json);
    json_number(json, "confidence", solution->confidence);
    describe_remarks(json, solution, grid);
    describe_alternatives(json, solution);
}

static miz_point pixel_of(miz_position at, const miz_image *image)
{
    return miz_position_in(at, miz_image_width(image), miz_image_height(image));
}

void describe_strokes(text *json, const miz_settings *settings, const miz_image *image,
                      const miz_solution *solution)
{
    json_begin_array(json, "strokes");
    for (size_t i = 0; i < settings->strokes.count; i++) {
        const miz_stroke *stroke = &settings->strokes.items[i];
        json_begin_object(json, NULL);
        json_bool(json, "erase", stroke->erase);
        json_number(json, "width", miz_stroke_width(stroke, 1, solution->alley, solution->line));
        json_begin_array(json, "points");
        for (size_t k = 0; k < stroke->points.count; k++)
            json_point(json, NULL, pixel_of(stroke->points.items[k], image));
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void describe_crop(text *json, const miz_settings *settings, const miz_image *image)
{
    miz_point corners[] = {pixel_of(settings->crop_from.at, image),
                           pixel_of(settings->crop_to.at, image)};
    if (settings->crop_from.given)
        json_points(json, "crop", corners, MIZ_COUNT(corners));
    else
        json_null(json, "crop");
}

void describe_settings(text *json, const miz_settings *settings, const miz_image *image)
{
    const char *name;
    const char *value;
    json_begin_array(json, "settings");
    for (size_t i = 0; miz_settings_get(settings, i, &name, &value); i++)
        describe_flag(json, name, value);
    json_end_array(json);

    json_begin_object(json, "given");
    describe_place(json, "from", settings->from.given, pixel_of(settings->from.at, image));
    describe_place(json, "to", settings->to.given, pixel_of(settings->to.at, image));
    json_end_object(json);

    describe_crop(json, settings, image);
    json_bool(json, "strict", settings->strict);
    json_bool(json, "raw", settings->raw);
    json_string(json, "unit", settings->scale.unit);
    json_decimal(json, "pixelsPerUnit", settings->scale.pixels, 6);
}

void describe_walk(text *json, const miz_walk *walk)
{
    json_begin_object(json, "walk");
    json_bool(json, "reachedGoal", walk->reached_goal);
    json_number(json, "length", walk->length);
    json_integer(json, "islands", (long long)walk->islands);
    json_bool(json, "islandsToBlame", walk->islands_to_blame);
    json_bool(json, "cameOutElsewhere", walk->came_out_elsewhere);
    json_integer(json, "blindAlleys", (long long)walk->blind_alleys);
    json_end_object(json);
}

/* An array of x, y, x, y... for each time that the pen is put down. */
static void describe_runs(text *json, const miz_vertex *vertices, size_t count)
{
    json_begin_array(json, "runs");
    for (size_t i = 0; i < count;) {
        json_begin_array(json, NULL);
        do {
            json_number(json, NULL, vertices[i].x);
            json_number(json, NULL, vertices[i].y);
        } while (++i < count && vertices[i].joined);
        json_end_array(json);
    }
    json_end_array(json);
}

/* The bits stay where they are, and the worker reads them from this module's memory. */
static void describe_tint(text *json, const miz_shape_info *tint)
{
    json_point(json, "origin", tint->origin);
    json_decimal(json, "cell", tint->cell, 9);
    json_integer(json, "columns", tint->columns);
    json_integer(json, "rows", tint->rows);
    json_integer(json, "stride", (long long)tint->stride * (long long)sizeof(uint64_t));
    json_integer(json, "address", (long long)(uintptr_t)tint->words);
}

/* The page paints the user's strokes itself, since it shows them before they are solved. */
static void describe_shape(void *json, const miz_shape_info *shape)
{
    static const char *const kinds[] = {[MIZ_SHAPE_STROKE] = "stroke",
                                        [MIZ_SHAPE_RING] = "ring",
                                        [MIZ_SHAPE_POLYGON] = "polygon",
                                        [MIZ_SHAPE_TINT] = "tint"};
    if (shape->is_correction || shape->kind >= MIZ_COUNT(kinds))
        return; /* waves and pictures are found only in animations and pages of panels */
    json_begin_object(json, NULL);
    json_string(json, "kind", kinds[shape->kind]);
    json_integer(json, "colour", shape->colour);
    json_decimal(json, "opacity", shape->opacity, 3);
    if (shape->kind == MIZ_SHAPE_TINT) {
        describe_tint(json, shape);
    } else {
        json_number(json, "width", shape->width);
        json_number(json, "radius", shape->radius);
        describe_runs(json, shape->vertices, shape->vertex_count);
    }
    json_end_object(json);
}

void describe_drawing(text *json, const miz_drawing *drawing, const miz_image *image)
{
    json_integer(json, "zoom", miz_drawing_width(drawing) / miz_image_width(image));
    json_begin_array(json, "shapes");
    miz_drawing_list_shapes(drawing, describe_shape, json, NULL);
    json_end_array(json);
}
