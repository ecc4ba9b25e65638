/* Stands between the library and malloc, by the linker's --wrap. */
#ifndef TESTS_API_HEAP_H
#define TESTS_API_HEAP_H

#include <stddef.h>
#include <stdint.h>

#define REFUSE_NONE SIZE_MAX

typedef struct {
    size_t asked;  /* allocations, the refused one too */
    size_t leaked; /* of those, not freed */
} heap_report;

/* Count allocations from now on, and refuse the one with this index. */
void heap_watch(size_t refused);
heap_report heap_stop(void);

/* Memory for the test's own use, to be given to free(). Never NULL. */
void *heap_unwatched(size_t size);

#endif
