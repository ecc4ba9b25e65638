/* Many mazes: the pages of each input under --all, their proofs, and the table. */
#ifndef MIZ_CLI_BOOK_BOOK_H
#define MIZ_CLI_BOOK_BOOK_H

#include "cli/task/task.h"

/* ---- pages.c ---- */

typedef struct volume {
    int first, last; /* the pages to be read; 0 leaves the page to the settings */
    int pages;       /* in all, if they were counted */
    char *bytes;     /* of a stream that must be read more than once */
    size_t size;
} volume;

/* A file that cannot be read counts as one page, whose task will say why. */
bool open_volume(miz_job *job, const invocation *call, const char *input, bool keep_bytes,
                 volume *opened);

/* ---- proofs.c ---- */

extern const flag_group book_flags;

/* Whether the flags of this group go with the others. */
bool check_book_flags(miz_job *job, const invocation *call);

/* The work of solve on one page under --all. */
task_fn solve_page;

/* Where it is asked for, proofread t->solution into t->proof, and report that. */
bool task_proofread(task *t);

/* ---- table.c ---- */

void put_table_head(text *table, const invocation *call);

/* Add to t->rows, once the task has its status. */
void task_add_row(task *t);

#endif
