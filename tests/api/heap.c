#include "heap.h"

#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LIVE = 1 << 16 };

/* Blocks are listed, not just counted, since free() is also given blocks that libc allocated. */
static struct {
    pthread_mutex_t lock;
    bool watching;
    size_t refused, asked, live_count;
    void *live[MOST_LIVE];
} heap = {.lock = PTHREAD_MUTEX_INITIALIZER};

void heap_watch(size_t refused)
{
    heap.refused = refused;
    heap.asked = heap.live_count = 0;
    heap.watching = true;
}

heap_report heap_stop(void)
{
    heap.watching = false;
    /* Forgotten, a leaked block is also reported by LeakSanitizer, with its stack. */
    memset(heap.live, 0, heap.live_count * sizeof *heap.live);
    return (heap_report){heap.asked, heap.live_count};
}

static bool granted(void)
{
    if (!heap.watching)
        return true;
    pthread_mutex_lock(&heap.lock);
    bool refuse = heap.asked++ == heap.refused;
    pthread_mutex_unlock(&heap.lock);
    if (refuse)
        errno = ENOMEM;
    return !refuse;
}

static void *remember(void *block)
{
    if (!heap.watching || !block)
        return block;
    pthread_mutex_lock(&heap.lock);
    if (heap.live_count == MOST_LIVE)
        abort();
    heap.live[heap.live_count++] = block;
    pthread_mutex_unlock(&heap.lock);
    return block;
}

static void forget(const void *block)
{
    if (!heap.watching || !block)
        return;
    pthread_mutex_lock(&heap.lock);
    for (size_t i = heap.live_count; i-- > 0;)
        if (heap.live[i] == block) {
            heap.live[i] = heap.live[--heap.live_count];
            heap.live[heap.live_count] = NULL;
            break;
        }
    pthread_mutex_unlock(&heap.lock);
}

/* The linker dictates these names. NOLINTBEGIN(bugprone-reserved-identifier) */
#define WRAP(type, name, ...)        \
    type __real_##name(__VA_ARGS__); \
    type __wrap_##name(__VA_ARGS__); \
    type __wrap_##name(__VA_ARGS__)

WRAP(void *, malloc, size_t size)
{
    return granted() ? remember(__real_malloc(size)) : NULL;
}

WRAP(void *, calloc, size_t count, size_t size)
{
    return granted() ? remember(__real_calloc(count, size)) : NULL;
}

WRAP(void *, aligned_alloc, size_t alignment, size_t size)
{
    return granted() ? remember(__real_aligned_alloc(alignment, size)) : NULL;
}

WRAP(char *, strdup, const char *text)
{
    return granted() ? remember(__real_strdup(text)) : NULL;
}

WRAP(void *, realloc, void *block, size_t size)
{
    if (!granted())
        return NULL;
    forget(block);
    return remember(__real_realloc(block, size));
}

WRAP(void, free, void *block)
{
    forget(block);
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

void *heap_unwatched(size_t size)
{
    void *block = __real_malloc(size);
    if (!block)
        abort();
    return block;
}
