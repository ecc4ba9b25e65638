/* Names of files, and which file a name leads to. */
#ifndef MIZ_CLI_PATHS_H
#define MIZ_CLI_PATHS_H

#include "base/job.h"

#include <sys/types.h>

/* "-": standard input or standard output. */
bool is_standard_stream(const char *path);

/* "-" or /dev/stdout. */
bool is_standard_output(const char *path);

/* Standard input or output, a pipe or a device: what may keep a reader or writer waiting. */
bool is_stream(const char *path);

const char *base_name(const char *path);

/* The extension with its dot, or the empty end of `path`. */
const char *extension_of(const char *path);

/* New strings, to be given to free(). */
char *path_in(miz_job *job, const char *folder, const char *name);
char *plan_path_beside(miz_job *job, const char *image);

/* Like mkdir -p. */
bool make_folders(miz_job *job, const char *path);

typedef struct file_identity {
    dev_t device;
    ino_t inode;
} file_identity;

/* False unless `path` leads to a regular file. "-" is standard input. */
bool identify_file(const char *path, file_identity *identity);

static inline bool same_file(file_identity a, file_identity b)
{
    return a.device == b.device && a.inode == b.inode;
}

/* By its ending. Accepts NULL. */
bool names_pdf(const char *path);

#endif
