#include "image/source.h"

enum { BAND_ROWS = 400, BESIDE = 2 };

void *miz_plane_with_source(miz_job *job, int width, int height, miz_source model, size_t size,
                            miz_plane *plane)
{
    miz_source *source = miz_alloc(job, 1, size);
    *plane = (miz_plane){.width = width, .height = height, .source = source};
    if (source)
        *source = (miz_source){model.at, model.read, miz_plane_share(&model.from), 1};
    return source;
}

miz_plane miz_plane_share(const miz_plane *plane)
{
    if (plane->source)
        plane->source->users++;
    return *plane;
}

int miz_source_at(const miz_plane *plane, int x, int y)
{
    return plane->source->at(plane->source, x, y) ^ (plane->inverted ? UINT8_MAX : 0);
}

bool miz_plane_read(miz_job *job, const miz_plane *plane, int top, miz_plane *band)
{
    if (!plane->source->read(job, plane->source, top, band))
        return false;
    if (plane->inverted)
        miz_plane_invert(band);
    return true;
}

bool miz_plane_hold(miz_job *job, miz_plane *plane)
{
    if (!plane->source)
        return true;
    MIZ_SCOPED(miz_plane) unheld = *plane;
    return miz_plane_copy(job, &unheld, plane);
}

const uint8_t *miz_rows_at(miz_job *job, miz_rows *rows, int y)
{
    const miz_plane *plane = rows->plane;
    if (!plane->source)
        return miz_plane_row(plane, y);
    int first = miz_max(y - BESIDE, 0);
    if (first < rows->top ||
        miz_min(y + BESIDE, plane->height - 1) >= rows->top + rows->band.height) {
        if (!rows->band.values &&
            !miz_plane_new(job, plane->width, miz_min(BAND_ROWS, plane->height), &rows->band))
            return NULL;
        rows->top = first;
        rows->band.height = miz_min(BAND_ROWS, plane->height - first);
        if (!miz_plane_read(job, plane, first, &rows->band))
            return NULL;
    }
    return miz_plane_row(&rows->band, y - rows->top);
}

void miz_rows_free(miz_rows *rows)
{
    miz_plane_free(&rows->band);
}
