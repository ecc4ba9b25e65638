/* Where the outputs of a run go, and which files they must not replace. Settled before any work
 * starts, so that names do not depend on which thread is first. */
#ifndef MIZ_CLI_TASK_DESTINATION_H
#define MIZ_CLI_TASK_DESTINATION_H

#include "cli/paths.h"
#include "cli/verb.h"

typedef struct guarded_file {
    file_identity identity;
    bool is_plan;
} guarded_file;

typedef struct destination {
    const char *file;       /* the overlay, if -o names it */
    bool is_key;            /* that is a PDF, with a page for each task */
    char *folder;           /* where outputs go that nobody named */
    bool takes_stdout;      /* one of the outputs is "-" */
    MIZ_LIST(char *) stems; /* one for each task, all different */
    MIZ_LIST(guarded_file) inputs;
} destination;

/* Free `where` whether or not this succeeds. */
bool destination_settle(miz_job *job, const invocation *call, destination *where);
void destination_free(destination *where);

/* Whether -o means a folder by `path`. */
bool names_folder(const char *path, bool several_inputs);

/* Whether `path` leads to an input. A plan file may replace a plan file: that is an update. */
bool destination_is_input(const destination *where, const char *path, bool writing_plan);

#endif
