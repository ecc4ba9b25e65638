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

static void put_surviving_lines(text *out, const plan *base, const plan_edits *edits)
{
    const char *line = text_string(&base->source);
    size_t next = 0;
    for (int number = 1; *line; number++) {
        size_t length = strcspn(line, "\n") + 1;
        const plan_entry *entry = NULL;
        if (next < base->entries.count && base->entries.items[next].line == number)
            entry = &base->entries.items[next++];
        if (!entry || !is_overruled(edits, 0, entry->key, entry->value))
            text_add(out, line, length);
        line += length;
    }
}

static void put_edits(text *out, const plan_edits *edits)
{
    for (size_t i = 0; i < edits->count; i++) {
        plan_edit edit = edits->items[i];
        edit.value += edit.value[0] == '#'; /* of a colour: it would begin a comment */
        bool revisits = strcmp(edit.name, "via") == 0; /* a route may pass one place twice */
        if (!is_overruled(edits, i + 1, edit.name, revisits ? "" : edit.value) &&
            !is_auto(edit.value))
            text_format(out, "%s = %s\n", edit.name, edit.value);
    }
}

void plan_write(text *out, const plan *base, const plan_edits *edits, const miz_settings *settings,
                const miz_image *image)
{
    if (base->source.length == 0)
        text_put(out, "# A plan file for mizmaze. Each key is the name of a flag.\n");
    if (plan_line_of(base, "version") == 0)
        text_format(out, "version = %d\n", PLAN_VERSION);
    put_surviving_lines(out, base, edits);
    put_edits(out, edits);

    /* Positions hold only for this page at this size, whatever the defaults become. */
    if (settings->page == 0 && (miz_image_page_count(image) > 1 || miz_image_dpi(image) > 0))
        text_format(out, "page = %d\n", miz_image_page(image));
    if (settings->dpi == 0 && miz_image_dpi(image) > 0)
        text_format(out, "dpi = %.15g\n", miz_image_dpi(image));
}
