/* A quicker way to the rows of a PNG file that is not interlaced and has nothing wrong with it. */
#ifndef MIZ_CODEC_PNG_INFLATE_H
#define MIZ_CODEC_PNG_INFLATE_H

#include "codec/source.h"

/* Inflate the IDAT chunks, the first of which is at the cursor, into `height` rows that each begin
 * with their filter. False, with no error unless memory ran out, if anything from there to IEND is
 * out of the ordinary: that file is for libpng to judge. */
bool miz_png_inflate(miz_job *job, miz_source *source, size_t row_size, size_t height,
                     uint8_t *filtered);

#endif
