/* A grid of bytes with no gaps between its rows. */
#ifndef MIZ_IMAGE_PLANE_H
#define MIZ_IMAGE_PLANE_H

#include "image/bits.h"

typedef struct miz_source miz_source;

/* Only code that is written for it can take a plane with a source: see source.h. */
typedef struct miz_plane {
    int width, height;
    uint8_t *values;
    miz_source *source;
    bool inverted; /* what the source gives */
} miz_plane;

/* The values are left as they come. */
bool miz_plane_new(miz_job *job, int width, int height, miz_plane *plane);

/* The copy has values, though the original may have a source. */
bool miz_plane_copy(miz_job *job, const miz_plane *original, miz_plane *copy);
void miz_plane_free(miz_plane *plane);

static inline uint8_t *miz_plane_row(const miz_plane *plane, int y)
{
    return plane->values + (size_t)y * (size_t)plane->width;
}

static inline size_t miz_plane_area(const miz_plane *plane)
{
    return (size_t)plane->width * (size_t)plane->height;
}

/* False of a zeroed or freed one. */
static inline bool miz_plane_exists(const miz_plane *plane)
{
    return plane->values || plane->source;
}

int miz_source_at(const miz_plane *plane, int x, int y);

/* 0 off the grid. This and those below take a plane of either kind. */
static inline int miz_plane_at(const miz_plane *plane, int x, int y)
{
    bool held = (unsigned)x < (unsigned)plane->width && (unsigned)y < (unsigned)plane->height;
    if (!held)
        return 0;
    return plane->source ? miz_source_at(plane, x, y) : miz_plane_row(plane, y)[x];
}

/* A new grid, set where the value is `limit` or less. */
bool miz_plane_up_to(miz_job *job, const miz_plane *plane, int limit, miz_bits *bits);

/* The same for one row of values, into one row of a grid. */
void miz_row_up_to(const uint8_t *values, int count, int limit, uint64_t *words);

void miz_plane_invert(miz_plane *plane);

/* The lowest level with `share` of the histogram's weight at or below it. */
int miz_quantile(const size_t histogram[256], double share);

/* Otsu's threshold: the last level of the darker class. */
int miz_otsu(const size_t histogram[256]);

#endif
