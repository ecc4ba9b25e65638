#include "web/wishes.h"

#include "base/geometry.h"

#include <stdlib.h>
#include <string.h>

void wishes_clear(wishes *all)
{
    for (size_t i = 0; i < all->flags.count; i++)
        free((char *)all->flags.items[i].flag.name);
    free(all->flags.items);
    plan_free(&all->plan);
    *all = (wishes){0};
}

bool wishes_add(miz_job *job, wishes *all, const char *name, const char *value)
{
    if (strcmp(name, "maze") == 0) {
        all->maze = (int)strtol(value, NULL, 10);
        return true;
    }
    char *both = miz_format(job, "%s%c%s", name, '\0', value);
    if (both && MIZ_PUSH(job, &all->flags, (wish){{both, both + strlen(name) + 1}, all->maze}))
        return true;
    free(both);
    return false;
}

static bool lay_flags(miz_job *job, const wishes *all, int maze, miz_settings *settings)
{
    for (size_t i = 0; i < all->flags.count; i++) {
        wish each = all->flags.items[i];
        if (each.maze == maze &&
            !miz_settings_set(settings, each.flag.name, each.flag.value, &job->error))
            return false;
    }
    return true;
}

miz_settings *wishes_settings(miz_job *job, wishes *all, int maze)
{
    miz_settings *settings = miz_settings_new(NULL, &job->error);
    all->plan.chosen = (plan_section){1, maze};
    if (settings && plan_check_pages(job, &all->plan, 1) && plan_apply(job, &all->plan, settings) &&
        lay_flags(job, all, 0, settings) && (maze == 0 || lay_flags(job, all, maze, settings)))
        return settings;
    miz_settings_free(settings);
    return NULL;
}

/* Lay the flags of one maze over the text of a plan file. */
static bool add_section(miz_job *job, const wishes *all, int maze, const miz_settings *settings,
                        const miz_image *image, text *file)
{
    MIZ_SCOPED(plan) base = {0};
    plan_edits edits = {0};
    bool ok = file->length == 0 || plan_parse(job, file->bytes, file->length, &base);
    for (size_t i = 0; ok && i < all->flags.count; i++)
        ok = all->flags.items[i].maze != maze || MIZ_PUSH(job, &edits, all->flags.items[i].flag);
    if (ok && (edits.count > 0 || file->length == 0)) {
        base.chosen = (plan_section){1, maze};
        text_free(file);
        plan_write(file, &base, &edits, settings, image);
    }
    free(edits.items);
    return ok && (!file->failed || miz_fail(job, MIZ_ERROR_MEMORY, "out of memory"));
}

bool wishes_write(miz_job *job, const wishes *all, const miz_settings *settings,
                  const miz_image *image, text *file)
{
    int last = 0;
    for (size_t i = 0; i < all->flags.count; i++)
        last = miz_max(last, all->flags.items[i].maze);
    text_put(file, text_string(&all->plan.source));
    for (int maze = 0; maze <= last; maze++)
        if (!add_section(job, all, maze, settings, image, file))
            return false;
    return true;
}
