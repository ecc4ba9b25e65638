#include "codec/bytes.h"
#include "support.h"

#include <webp/encode.h>

enum { RIFF_SIZE = 12 };

static blob taken_from_libwebp(uint8_t *bytes, size_t size)
{
    blob file = blob_of(bytes, size);
    WebPFree(bytes);
    return file;
}

/* Red, green, blue and a clear pixel, two by two. */
static blob four_pixels(void)
{
    const uint8_t rgba[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 0, 0, 0};
    uint8_t *bytes = NULL;
    size_t size = WebPEncodeLosslessRGBA(rgba, 2, 2, 8, &bytes);
    return taken_from_libwebp(bytes, size);
}

static blob begin_extended(uint32_t flags, uint32_t width, uint32_t height)
{
    blob file = blob_of("RIFF....WEBPVP8X\12\0\0", 20);
    append_le(&file, flags, 4);
    append_le(&file, width - 1, 3);
    append_le(&file, height - 1, 3);
    return file;
}

static blob finished(blob file)
{
    miz_put_le32(file.items + 4, (uint32_t)file.count - 8);
    return file;
}

static void lossless_with_transparency(void **state)
{
    (void)state;
    blob file = four_pixels();
    assert_no_part_is_taken(file, 0);
    assert_limit_is_exact(file);
    assert_shows(file, "rg/b.");
}

static void lossy_is_close(void **state)
{
    (void)state;
    miz_image *picture = slopes(75, 50);
    uint8_t *bytes = NULL;
    size_t size = WebPEncodeRGB(picture->pixels, 75, 50, 3 * 75, 98, &bytes);
    blob file = taken_from_libwebp(bytes, size);
    miz_image *back = decode(file, NULL);
    assert_alike(back, picture, 10);
    assert_no_part_is_taken(file, 0);
    miz_image_free(back);
    miz_image_free(picture);
    free(file.items);
}

static void exif_turns_the_picture(void **state)
{
    (void)state;
    blob plain = four_pixels();
    blob file = begin_extended(0x18, 2, 2);
    append(&file, plain.items + RIFF_SIZE, plain.count - RIFF_SIZE);
    append(&file, "EXIF\26\0\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\6\0", 30);
    assert_shows(finished(file), "br/.g");
    free(plain.items);
}

static void an_animation_gives_its_first_frame_on_paper(void **state)
{
    (void)state;
    blob plain = four_pixels();
    blob file = begin_extended(0x12, 4, 3);
    append(&file, "ANIM\6\0\0\0\0\0\0\0\0\0ANMF", 18);
    append_le(&file, (uint32_t)(16 + plain.count - RIFF_SIZE), 4);
    append(&file, "\1\0\0\0\0\0\1\0\0\1\0\0\0\0\0", 16); /* at 2,0, and 2 by 2 */
    append(&file, plain.items + RIFF_SIZE, plain.count - RIFF_SIZE);
    assert_shows(finished(file), "..rg/..b./....");
    free(plain.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lossless_with_transparency),
        cmocka_unit_test(lossy_is_close),
        cmocka_unit_test(exif_turns_the_picture),
        cmocka_unit_test(an_animation_gives_its_first_frame_on_paper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
