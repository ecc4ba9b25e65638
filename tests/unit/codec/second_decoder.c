#include "second_decoder.h"

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#include <stb_image.h>

miz_image *decode_with_stb(blob file)
{
    int width = 0;
    int height = 0;
    uint8_t *rgba = stbi_load_from_memory(file.items, (int)file.count, &width, &height, NULL, 4);
    assert_non_null(rgba);
    miz_image *image = miz_image_from_pixels(rgba, width, height, 4, (size_t)width * 4, NULL);
    stbi_image_free(rgba);
    return image;
}
