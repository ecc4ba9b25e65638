/* The table of settings, and the public calls that go through it. */
#include "settings/settings.h"

#include "settings/spelling.h"
#include "settings/values.h"

#include <stdlib.h>
#include <string.h>

static const double WIDEST_STROKE = 10000; /* pixels: wider than any sheet's alleys */

enum {
    ALL_CHECKS = MIZ_CHECK_SEALED | MIZ_CHECK_STRICT | MIZ_CHECK_WIDTH,
    LONGEST_QUOTE = 60, /* bytes of a wrong value that an error repeats */
};

typedef struct setting setting;

/* One attempt to parse a value into a draft of the settings. */
typedef struct {
    miz_job *job;
    const setting *setting;
    const char *text; /* what is left to scan */
    miz_settings *draft;
    void *field; /* of the draft */
    miz_stroke stroke;
} parse;

struct setting {
    const char *name;
    bool (*parse)(parse *value);
    size_t offset, size; /* of its field; no size for a stroke */
    double least, most;
    const char *wanted; /* completes "... is not" */
};

static bool parse_place(parse *value)
{
    miz_place *place = value->field;
    place->given = true;
    return miz_scan_position(&value->text, &place->at);
}

static bool parse_crop(parse *value)
{
    miz_settings *draft = value->draft;
    draft->crop_from.given = draft->crop_to.given = true;
    return miz_scan_position(&value->text, &draft->crop_from.at) &&
           miz_scan_sign(&value->text, ',') && miz_scan_position(&value->text, &draft->crop_to.at);
}

static bool parse_ground(parse *value)
{
    bool light = miz_scan_word(&value->text, "light");
    value->draft->path = light ? MIZ_GROUND_LIGHT : MIZ_GROUND_DARK;
    return light || miz_scan_word(&value->text, "dark");
}

static bool parse_switch(parse *value)
{
    return miz_scan_switch(&value->text, value->field);
}

static bool scan_in_range(parse *value, double *number)
{
    return miz_scan_number(&value->text, number) && *number >= value->setting->least &&
           *number <= value->setting->most;
}

static bool scan_whole_in_range(parse *value, double *number)
{
    return scan_in_range(value, number) && *number == floor(*number);
}

static bool parse_number(parse *value)
{
    miz_number *number = value->field;
    number->given = true;
    return scan_in_range(value, &number->value);
}

static bool parse_pixels(parse *value)
{
    bool parsed = parse_number(value);
    miz_scan_word(&value->text, "px");
    return parsed;
}

static bool parse_whole_number(parse *value)
{
    miz_number *number = value->field;
    number->given = true;
    return scan_whole_in_range(value, &number->value);
}

static bool parse_int(parse *value)
{
    double number = 0;
    if (!scan_whole_in_range(value, &number))
        return false;
    *(int *)value->field = (int)number;
    return true;
}

static bool parse_dpi(parse *value)
{
    return scan_in_range(value, &value->draft->dpi);
}

static bool parse_max_pixels(parse *value)
{
    double number = 0;
    if (!scan_whole_in_range(value, &number))
        return false;
    value->draft->max_pixels = (uint64_t)number;
    return true;
}

static bool parse_seed(parse *value)
{
    return miz_scan_whole(&value->text, &value->draft->seed);
}

static bool parse_checks(parse *value)
{
    unsigned chosen = 0;
    if (miz_scan_word(&value->text, "all")) {
        chosen = ALL_CHECKS;
    } else if (!miz_scan_word(&value->text, "none")) {
        do {
            if (miz_scan_word(&value->text, "sealed"))
                chosen |= MIZ_CHECK_SEALED;
            else if (miz_scan_word(&value->text, "strict"))
                chosen |= MIZ_CHECK_STRICT;
            else if (miz_scan_word(&value->text, "width"))
                chosen |= MIZ_CHECK_WIDTH;
            else
                return false;
        } while (miz_scan_sign(&value->text, ','));
    }
    value->draft->skipped_checks = ALL_CHECKS & ~chosen;
    return true;
}

static bool parse_scale(parse *value)
{
    static const struct {
        const char *word, *unit;
    } units[] = {{"m", "m"},     {"metre", "m"}, {"meter", "m"}, {"ft", "ft"},
                 {"foot", "ft"}, {"yd", "yd"},   {"yard", "yd"}};
    if (!scan_in_range(value, &value->draft->scale.pixels))
        return false;
    miz_scan_word(&value->text, "px");
    if (!miz_scan_sign(&value->text, '/'))
        return false;
    for (size_t i = 0; i < MIZ_COUNT(units); i++) {
        if (miz_scan_word(&value->text, units[i].word)) {
            value->draft->scale.unit = units[i].unit;
            return true;
        }
    }
    return false;
}

static bool parse_hedge(parse *value)
{
    miz_stroke *stroke = &value->stroke;
    do {
        miz_position point;
        if (!miz_scan_position(&value->text, &point) ||
            !MIZ_PUSH(value->job, &stroke->points, point))
            return false;
    } while (miz_scan_sign(&value->text, ','));
    if (miz_scan_sign(&value->text, ':') && !(miz_scan_number(&value->text, &stroke->width) &&
                                              stroke->width > 0 && stroke->width <= WIDEST_STROKE))
        return false;
    return stroke->points.count >= 2;
}

static bool parse_erase(parse *value)
{
    value->stroke.erase = true;
    return parse_hedge(value);
}

#define FIELD(name) offsetof(miz_settings, name), sizeof(((miz_settings *)NULL)->name)
#define CORNERS offsetof(miz_settings, crop_from), 2 * sizeof(miz_place)
#define POSITION "a position such as 120,45 or 50%,98%"
#define PIXELS "a number of pixels from 0 to 10000"
#define STROKE "two or more points and perhaps a width, such as 10,20,90,20 or 10,20,90,20:3"

_Static_assert(offsetof(miz_settings, crop_to) ==
                   offsetof(miz_settings, crop_from) + sizeof(miz_place),
               "CORNERS spans both");

static const setting table[] = {
    {"from", parse_place, FIELD(from), 0, 0, POSITION},
    {"to", parse_place, FIELD(to), 0, 0, POSITION},
    {"crop", parse_crop, CORNERS, 0, 0, "two corners, such as 10,20,400,300 or 0,0,50%,100%"},
    {"path", parse_ground, FIELD(path), 0, 0, "light or dark"},
    {"threshold", parse_whole_number, FIELD(threshold), 0, 255, "a whole number from 0 to 255"},
    {"strict", parse_switch, FIELD(strict), 0, 0, "yes or no"},
    {"raw", parse_switch, FIELD(raw), 0, 0, "yes or no"},
    {"mend", parse_pixels, FIELD(mend), 0, 1e4, PIXELS},
    {"speck", parse_pixels, FIELD(speck), 0, 1e4, PIXELS},
    {"clearance", parse_pixels, FIELD(clearance), 0, 1e4, PIXELS},
    {"alley", parse_pixels, FIELD(alley), 1, 1e4, "a number of pixels from 1 to 10000"},
    {"hedge", parse_hedge, 0, 0, 0, 0, STROKE},
    {"erase", parse_erase, 0, 0, 0, 0, STROKE},
    {"checks", parse_checks, FIELD(skipped_checks), 0, 0,
     "all, none, or some of sealed,strict,width"},
    {"scale", parse_scale, FIELD(scale), 1e-6, 1e9,
     "so many pixels to a metre, foot or yard, such as 12.5/m, 4/ft or 12/yd"},
    {"page", parse_int, FIELD(page), 1, 1e6, "a page number from 1 to 1000000"},
    {"dpi", parse_dpi, FIELD(dpi), 1, 1e4, "a number from 1 to 10000"},
    {"max-pixels", parse_max_pixels, FIELD(max_pixels), 1, 1e15,
     "a whole number of pixels from 1 to 1e15, such as 800000000 or 8e8"},
    {"seed", parse_seed, FIELD(seed), 0, 0, "a whole number from 0 to 2^64 - 1"},
    {"no-revisit", parse_switch, FIELD(no_revisit), 0, 0, "yes or no"},
    {"time-limit", parse_number, FIELD(time_limit), 0, 1e9, "a number of seconds from 0 to 1e9"},
    {"max-tours", parse_whole_number, FIELD(max_tours), 0, 1e9, "a whole number from 0 to 1e9"},
    {"threads", parse_int, FIELD(threads), 0, 1024, "a whole number from 0 (all cores) to 1024"},
};

const char *miz_setting_name(size_t index)
{
    return index < MIZ_COUNT(table) ? table[index].name : NULL;
}

/* How much of `text` an error repeats: never half a UTF-8 character. */
static int quoted_length(const char *text)
{
    size_t length = strnlen(text, LONGEST_QUOTE);
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    return (int)length;
}

static const setting *find_setting(miz_job *job, const char *name)
{
    miz_guess guess = {.typed = name};
    for (size_t i = 0; i < MIZ_COUNT(table); i++)
        if (miz_spells(name, strlen(name), table[i].name))
            return &table[i];
    for (size_t i = 0; i < MIZ_COUNT(table); i++)
        miz_guess_consider(&guess, table[i].name);
    miz_fail(job, MIZ_ERROR_ARGUMENT, "unknown setting \"%.*s\"; the nearest is \"%s\"",
             quoted_length(name), name, guess.nearest);
    return NULL;
}

static bool is_stroke(const setting *row)
{
    return row->size == 0;
}

static void forget_written(miz_settings *settings, const setting *row)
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

static bool parse_whole_value(parse *value)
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
static bool set_value(miz_job *job, miz_settings *settings, const setting *row, const char *text)
{
    miz_settings draft = {0};
    parse value = {job, row, text, &draft, (char *)&draft + row->offset, {0}};
    char *copy = NULL;
    if (parse_whole_value(&value) &&
        MIZ_RESERVE(job, &settings->written, settings->written.count + 1) &&
        MIZ_RESERVE(job, &settings->strokes, settings->strokes.count + is_stroke(row)))
        copy = trimmed_copy(job, text);
    if (!copy) {
        free(value.stroke.points.items);
        return false;
    }
    if (is_stroke(row)) {
        settings->strokes.items[settings->strokes.count++] = value.stroke;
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
    const setting *row = find_setting(job, name);
    if (!row)
        return false;
    const char *rest = text;
    if (is_stroke(row) || !miz_scan_word(&rest, "auto") || !miz_scan_end(&rest))
        return set_value(job, settings, row, text);
    memset((char *)settings + row->offset, 0, row->size);
    forget_written(settings, row);
    return true;
}

bool miz_settings_set(miz_settings *settings, const char *name, const char *value, miz_error *error)
{
    miz_job job = miz_job_begin(NULL);
    set(&job, settings, name, value);
    return miz_job_end(&job, error);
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

miz_settings *miz_settings_new(const miz_settings *original, miz_error *error)
{
    miz_job job = miz_job_begin(NULL);
    miz_settings *settings = miz_alloc(&job, 1, sizeof *settings);
    if (settings && original) {
        miz_settings_on_progress(settings, original->progress, original->user);
        const miz_written *written = original->written.items;
        for (size_t i = 0; i < original->written.count; i++)
            if (!set(&job, settings, written[i].name, written[i].value))
                break;
    }
    if (miz_job_end(&job, error))
        return settings;
    miz_settings_free(settings);
    return NULL;
}

void miz_settings_on_progress(miz_settings *settings, miz_progress_fn *progress, void *user)
{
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
    free(settings->written.items);
    free(settings);
}
