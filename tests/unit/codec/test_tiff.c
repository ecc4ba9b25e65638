#include "codec/orient.h"
#include "support.h"

#include <tiffio.h>

typedef struct {
    int photometric, depth, channels, compression;
    int alpha; /* the kind of the last channel, if it is one */
    bool tiled, planes, thumbnail;
    int orientation;
    float across, down; /* resolutions */
} recipe;

enum { WIDTH = 70, HEIGHT = 37, TILE = 16 };

/* With alpha, every third column is clear and holds black. */
static unsigned sample_at(const miz_image *picture, recipe how, int x, int y, int channel)
{
    if (x >= picture->width || y >= picture->height || (how.alpha && x % 3 == 0))
        return 0;
    unsigned value = channel < 3 ? pixel_at(picture, x, y) >> (16 - 8 * channel) & 255 : 255;
    if (how.alpha && channel == how.channels - 1)
        value = 255;
    bool negative =
        how.photometric == PHOTOMETRIC_MINISWHITE || how.photometric == PHOTOMETRIC_SEPARATED;
    return negative ? 255 - value : value;
}

static void fill(const miz_image *picture, recipe how, miz_box box, int plane, uint8_t *bytes)
{
    size_t bit = 0;
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            for (int c = plane; c < (how.planes ? plane + 1 : how.channels);
                 c++, bit += how.depth) {
                unsigned value = sample_at(picture, how, x, y, c);
                if (how.depth == 1)
                    bytes[bit / 8] =
                        (uint8_t)((bit % 8 ? bytes[bit / 8] : 0) | (value & 128) >> bit % 8);
                else
                    memset(bytes + bit / 8, (int)value, (size_t)how.depth / 8);
            }
}

static void describe(TIFF *tiff, const miz_image *picture, recipe how)
{
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, picture->width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, picture->height);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, how.depth);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, how.channels);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, how.photometric);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, how.compression ? how.compression : COMPRESSION_NONE);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG,
                 how.planes ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_ORIENTATION, how.orientation ? how.orientation : 1);
    TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, how.thumbnail ? FILETYPE_REDUCEDIMAGE : 0);
    TIFFSetField(tiff, TIFFTAG_XRESOLUTION, how.across);
    TIFFSetField(tiff, TIFFTAG_YRESOLUTION, how.down);
    TIFFSetField(tiff, how.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, TILE);
    if (how.tiled)
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, TILE);
    if (how.alpha)
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &(uint16_t){(uint16_t)how.alpha});
}

static void add_page(const char *mode, const miz_image *picture, recipe how)
{
    TIFF *tiff = TIFFOpen("made.tif", mode);
    describe(tiff, picture, how);
    uint8_t bytes[TILE * TILE * 8] = {0};
    for (int plane = 0; plane < (how.planes ? how.channels : 1); plane++)
        for (int y = 0; y < picture->height; y += how.tiled ? TILE : 1)
            for (int x = 0; x < (how.tiled ? picture->width : 1); x += TILE) {
                miz_box tile = {x, y, x + TILE, y + TILE};
                fill(picture, how, how.tiled ? tile : (miz_box){0, y, picture->width, y + 1}, plane,
                     bytes);
                assert_true(0 < (how.tiled ? TIFFWriteTile(tiff, bytes, x, y, 0, plane)
                                           : TIFFWriteScanline(tiff, bytes, y, plane)));
            }
    TIFFClose(tiff);
}

static blob make_tiff(const miz_image *picture, recipe how)
{
    add_page("w", picture, how);
    return blob_of_file("made.tif");
}

static void assert_comes_back(recipe how)
{
    miz_layout layout = how.depth == 1     ? MIZ_LAYOUT_BIT
                        : how.channels < 3 ? MIZ_LAYOUT_GREY
                                           : MIZ_LAYOUT_RGB;
    miz_image *picture = noise(WIDTH, HEIGHT, layout, 1);
    size_t size = picture->stride / WIDTH;
    for (size_t i = 0; how.alpha && i < (size_t)WIDTH * HEIGHT; i++)
        if (i % WIDTH % 3 == 0)
            memset(picture->pixels + i * size, 255, size);
    blob file = make_tiff(picture, how);
    miz_image *back = decode(file, NULL);
    miz_job job = miz_job_begin(NULL);
    assert_true(miz_orient(&job, picture, how.orientation));
    assert_alike(back, picture, 0);
    assert_int_equal(back->layout, layout);
    miz_image_free(back);
    miz_image_free(picture);
    free(file.items);
}

static void either_polarity_in_each_compression(void **state)
{
    (void)state;
    static const int compressions[] = {COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_PACKBITS,
                                       COMPRESSION_CCITTFAX3, COMPRESSION_CCITTFAX4};
    for (int polarity = PHOTOMETRIC_MINISWHITE; polarity <= PHOTOMETRIC_MINISBLACK; polarity++) {
        for (size_t i = 0; i < MIZ_COUNT(compressions); i++)
            assert_comes_back((recipe){polarity, 1, 1, .compression = compressions[i]});
        assert_comes_back((recipe){polarity, 1, 1, .tiled = true});
        assert_comes_back((recipe){polarity, 8, 1, .compression = COMPRESSION_LZW});
        assert_comes_back((recipe){polarity, 16, 1, .compression = COMPRESSION_LZW});
    }
}

static void colour_and_alpha_in_each_arrangement(void **state)
{
    (void)state;
    for (int way = 0; way < 8; way++) {
        recipe how = {PHOTOMETRIC_RGB, way & 1 ? 16 : 8, 3,
                      COMPRESSION_LZW, .tiled = way & 2, .planes = way & 4};
        assert_comes_back(how);
        for (how.alpha = EXTRASAMPLE_ASSOCALPHA; how.alpha <= EXTRASAMPLE_UNASSALPHA; how.alpha++)
            for (how.channels = 2; how.channels <= 4; how.channels += 2) {
                how.photometric = how.channels == 2 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB;
                assert_comes_back(how);
            }
    }
    assert_comes_back((recipe){PHOTOMETRIC_SEPARATED, 8, .channels = 4});
}

static void all_eight_orientations_stand_upright(void **state)
{
    (void)state;
    for (int orientation = 1; orientation <= 8; orientation++) {
        assert_comes_back((recipe){PHOTOMETRIC_MINISWHITE, 1, 1, .orientation = orientation});
        assert_comes_back(
            (recipe){PHOTOMETRIC_RGB, 8, 3, .planes = true, .orientation = orientation});
    }
}

static void unequal_resolutions_give_square_pixels(void **state)
{
    (void)state;
    miz_image *picture = miz_image_from_pixels("\0\xFF\xFF\xFF\xFF\0", 3, 2, 1, 3, NULL);
    recipe fax = {PHOTOMETRIC_MINISWHITE, 1, 1, COMPRESSION_CCITTFAX4, .across = 200, .down = 100};
    blob file = make_tiff(picture, fax);
    assert_limit_is_exact(file);
    assert_shows(file, "#../#../..#/..#");
    fax.orientation = ORIENTATION_RIGHTTOP;
    assert_shows(make_tiff(picture, fax), "..##/..../##..");
    assert_shows(make_tiff(picture, (recipe){PHOTOMETRIC_RGB, 8, 3, .across = 100, .down = 200}),
                 "##..../....##");
    assert_shows(make_tiff(picture, (recipe){PHOTOMETRIC_RGB, 8, 3, .across = 1, .down = 300}),
                 "#../..#");
    miz_image_free(picture);
}

static void pages_are_counted_without_thumbnails(void **state)
{
    (void)state;
    for (int i = 1; i <= 4; i++) {
        miz_image *picture = noise(i, 5, MIZ_LAYOUT_GREY, 1);
        add_page("a", picture, (recipe){PHOTOMETRIC_MINISBLACK, 8, 1, .thumbnail = i % 2});
        miz_image_free(picture);
    }
    blob file = blob_of_file("made.tif");
    for (int page = 0; page <= 2; page++) {
        miz_image *image = decode(file, &(miz_settings){.page = page});
        assert_int_equal(image->width, page == 2 ? 4 : 2);
        assert_int_equal(image->pages, 2);
        miz_image_free(image);
    }
    assert_refused(file, &(miz_settings){.page = 3}, MIZ_ERROR_ARGUMENT,
                   "there is no page 3: the file has 2 pages");
}

static void half_a_picture_is_never_given(void **state)
{
    (void)state;
    miz_image *picture = noise(WIDTH, HEIGHT, MIZ_LAYOUT_BIT, 1);
    blob file = make_tiff(
        picture, (recipe){PHOTOMETRIC_MINISWHITE, 1, 1, .compression = COMPRESSION_CCITTFAX4});
    assert_no_part_is_taken(file, 0);
    memset(file.items + 100, 0, 100); /* the directory is whole, but a strip is not */
    if (TIFFLIB_VERSION >= 20221213)  /* before 4.5, its warnings cannot be heard */
        assert_refused(blob_of(file.items, file.count), NULL, MIZ_ERROR_FORMAT, "damaged");
    free(file.items);
    miz_image_free(picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(either_polarity_in_each_compression),
        scratch_test(colour_and_alpha_in_each_arrangement),
        scratch_test(all_eight_orientations_stand_upright),
        scratch_test(unequal_resolutions_give_square_pixels),
        scratch_test(pages_are_counted_without_thumbnails),
        scratch_test(half_a_picture_is_never_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
