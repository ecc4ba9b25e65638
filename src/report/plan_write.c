/* Writing a plan file. An older one is edited rather than replaced, so its comments survive. */
#include "base/settings.h"
#include "base/spelling.h"
#include "report/plan.h"

#include <string.h>

static bool is_auto(const char *value)
{
    return miz_spells(value, strlen(value), "auto");
}

/* By an edit from `first` on. What repeats is overruled only by "auto", or by its own value. */
static bool is_overruled(const plan_edits *edits, size_t first, const char *key, const char *value)
{
    for (size_t i = first; i < edits->count; i++)
        if (miz_spells(key, strlen(key), edits->items[i].name) &&
            (!plan_repeats(key) || is_auto(edits->items[i].value) ||
             strcmp(edits->items[i].value, value) == 0))
            return true;
    return false;
}

static void put_edits(text *out, const plan_edits *edits, plan_section section)
{
    for (size_t i = 0; i < edits->count; i++) {
        plan_edit edit = edits->items[i];
        if (section.page && strcmp(edit.name, "page") == 0)
            continue;
        edit.value += edit.value[0] == '#';            /* of a colour: it would begin a comment */
        bool revisits = strcmp(edit.name, "via") == 0; /* a route may pass one place twice */
        if (!is_overruled(edits, i + 1, edit.name, revisits ? "" : edit.value) &&
            !is_auto(edit.value))
            text_format(out, "%s = %s\n", edit.name, edit.value);
    }
}

/* Positions hold only for this page at this size, whatever the defaults become. */
static void put_additions(text *out, const plan_edits *edits, plan_section section,
                          const miz_settings *settings, const miz_image *image)
{
    put_edits(out, edits, section);
    if (!section.page && settings->page == 0 &&
        (miz_image_page_count(image) > 1 || miz_image_dpi(image) > 0))
        text_format(out, "page = %d\n", miz_image_page(image));
    if (settings->dpi == 0 && miz_image_dpi(image) > 0)
        text_format(out, "dpi = %.15g\n", miz_image_dpi(image));
}

static bool is_in(const plan_entry *entry, plan_section section)
{
    return entry->section.page == section.page && entry->section.maze == section.maze;
}

/* The line that the additions come before, or 0 for the end. */
static int place_of_additions(const plan *base, plan_section section)
{
    for (size_t i = base->entries.count; section.page && i-- > 0;)
        if (is_in(&base->entries.items[i], section))
            return base->entries.items[i].line + 1;
    return section.page ? 0 : base->first_heading;
}

void plan_write(text *out, const plan *base, const plan_edits *edits, const miz_settings *settings,
                const miz_image *image)
{
    plan_section section =
        base->chosen.maze || base->first_heading ? base->chosen : (plan_section){0};
    int place = place_of_additions(base, section);
    if (base->source.length == 0)
        text_put(out, "# A plan file for mizmaze. Each key is the name of a flag.\n");
    if (plan_line_of(base, "version") == 0)
        text_format(out, "version = %d\n", section.page ? PLAN_VERSION : 1);

    const char *line = text_string(&base->source);
    size_t next = 0;
    for (int number = 1; *line; number++) {
        size_t length = strcspn(line, "\n") + 1;
        const plan_entry *entry = NULL;
        if (next < base->entries.count && base->entries.items[next].line == number)
            entry = &base->entries.items[next++];
        if (entry && section.page && !base->first_heading &&
            number == plan_line_of(base, "version"))
            text_format(out, "version = %d\n", PLAN_VERSION);
        else if (!entry || !is_in(entry, section) ||
                 !is_overruled(edits, 0, entry->key, entry->value))
            text_add(out, line, length);
        if (number + 1 == place)
            put_additions(out, edits, section, settings, image);
        line += length;
    }
    if (place > 1)
        return;
    if (section.maze)
        text_format(out, "\n[page %d maze %d]\n", section.page, section.maze);
    else if (section.page)
        text_format(out, "\n[page %d]\n", section.page);
    else if (base->first_heading)
        text_put(out, "\n[plan]\n");
    put_additions(out, edits, section, settings, image);
}
