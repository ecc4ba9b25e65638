/* The public calls on settings. */
#include "base/settings.h"

#include "base/remarks.h"
#include "base/settings_table.h"
#include "base/spelling.h"
#include "base/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUOTE = 60 }; /* bytes of a wrong value that an error repeats */

const char *miz_setting_name(size_t index)
{
    return index < miz_setting_count ? miz_setting_table[index].name : NULL;
}

/* How much of `text` an error repeats: never half a UTF-8 character. */
static int quoted_length(const char *text)
{
    size_t length = strnlen(text, LONGEST_QUOTE);
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    return (int)length;
}

static const miz_setting *find_setting(miz_job *job, const char *name)
{
    miz_guess guess = {.typed = name};
    for (size_t i = 0; i < miz_setting_count; i++)
        if (miz_spells(name, strlen(name), miz_setting_table[i].name))
            return &miz_setting_table[i];
    for (size_t i = 0; i < miz_setting_count; i++)
        miz_guess_consider(&guess, miz_setting_table[i].name);
    miz_fail(job, MIZ_ERROR_ARGUMENT, "unknown setting \"%.*s\"; the nearest is \"%s\"",
             quoted_length(name), name, guess.nearest);
    return NULL;
}

static bool is_stroke(const miz_setting *row)
{
    return row->size == 0 && row->offset == 0;
}

/* NULL unless the row adds to a list of places. */
static miz_positions *list_of(miz_settings *settings, const miz_setting *row)
{
    return row->size == 0 && row->offset > 0 ? (void *)((char *)settings + row->offset) : NULL;
}

static void forget_written(miz_settings *settings, const miz_setting *row)
{
    size_t kept = 0;
    for (size_t i = 0; i < settings->written.count; i++) {
        if (settings->written.items[i].name == row->name)
            free(settings->written.items[i].value);
        else
            settings->written.items[kept++] = settings->written.items[i];
    }
    settings->written.count = kept;
}

static char *trimmed_copy(miz_job *job, const char *text)
{
    text = miz_skip_blanks(text);
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        length--;
    return miz_format(job, "%.*s", (int)length, text);
}

static bool parse_whole_value(miz_parse *value)
{
    const char *text = value->text;
    if (value->setting->parse(value) && miz_scan_end(&value->text))
        return true;
    int shown = quoted_length(text);
    return miz_fail(value->job, MIZ_ERROR_ARGUMENT, "%s: \"%.*s%s\" is not %s",
                    value->setting->name, shown, text, text[shown] ? "..." : "",
                    value->setting->wanted);
}

/* All that can fail is done on a draft, or only reserves room, so a failure changes nothing. */
static bool set_value(miz_job *job, miz_settings *settings, const miz_setting *row,
                      const char *text)
{
    miz_settings draft = {0};
    miz_parse value = {job, row, text, &draft, .field = (char *)&draft + row->offset};
    miz_positions *list = list_of(settings, row);
    char *copy = NULL;
    if (parse_whole_value(&value) && (!list || MIZ_RESERVE(job, list, list->count + 1)) &&
        MIZ_RESERVE(job, &settings->written, settings->written.count + 1) &&
        MIZ_RESERVE(job, &settings->strokes, settings->strokes.count + is_stroke(row)))
        copy = trimmed_copy(job, text);
    if (!copy) {
        free(value.stroke.points.items);
        return false;
    }
    if (is_stroke(row)) {
        settings->strokes.items[settings->strokes.count++] = value.stroke;
    } else if (list) {
        list->items[list->count++] = value.place;
    } else {
        memcpy((char *)settings + row->offset, value.field, row->size);
        forget_written(settings, row);
    }
    settings->written.items[settings->written.count++] = (miz_written){row->name, copy};
    return true;
}

/* The value "auto" takes back any setting but a stroke. */
static bool set(miz_job *job, miz_settings *settings, const char *name, const char *text)
{
    if (!settings || !name || !text)
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "the settings, the name or the value is NULL");
    const miz_setting *row = find_setting(job, name);
    if (!row)
        return false;
    const char *rest = text;
    if (is_stroke(row) || !miz_scan_word(&rest, "auto") || !miz_scan_end(&rest))
        return set_value(job, settings, row, text);
    memset((char *)settings + row->offset, 0, row->size);
    miz_positions *list = list_of(settings, row);
    if (list)
        list->count = 0;
    forget_written(settings, row);
    return true;
}

bool miz_settings_set(miz_settings *settings, const char *name, const char *value, miz_error *error)
{
    miz_job job = miz_job_begin(NULL);
    set(&job, settings, name, value);
    return miz_job_end(&job, error);
}

enum { NUMBER_SIZE = 48 }; /* bytes of a number as text, with a sign after it */

/* With a point whatever the locale. A seed has more digits than a fraction needs. */
static char *put_number(char *end, double number, char after)
{
    char digits[NUMBER_SIZE];
    bool whole = fabs(number) < 1e20 && number == floor(number);
    (void)snprintf(digits, sizeof digits, "%.*g", whole ? 20 : 15,
                   fabs(number) < 1e-99 ? 0 : number);
    for (const char *at = digits; *at; at++) {
        if (strchr("0123456789+-einfa", *at))
            *end++ = *at;
        else if (end[-1] != '.')
            *end++ = '.';
    }
    *end = after;
    return end + 1;
}

bool miz_settings_set_number(miz_settings *settings, const char *name, double value,
                             miz_error *error)
{
    char text[NUMBER_SIZE];
    put_number(text, value, '\0');
    return miz_settings_set(settings, name, text, error);
}

bool miz_settings_set_position(miz_settings *settings, const char *name, miz_point at,
                               miz_error *error)
{
    return miz_settings_set_points(settings, name, &at, 1, 0, error);
}

bool miz_settings_set_points(miz_settings *settings, const char *name, const miz_point *points,
                             size_t count, double width, miz_error *error)
{
    miz_job job = miz_job_begin(NULL);
    MIZ_SCOPED_MEMORY char *text =
        MIZ_GIVEN(&job, points) ? miz_alloc(&job, count, 3 * NUMBER_SIZE) : NULL;
    char *end = text;
    for (size_t i = 0; text && i < count; i++) {
        end = put_number(end, points[i].x, ',');
        end = put_number(end, points[i].y, i + 1 < count ? ',' : width != 0 ? ':' : '\0');
    }
    if (end != text && width != 0)
        put_number(end, width, '\0');
    if (text)
        set(&job, settings, name, text);
    return miz_job_end(&job, error);
}

static bool is_off_picture(const miz_stroke *stroke, int width, int height)
{
    miz_box box = {0};
    for (size_t i = 0; i < stroke->points.count; i++) {
        miz_point at = miz_position_in(stroke->points.items[i], width, height);
        miz_box round = miz_box_round(miz_cell_of(at), (int)(stroke->width / 2));
        box = i ? miz_box_union(box, round) : round;
    }
    return !miz_boxes_meet(box, (miz_box){0, 0, width, height});
}

bool miz_check_strokes(miz_job *job, const miz_settings *settings, int width, int height,
                       size_t *culprit)
{
    for (size_t i = 0; i < settings->strokes.count; i++) {
        const miz_stroke *stroke = &settings->strokes.items[i];
        if (!is_off_picture(stroke, width, height))
            continue;
        if (culprit)
            *culprit = i;
        miz_point at = miz_position_in(stroke->points.items[0], width, height);
        return miz_fail(job, MIZ_ERROR_ARGUMENT,
                        "%s: the stroke from %g,%g is off the picture, which is %d x %d",
                        stroke->erase ? "erase" : "hedge", at.x, at.y, width, height);
    }
    return true;
}

bool miz_settings_get(const miz_settings *settings, size_t index, const char **name,
                      const char **value)
{
    if (!settings || index >= settings->written.count)
        return false;
    if (name)
        *name = settings->written.items[index].name;
    if (value)
        *value = settings->written.items[index].value;
    return true;
}

miz_settings *miz_settings_without(miz_job *job, const miz_settings *original,
                                   const char *const *names)
{
    miz_settings *settings = miz_alloc(job, 1, sizeof *settings);
    if (!settings)
        return NULL;
    miz_settings_on_progress(settings, original->progress, original->user);
    const miz_written *written = original->written.items;
    for (size_t i = 0; i < original->written.count; i++) {
        if (!miz_is_among(written[i].name, names) &&
            !set(job, settings, written[i].name, written[i].value)) {
            miz_settings_free(settings);
            return NULL;
        }
    }
    return settings;
}

miz_settings *miz_settings_new(const miz_settings *original, miz_error *error)
{
    miz_job job = miz_job_begin(NULL);
    miz_settings *settings =
        miz_settings_without(&job, miz_settings_or_defaults(original), (const char *const[]){NULL});
    miz_job_end(&job, error);
    return settings;
}

void miz_settings_on_progress(miz_settings *settings, miz_progress_fn *progress, void *user)
{
    if (!settings)
        return;
    settings->progress = progress;
    settings->user = user;
}

void miz_settings_free(miz_settings *settings)
{
    if (!settings)
        return;
    for (size_t i = 0; i < settings->strokes.count; i++)
        free(settings->strokes.items[i].points.items);
    for (size_t i = 0; i < settings->written.count; i++)
        free(settings->written.items[i].value);
    free(settings->strokes.items);
    free(settings->via.items);
    free(settings->bridges.items);
    free(settings->written.items);
    free(settings);
}

void miz_crop_corners(const miz_settings *settings, int width, int height, miz_point corners[2])
{
    miz_point a = miz_position_in(settings->crop_from.at, width, height);
    miz_point b = miz_position_in(settings->crop_to.at, width, height);
    corners[0] = (miz_point){fmin(a.x, b.x), fmin(a.y, b.y)};
    corners[1] = (miz_point){fmax(a.x, b.x), fmax(a.y, b.y)};
}
