/* Planes that are worked out when asked for, against the same planes held whole. */
#include "evidence/light.h"
#include "grids.h"
#include "image/morphology.h"
#include "image/resample.h"
#include "image/source.h"
#include "solve/plain/reading/colour.h"

enum { ROUNDS = 6, CELLS_TRIED = 20000 };

static void assert_same_plane(uint64_t *seed, const miz_plane *unheld, const miz_plane *held)
{
    MIZ_SCOPED(miz_rows) rows = {.plane = unheld};
    assert_null(unheld->values);
    assert_int_equal(unheld->width, held->width);
    assert_int_equal(unheld->height, held->height);
    for (int y = 0; y < held->height; y++) {
        const uint8_t *row = miz_rows_at(&job, &rows, y);
        require(row);
        for (int near = miz_max(y - 2, 0); near < miz_min(y + 3, held->height); near++)
            require(memcmp(row + (ptrdiff_t)(near - y) * held->width, miz_plane_row(held, near),
                           (size_t)held->width) == 0);
    }
    for (int i = 0; i < CELLS_TRIED; i++) {
        int x = pick(seed, -1, held->width);
        int y = pick(seed, -1, held->height);
        assert_int_equal(miz_plane_at(unheld, x, y), miz_plane_at(held, x, y));
    }
}

/* Specks, but for a clearing that is wider than room can count, across the edge of a band. */
TEST(the_room_in_a_large_fine_grid_is_not_held_and_is_the_same)
{
    uint64_t seed = 1;
    MIZ_SCOPED(miz_bits) bits = blank_bits(2901, (int)(MIZ_MOST_HELD / 2900));
    MIZ_SCOPED(miz_bits) rest = {0};
    MIZ_SCOPED(miz_plane) held = {0};
    MIZ_SCOPED(miz_plane) unheld = {0};
    for (int i = 0; i < MIZ_MOST_HELD / 30; i++) {
        miz_cell at = random_cell(&seed, &bits);
        miz_bit_put(&bits, at.x, at.y, true);
    }
    miz_bits_box(&bits, (miz_box){0, 320, 900, 620}, false);
    require(miz_bits_inverse(&job, &bits, &rest) && miz_room(&job, &rest, &held) &&
            miz_room_between(&job, &bits, &unheld));
    assert_same_plane(&seed, &unheld, &held);
}

static miz_image *shaded_picture(uint64_t *seed, int width, int height)
{
    miz_image *picture = miz_image_new(&job, width, height, MIZ_LAYOUT_RGB);
    require(picture);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < 3 * width; x++)
            miz_image_row(picture, y)[x] =
                (uint8_t)(pick(seed, 0, 255) * (height + y) / (2 * height + x));
    return picture;
}

static void make_tone(const miz_image *picture, miz_box box, int round, bool held, miz_plane *tone)
{
    const miz_colour_axis red_to_green = {{-0.7, 0.7, 0.1}};
    MIZ_SCOPED(miz_plane) grey = {0};
    require(miz_to_grey(&job, picture, box, round % 3 ? NULL : &red_to_green, held, &grey));
    if (round % 2)
        miz_plane_invert(&grey);
    require(miz_level_light(&job, &grey, 90 + 7 * round, 0.3) &&
            miz_level_light(&job, &grey, 20, 0.7));
    if (round > 2)
        miz_plane_invert(&grey);
    require(miz_plane_pad(&job, &grey, 3 * round, 200, tone));
}

TEST(a_tone_worked_out_from_the_picture_is_the_one_that_would_be_held)
{
    uint64_t seed = 2;
    for (int round = 0; round < ROUNDS; round++) {
        miz_image *picture = shaded_picture(&seed, 40 + 13 * round, 50 + 190 * round);
        miz_box box = {round, 2 * round, picture->width - 3, picture->height - round};
        MIZ_SCOPED(miz_plane) held = {0};
        MIZ_SCOPED(miz_plane) unheld = {0};
        make_tone(picture, box, round, true, &held);
        make_tone(picture, box, round, false, &unheld);
        assert_same_plane(&seed, &unheld, &held);
        require(miz_plane_hold(&job, &unheld));
        miz_image_free(picture);
        assert_memory_equal(unheld.values, held.values, miz_plane_area(&held));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_room_in_a_large_fine_grid_is_not_held_and_is_the_same),
        cmocka_unit_test(a_tone_worked_out_from_the_picture_is_the_one_that_would_be_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
