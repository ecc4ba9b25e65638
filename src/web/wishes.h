/* What the user has asked for: a plan file, and flags laid over it. The flag "maze" chooses one
 * maze of the picture, and those that follow it are of that maze alone, until "maze" is "auto". */
#ifndef MIZ_WEB_WISHES_H
#define MIZ_WEB_WISHES_H

#include "report/plan.h"

typedef struct wish {
    plan_edit flag; /* owns its name, which its value follows in memory */
    int maze;       /* from 1; 0 is the whole picture */
} wish;

/* All zero is none. */
typedef struct wishes {
    plan plan;
    MIZ_LIST(wish) flags;
    int maze; /* the one that is chosen, or 0 */
} wishes;

void wishes_clear(wishes *all);
bool wishes_add(miz_job *job, wishes *all, const char *name, const char *value);

/* New settings for the whole picture, or for one of its mazes. */
miz_settings *wishes_settings(miz_job *job, wishes *all, int maze);

/* The plan file that holds them all, with a section for each maze that has flags. */
bool wishes_write(miz_job *job, const wishes *all, const miz_settings *settings,
                  const miz_image *image, text *file);

#endif
