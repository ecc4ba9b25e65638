/* Pictures that hold no maze are answered, and never called solved. */
#include "answer.h"

#include <stdio.h>
#include <string.h>

typedef enum { WHITE, BLACK, NOISE, SPECKLE, CHECKS, STRIPES, RAMP, PATTERNS } pattern;

static int chance_at(int x, int y)
{
    uint64_t seed = (uint64_t)y << 20 | (uint64_t)x;
    for (int round = 0; round < 2; round++) {
        pick(&seed, 0, 0);
        seed ^= seed >> 29;
    }
    return pick(&seed, 0, 255);
}

static picture picture_of(pattern kind, int width, int height, int size)
{
    picture print = blank_picture(width, height);
    for (int i = 0; i < width * height; i++) {
        int x = i % width;
        int y = i / width;
        int chance = chance_at(x / size, y / size);
        const int greys[PATTERNS] = {
            [WHITE] = PAPER,
            [BLACK] = INK,
            [NOISE] = chance,
            [SPECKLE] = chance < 90 ? INK : PAPER,
            [CHECKS] = (x / size + y / size) % 2 * PAPER,
            [STRIPES] = x / size % 2 * PAPER,
            [RAMP] = x * 255 / width,
        };
        print.greys[i] = (uint8_t)greys[kind];
    }
    return print;
}

static void assert_no_maze(pattern kind, int width, int height, int size)
{
    picture print = picture_of(kind, width, height, size);
    const miz_solution *solution = solve_unaided(&print);
    free(print.greys);
    if (solution->verdict == MIZ_SOLVED)
        fail_msg("pattern %d at %d x %d was solved", (int)kind, width, height);
    assert_true(solution->doubt_count > 0);
}

static const int sizes[][2] = {{1, 1},  {2, 2},  {1, 300}, {300, 1}, {3, 3},
                               {2, 65}, {64, 5}, {9, 9},   {40, 30}, {130, 129}};
enum { SIZES = sizeof sizes / sizeof *sizes };

TEST(no_pattern_of_any_size_is_a_maze)
{
    for (int i = 0; i < SIZES * PATTERNS; i++)
        assert_no_maze((pattern)(i % PATTERNS), sizes[i / PATTERNS][0], sizes[i / PATTERNS][1], 1);
}

TEST(nor_is_a_thumbnail_of_noise)
{
    for (int size = 4; size < 40; size++)
        for (int kind = NOISE; kind <= SPECKLE; kind++)
            assert_no_maze((pattern)kind, size, size, 1);
}

TEST(nor_is_a_chessboard_or_a_fence)
{
    for (int size = 2; size < 30; size += 3) {
        assert_no_maze(CHECKS, 200, 160, size);
        assert_no_maze(STRIPES, 200, 160, size);
    }
}

TEST(nor_are_squares_strewn_at_random)
{
    for (int size = 4; size <= 12; size += 2) {
        assert_no_maze(SPECKLE, 1200, 1200, size);
        assert_no_maze(NOISE, 60 * size, 50 * size, size);
    }
}

TEST(nor_is_a_line_of_very_many_pixels)
{
    for (int kind = 0; kind < PATTERNS; kind++) {
        assert_no_maze((pattern)kind, 100000, 1, 1);
        assert_no_maze((pattern)kind, 1, 100000, 1);
    }
}

static bool is_on(const picture *print, miz_point at)
{
    return at.x >= 0 && at.y >= 0 && at.x <= print->width - 1 && at.y <= print->height - 1;
}

static void assert_sound(const picture *print, const miz_solution *solution)
{
    assert_int_equal(solution->route_count == 0, solution->verdict == MIZ_NO_ROUTE);
    assert_int_equal(solution->doubt_count == 0, solution->verdict == MIZ_SOLVED);
    assert_true(isfinite(solution->length) && isfinite(solution->alley));
    for (size_t i = 0; i < solution->route_count; i++)
        assert_true(is_on(print, solution->route[i]));
    for (size_t i = 0; i < solution->entrance_count; i++)
        assert_true(is_on(print, solution->entrances[i].at));
    miz_ladder *ladder = miz_climb_ladder(solution, NULL, NULL);
    assert_non_null(ladder);
    miz_ladder_free(ladder);
}

TEST(any_settings_on_any_pattern_give_a_sound_answer)
{
    static const char *const choices[] = {
        "from=0,0",
        "to=100%,100%",
        "to=50%,50%",
        "raw=yes",
        "strict=yes",
        "path=dark",
        "path=light",
        "threshold=0",
        "threshold=255",
        "alley=1",
        "alley=2",
        "alley=40",
        "mend=0",
        "mend=12",
        "speck=1000",
        "clearance=1",
        "clearance=50",
        "crop=0,0,0,0",
        "crop=0,0,50%,100%",
        "hedge=0,0,100%,100%:3",
        "erase=0,50%,100%,50%:2",
    };
    enum { LAST = sizeof choices / sizeof *choices - 1 };
    for (uint64_t round = 0, seed = 1; round < 600; round++) {
        const int *size = sizes[pick(&seed, 0, SIZES - 1)];
        picture print =
            picture_of((pattern)(round % PATTERNS), size[0], size[1], pick(&seed, 1, 6));
        const char *first = choices[pick(&seed, 0, LAST)];
        const char *second = choices[pick(&seed, 0, LAST)];
        char all[100];
        (void)snprintf(all, sizeof all, "%s %s %s", first, second, choices[pick(&seed, 0, LAST)]);
        if (!strstr(all, "crop=") || !strstr(all, "to=")) /* an end outside the crop is refused */
            assert_sound(&print, solve(&print, "%s", all));
        free(print.greys);
    }
}

TEST(a_bitmap_with_a_ragged_outline_is_checked_safely)
{
    for (uint64_t round = 0, seed = 2; round < 200; round++) {
        int width = pick(&seed, 4, 40);
        picture print = picture_of(round % 2 ? NOISE : SPECKLE, width, pick(&seed, 4, 12), 1);
        assert_sound(&print, solve(&print, "alley=1 raw=yes"));
        free(print.greys);
    }
}

TEST(a_place_off_the_picture_is_an_error)
{
    static const char *const wrong[][2] = {{"from", "4,0"}, {"to", "0,-1"}, {"crop", "5,5,9,9"}};
    static const uint8_t greys[4 * 4] = {0};
    miz_image *image = miz_image_from_pixels(greys, 4, 4, 1, 4, NULL);
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        miz_error error;
        miz_settings *settings = miz_settings_new(NULL, NULL);
        if (miz_settings_set(settings, wrong[i][0], wrong[i][1], &error))
            assert_null(miz_solve(image, settings, &error));
        assert_int_equal(error.status, MIZ_ERROR_ARGUMENT);
        assert_non_null(strstr(error.message, "off the picture"));
        miz_settings_free(settings);
    }
    miz_image_free(image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pattern_of_any_size_is_a_maze),
        cmocka_unit_test(nor_is_a_thumbnail_of_noise),
        cmocka_unit_test(nor_is_a_chessboard_or_a_fence),
        cmocka_unit_test(nor_are_squares_strewn_at_random),
        cmocka_unit_test(nor_is_a_line_of_very_many_pixels),
        cmocka_unit_test(any_settings_on_any_pattern_give_a_sound_answer),
        cmocka_unit_test(a_bitmap_with_a_ragged_outline_is_checked_safely),
        cmocka_unit_test(a_place_off_the_picture_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, forget_solution);
}
