/* The bytes of a file, a pipe or a buffer, behind one cursor.
 *
 * A file is read a window at a time. A pipe is read only as far as is asked for, and kept, so that
 * one can go back in it. Either way a header can be refused before the rest is read. */
#ifndef MIZ_CODEC_SOURCE_H
#define MIZ_CODEC_SOURCE_H

#include "base/job.h"

typedef struct miz_source {
    miz_job *job;     /* is told of a read that fails, which then looks like the end */
    const char *path; /* of a regular file; otherwise NULL */
    int descriptor;   /* -1 for a buffer, and for a pipe that has ended */
    uint64_t file_size;
    uint64_t at;
    const uint8_t *window; /* holds the bytes from window_start on */
    uint64_t window_start;
    size_t window_size;
    uint8_t *buffer; /* the window, where it is our own */
    size_t capacity;
} miz_source;

/* "-" is standard input. Borrows `path`. */
bool miz_source_open(miz_job *job, const char *path, miz_source *source);
miz_source miz_source_of(miz_job *job, const void *bytes, size_t size);
void miz_source_close(miz_source *source);

/* The bytes at the cursor, which stays where it is: at least `wanted` unless the end comes first.
 * They last until the next call on the source. */
const uint8_t *miz_source_peek(miz_source *source, size_t wanted, size_t *count);

/* Returns how many bytes there were. */
size_t miz_source_read(miz_source *source, void *bytes, size_t wanted);

/* Reads a pipe to its end. */
uint64_t miz_source_size(miz_source *source);

/* Whether at least `count` bytes follow the cursor. */
bool miz_source_holds(miz_source *source, uint64_t count);

/* -1 at the end. */
static inline int miz_source_byte(miz_source *source)
{
    uint64_t offset = source->at - source->window_start;
    if (offset < source->window_size) {
        source->at++;
        return source->window[offset];
    }
    uint8_t byte;
    return miz_source_read(source, &byte, 1) ? byte : -1;
}

#endif
