/* Sentences for the user, each perhaps about one place. */
#ifndef MIZ_BASE_REMARKS_H
#define MIZ_BASE_REMARKS_H

#include "base/job.h"

/* Owns its texts. */
typedef MIZ_LIST(miz_remark) miz_remarks;

/* `at` is in pixels, or NULL. */
bool miz_remark_add(miz_job *job, miz_remarks *remarks, const miz_point *at, const char *format,
                    ...) MIZ_PRINTF(4, 5);
void miz_remarks_free(miz_remarks *remarks);

#endif
