/* Reading a plan file. */
#include "report/plan.h"

#include "base/settings.h"
#include "base/spelling.h"
#include "base/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- From text, as any editor saves it, to entries ---- */

static bool take(const char **at, const char *prefix)
{
    size_t length = strlen(prefix);
    bool found = strncmp(*at, prefix, length) == 0;
    *at += found ? length : 0;
    return found;
}

/* Drops byte-order marks and the end-of-file mark of DOS. Rare blanks become spaces, such as the
 * no-break space of text pasted from a web page. */
static void tidy(text *to, const char *at)
{
    while (*at) {
        if (take(&at, "\r\n") || take(&at, "\r"))
            text_put(to, "\n");
        else if (take(&at, "\xC2\xA0") || take(&at, "\f") || take(&at, "\v"))
            text_put(to, " ");
        else if (!take(&at, "\xEF\xBB\xBF") && !take(&at, "\x1A"))
            text_add(to, at++, 1);
    }
    if (to->length > 0 && to->bytes[to->length - 1] != '\n')
        text_put(to, "\n");
}

/* Without its comment or its spare blanks. */
static void copy_bare_line(text *line, const char *at)
{
    line->length = 0;
    for (at = miz_skip_blanks(at); !strchr("\n#;", *at);) {
        size_t word = strcspn(at, " \t\n");
        text_put(line, line->length > 0 ? " " : "");
        text_add(line, at, word);
        at = miz_skip_blanks(at + word);
    }
}

static void unquote(char *value)
{
    size_t length = strlen(value);
    if (length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0]) {
        memmove(value, value + 1, length - 2);
        value[length - 2] = '\0';
    }
}

static bool is_named(const char *written, const char *name)
{
    return miz_spells(written, strlen(written), name);
}

/* "page 3", with the commas and blanks that follow it. */
static void scan_numbered(const char **at, const char *word, int *value)
{
    const char *rest = *at + strlen(word);
    double number = 0;
    if (strncasecmp(*at, word, strlen(word)) == 0 && miz_scan_number(&rest, &number) &&
        number >= 1 && number <= 1e6 && number == floor(number)) {
        *value = (int)number;
        *at = rest + strspn(rest, ", ");
    }
}

/* [page 3], [page 3 maze 2], or [maze 2] of the first page. Any other is all zero. */
static plan_section section_named(const char *name)
{
    plan_section section = {0};
    name = miz_skip_blanks(name);
    scan_numbered(&name, "page", &section.page);
    scan_numbered(&name, "maze", &section.maze);
    section.page += section.page == 0 && section.maze > 0;
    return *name ? (plan_section){0} : section;
}

static bool add_entry(miz_job *job, plan *read, const char *line, const char *sign, int number,
                      plan_section section)
{
    line += strspn(line, "-");
    int key_length = (int)(sign - line) - (sign > line && sign[-1] == ' ');
    plan_entry entry = {miz_format(job, "%.*s", key_length, line),
                        miz_format(job, "%s", miz_skip_blanks(sign + 1)), number, section};
    if (entry.key && entry.value && MIZ_PUSH(job, &read->entries, entry)) {
        unquote(entry.value);
        return true;
    }
    free(entry.key);
    free(entry.value);
    return false;
}

/* Goes on past a wrong line, since a later one may give the version. */
static void read_entries(miz_job *job, plan *read)
{
    text line = {0};
    text section = {0};
    plan_section within = {0};
    int number = 1;
    for (const char *at = text_string(&read->source); *at; at = strchr(at, '\n') + 1, number++) {
        copy_bare_line(&line, at);
        const char *bare = text_string(&line);
        const char *sign = strpbrk(bare, *bare == '[' ? "]" : "=:");
        const char *under = text_string(&section);
        if (line.failed || section.failed) {
            miz_fail(job, MIZ_ERROR_MEMORY, "out of memory");
        } else if (*bare && !sign) {
            miz_fail(job, MIZ_ERROR_ARGUMENT, "line %d: expected KEY = VALUE, such as strict = yes",
                     number);
        } else if (*bare == '[') {
            section.length = 0;
            text_add(&section, bare + 1, (size_t)(sign - bare - 1));
            within = section_named(text_string(&section));
            if (within.page && !read->first_heading)
                read->first_heading = number;
        } else if (*bare && *under && !within.page && !is_named(under, "plan") &&
                   !is_named(under, "mizmaze")) {
            miz_fail(job, MIZ_ERROR_ARGUMENT,
                     "line %d: is under [%s], but the only sections are such as [page 3 maze 2]",
                     number, under);
        } else if (*bare) {
            add_entry(job, read, bare, sign, number, within);
        }
    }
    text_free(&line);
    text_free(&section);
}

static bool check_version(miz_job *job, const plan_entry *entry)
{
    const char *rest = entry->value;
    double version = 0;
    if (!miz_scan_number(&rest, &version) || !miz_scan_end(&rest) || version < 1)
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "line %d: version: \"%.20s\" is not a version",
                        entry->line, entry->value);
    if (version > PLAN_VERSION)
        return miz_fail(job, MIZ_ERROR_ARGUMENT,
                        "line %d: a plan file of version %.20s needs a newer mizmaze; this one "
                        "reads version %d",
                        entry->line, entry->value, PLAN_VERSION);
    return true;
}

bool plan_parse(miz_job *job, const char *utf8, size_t length, plan *read)
{
    *read = (plan){0};
    if (strlen(utf8) < length)
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "not a plan file: it is not text");
    tidy(&read->source, utf8);
    if (read->source.failed)
        return miz_fail(job, MIZ_ERROR_MEMORY, "out of memory");
    if (read->source.length == 0)
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "the plan file is empty");
    miz_job parsing = miz_job_begin(NULL);
    read_entries(&parsing, read);

    /* A newer version explains any other fault, so it is reported first. */
    for (size_t i = 0; i < read->entries.count; i++)
        if (is_named(read->entries.items[i].key, "version"))
            check_version(job, &read->entries.items[i]);
    if (parsing.error.status != MIZ_OK)
        miz_fail(job, parsing.error.status, "%s", parsing.error.message);
    return job->error.status == MIZ_OK;
}

void plan_free(plan *spent)
{
    for (size_t i = 0; i < spent->entries.count; i++) {
        free(spent->entries.items[i].key);
        free(spent->entries.items[i].value);
    }
    free(spent->entries.items);
    text_free(&spent->source);
}

/* ---- From entries to settings ---- */

/* When it is applied: from the most general, 0, to the most particular, 2; or never, -1. A page is
 * drawn once for all its mazes, so the dpi of any of them is the page's. */
static int rank_of(const plan *read, const plan_entry *entry)
{
    plan_section own = entry->section;
    if (own.page == 0)
        return read->top_passed_over && !is_named(entry->key, "version") ? -1 : 0;
    if (own.page != read->chosen.page)
        return -1;
    return own.maze == 0 || is_named(entry->key, "dpi") ? 1
           : own.maze == read->chosen.maze              ? 2
                                                        : -1;
}

/* Each entry in force in turn, then NULL. Set *cursor to 0 to begin. */
static const plan_entry *next_in_force(const plan *read, size_t *cursor)
{
    size_t count = read->entries.count;
    for (; count > 0 && *cursor / count <= 2; ++*cursor)
        if (rank_of(read, &read->entries.items[*cursor % count]) == (int)(*cursor / count))
            return &read->entries.items[(*cursor)++ % count];
    return NULL;
}

static const plan_entry *last_in_force(const plan *read, const char *name)
{
    const plan_entry *last = NULL;
    size_t cursor = 0;
    for (const plan_entry *entry; (entry = next_in_force(read, &cursor));)
        if (is_named(entry->key, name))
            last = entry;
    return last;
}

int plan_line_of(const plan *read, const char *name)
{
    const plan_entry *entry = last_in_force(read, name);
    return entry ? entry->line : 0;
}

bool plan_maze_has(const plan *read, const char *name)
{
    const plan_entry *entry = last_in_force(read, name);
    return entry && entry->section.maze > 0;
}

bool plan_check_pages(miz_job *job, const plan *read, int pages)
{
    for (size_t i = 0; i < read->entries.count; i++)
        if (read->entries.items[i].section.page > pages)
            return miz_fail(
                job, MIZ_ERROR_ARGUMENT, "line %d: is under [page %d], but the last page is %d",
                read->entries.items[i].line, read->entries.items[i].section.page, pages);
    return true;
}

int plan_last_maze(const plan *read)
{
    int last = 0;
    for (size_t i = 0; i < read->entries.count; i++)
        if (read->entries.items[i].section.page == read->chosen.page)
            last = miz_max(last, read->entries.items[i].section.maze);
    return last;
}

bool plan_is_stroke(const char *key)
{
    return is_named(key, "hedge") || is_named(key, "erase");
}

bool plan_repeats(const char *key)
{
    return plan_is_stroke(key) || is_named(key, "via") || is_named(key, "bridge");
}

static const char *setting_named(miz_job *job, const plan_entry *entry)
{
    miz_guess guess = {.typed = entry->key};
    const char *name;
    for (size_t i = 0; (name = miz_setting_name(i)); i++)
        if (is_named(entry->key, name))
            return name;
    for (size_t i = 0; (name = miz_setting_name(i)); i++)
        miz_guess_consider(&guess, name);
    miz_guess_consider(&guess, "version");
    miz_fail(job, MIZ_ERROR_ARGUMENT, "line %d: unknown key \"%s\"; the nearest is \"%s\"",
             entry->line, entry->key, guess.nearest);
    return NULL;
}

/* Two values for one key are a mistake, and either might be the one that was meant. */
static bool check_not_contradicted(miz_job *job, const plan *read, const plan_entry *entry,
                                   const char *name)
{
    size_t index = (size_t)(entry - read->entries.items);
    if (entry->section.page && is_named(name, "page"))
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "line %d: page: the section names the page",
                        entry->line);
    if (plan_repeats(name))
        return true;
    while (index-- > 0) {
        const plan_entry *earlier = &read->entries.items[index];
        if (is_named(earlier->key, name) && rank_of(read, earlier) == rank_of(read, entry))
            return is_named(earlier->value, entry->value) ||
                   miz_fail(job, MIZ_ERROR_ARGUMENT, "line %d: %s has another value on line %d",
                            entry->line, name, earlier->line);
    }
    return true;
}

bool plan_apply(miz_job *job, const plan *read, miz_settings *settings)
{
    size_t cursor = 0;
    for (const plan_entry *entry; (entry = next_in_force(read, &cursor));) {
        if (is_named(entry->key, "version"))
            continue;
        const char *name = setting_named(job, entry);
        if (!name || !check_not_contradicted(job, read, entry, name))
            return false;
        miz_error error;
        if (!miz_settings_set(settings, name, entry->value, &error))
            return miz_fail(job, error.status, "line %d: %s", entry->line, error.message);
    }
    return true;
}

static int line_of_stroke(const plan *read, size_t index)
{
    size_t cursor = 0;
    for (const plan_entry *entry; (entry = next_in_force(read, &cursor));)
        if (plan_is_stroke(entry->key) && index-- == 0)
            return entry->line;
    return 0;
}

bool plan_check_strokes(miz_job *job, const plan *read, const miz_settings *settings,
                        const miz_image *image, bool *from_plan)
{
    miz_job checking = miz_job_begin(NULL);
    size_t culprit = 0;
    if (miz_check_strokes(&checking, settings, miz_image_width(image), miz_image_height(image),
                          &culprit))
        return true;
    int line = line_of_stroke(read, culprit);
    *from_plan = line > 0;
    return *from_plan
               ? miz_fail(job, MIZ_ERROR_ARGUMENT, "line %d: %s", line, checking.error.message)
               : miz_fail(job, MIZ_ERROR_ARGUMENT, "--%s", checking.error.message);
}
