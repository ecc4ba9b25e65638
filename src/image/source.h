/* A plane too large to hold has a source in place of its values. That works them out when they are
 * asked for, a cell or a band of rows at a time, and gives the same ones as if they were held. */
#ifndef MIZ_IMAGE_SOURCE_H
#define MIZ_IMAGE_SOURCE_H

#include "image/plane.h"

#define MIZ_MOST_HELD 8e6 /* cells */

/* The first member of a larger struct, which must be one block of memory. */
struct miz_source {
    int (*at)(const miz_source *source, int x, int y);
    bool (*read)(miz_job *job, const miz_source *source, int top, miz_plane *band);
    miz_plane from; /* that it is worked out from, if any: also a plane with a source */
    size_t users;
};

/* A new plane whose source has `size` bytes and begins as `model`. Returns the source, or NULL. */
void *miz_plane_with_source(miz_job *job, int width, int height, miz_source model, size_t size,
                            miz_plane *plane);

/* A new plane with the same source as this one. */
miz_plane miz_plane_share(const miz_plane *plane);

/* Fill `band`, which is as wide as a plane with a source, with that one's rows from `top` on. */
bool miz_plane_read(miz_job *job, const miz_plane *plane, int top, miz_plane *band);

/* Give a plane its values after all, if it has a source. */
bool miz_plane_hold(miz_job *job, miz_plane *plane);

/* A way down a plane of either kind. Set `plane`, and leave the rest zero. */
typedef struct miz_rows {
    const miz_plane *plane;
    miz_plane band;
    int top;
} miz_rows;

/* Row y, with the two above and below it where they would be in the whole. NULL on an error. */
const uint8_t *miz_rows_at(miz_job *job, miz_rows *rows, int y);
void miz_rows_free(miz_rows *rows);

#endif
