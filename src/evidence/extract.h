/* The part of a picture that is read, to be looked at on any scale. */
#ifndef MIZ_EVIDENCE_EXTRACT_H
#define MIZ_EVIDENCE_EXTRACT_H

#include "base/settings.h"
#include "image/resample.h"

typedef struct miz_extract {
    const miz_image *image;
    miz_box box;
    miz_image *reduced; /* a copy of a large picture, so that it is gone through only once */
} miz_extract;

/* Fails with MIZ_ERROR_ARGUMENT if the settings' crop is off the picture. */
bool miz_extract_open(miz_job *job, const miz_image *image, const miz_settings *settings,
                      miz_extract *extract);
void miz_extract_free(miz_extract *extract);

/* A new grey or RGB picture of a window. */
miz_image *miz_extract_view(miz_job *job, miz_extract *extract, miz_window window);

/* The pixels that the settings' crop leaves. It fails if there are none. */
bool miz_crop_box(miz_job *job, const miz_image *image, const miz_settings *settings, miz_box *box);

/* The same; or with no crop, the picture within any mount, unless an end is given on that. */
bool miz_box_to_read(miz_job *job, const miz_image *image, const miz_settings *settings,
                     miz_box *box);

#endif
