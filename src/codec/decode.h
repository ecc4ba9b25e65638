/* What the decoders share. Each is given a source at its first byte, and settings that are not
 * NULL, and returns the picture upright and opaque, in any layout. */
#ifndef MIZ_CODEC_DECODE_H
#define MIZ_CODEC_DECODE_H

#include "codec/source.h"
#include "image/image.h"
#include "settings/settings.h"

miz_image *miz_decode_png(miz_job *job, miz_source *source, const miz_settings *settings);
miz_image *miz_decode_jpeg(miz_job *job, miz_source *source, const miz_settings *settings);

/* Whether a picture of the size that a header gives may be decoded. Ask before allocating. */
bool miz_admit_size(miz_job *job, const miz_settings *settings, uint64_t width, uint64_t height);

/* Whether the page that the settings ask for is among so many. */
bool miz_admit_page(miz_job *job, const miz_settings *settings, int pages);

/* Record the error. Always false. */
bool miz_fail_cut_short(miz_job *job, const char *format);
bool miz_fail_damaged(miz_job *job, const char *format, const char *cause);

/* Report progress now and then; false if cancelled. */
bool miz_decoded_row(miz_job *job, const miz_image *image, int y);

/* `image` if `sound`; otherwise it is freed, and NULL. */
miz_image *miz_image_if(bool sound, miz_image *image);

/* Fill row y of a MIZ_LAYOUT_BIT picture from bytes with the leftmost pixel in their top bit. The
 * bytes may be the row itself. */
void miz_put_bit_row(miz_image *image, int y, const uint8_t *packed, bool one_is_white);

#endif
