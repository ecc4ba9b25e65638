/* Whether an output may take the place of the file that has its name. */
#ifndef MIZ_CLI_TASK_OVERWRITE_H
#define MIZ_CLI_TASK_OVERWRITE_H

#include "base/job.h"

typedef enum output_kind {
    OUTPUT_PICTURE,
    OUTPUT_DOT,
    OUTPUT_PLAN,
    OUTPUT_PBM,
    OUTPUT_PDF,
    OUTPUT_CELLS,
    OUTPUT_JSON,
    OUTPUT_KEY,
    OUTPUT_TABLE
} output_kind;

/* By the ending of its name; a picture, unless that is an export's. */
output_kind output_kind_of(const char *path);

/* What `path` makes of a picture: "PNG", "SVG", "JPEG" or "BMP"; NULL if its ending is none of
 * them. */
const char *picture_format_of(const char *path);

/* Fails with MIZ_ERROR_ARGUMENT if the file holds something that is not of the kind to be written.
 * Only what it holds counts, not its name. A plan file holds work, and so is never of the kind. */
bool may_overwrite(miz_job *job, const char *path, output_kind kind);

/* Whether writing these bytes there would change nothing. Only a lack of memory is an error. */
bool file_holds(miz_job *job, const char *path, const void *bytes, size_t size);

#endif
