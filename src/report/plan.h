/* Plan files: the settings for one picture, as INI text. Nothing here touches a file. */
#ifndef MIZ_REPORT_PLAN_H
#define MIZ_REPORT_PLAN_H

#include "report/text.h"

/* Version 2 has sections. A file with none is written as version 1, which every release reads. */
enum { PLAN_VERSION = 2 };

/* A page, or one of its mazes. Each counts from 1, and 0 is all. */
typedef struct plan_section {
    int page, maze;
} plan_section;

typedef struct plan_entry {
    char *key, *value; /* as they were written */
    int line;
    plan_section section;
} plan_entry;

/* All zero is the plan of a picture that has no plan file. */
typedef struct plan {
    text source; /* as UTF-8, each line ended by \n */
    MIZ_LIST(plan_entry) entries;
    int first_heading; /* the line of its first section, or 0 */

    /* For the caller to set: which entries are in force, beside those above the first section. */
    plan_section chosen;
    bool top_passed_over; /* those are of another page */
} plan;

/* `utf8` has a 0 after it. Errors begin "line N: ". Free `read` whether or not this succeeds. */
bool plan_parse(miz_job *job, const char *utf8, size_t length, plan *read);
void plan_free(plan *spent);

bool plan_apply(miz_job *job, const plan *read, miz_settings *settings);

/* The highest number of a maze that has a section on the chosen page, or 0. */
int plan_last_maze(const plan *read);

/* Whether every section is of one of so many pages. */
bool plan_check_pages(miz_job *job, const plan *read, int pages);

/* Whether the chosen maze's own section gives the setting. */
bool plan_maze_has(const plan *read, const char *name);

/* The last line in force that gives the setting, or 0. */
int plan_line_of(const plan *read, const char *name);

/* Whether every stroke touches the picture, which the library checks too, but cannot give a line.
 * `settings` hold the plan's strokes and then those of flags; a failure tells which it was. */
bool plan_check_strokes(miz_job *job, const plan *read, const miz_settings *settings,
                        const miz_image *image, bool *from_plan);

/* "hedge" and "erase"; and those with "via" and "bridge", which alone may be given many times. */
bool plan_is_stroke(const char *key);
bool plan_repeats(const char *key);

/* Settings laid over a plan file, in order, as flags are. */
typedef struct plan_edit {
    const char *name, *value;
} plan_edit;
typedef MIZ_LIST(plan_edit) plan_edits;

/* The text of a plan file that holds `base`, comments and all, with the edits laid over it. For a
 * picture of several pages or of vectors it also records the page and the dpi. The edits go into
 * the chosen maze's section, or into the chosen page's if there are sections already. */
void plan_write(text *out, const plan *base, const plan_edits *edits, const miz_settings *settings,
                const miz_image *image);

#endif
