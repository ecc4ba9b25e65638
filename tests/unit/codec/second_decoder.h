/* stb_image's PNG reader, which shares no code with libpng or libdeflate. */
#ifndef MIZ_TESTS_CODEC_SECOND_DECODER_H
#define MIZ_TESTS_CODEC_SECOND_DECODER_H

#include "support.h"

miz_image *decode_with_stb(blob file);

#endif
