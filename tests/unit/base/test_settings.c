#include "base/settings.h"
#include "base/spelling.h"

#include <locale.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static int set_up(void **state)
{
    *state = miz_settings_new(NULL, NULL);
    return *state == NULL;
}

static int tear_down(void **state)
{
    miz_settings_free(*state);
    return 0;
}

static void set(miz_settings *settings, const char *name, const char *value)
{
    miz_error error;
    if (!miz_settings_set(settings, name, value, &error))
        fail_msg("%s", error.message);
}

static void assert_listed(const miz_settings *settings, const char *expected)
{
    char listed[256] = "";
    const char *name;
    const char *value;
    for (size_t i = 0; miz_settings_get(settings, i, &name, &value); i++)
        snprintf(listed + strlen(listed), sizeof listed - strlen(listed), "%s=%s;", name, value);
    assert_string_equal(listed, expected);
}

static void every_setting_reaches_its_field(void **state)
{
    static const char *const pairs[][2] = {
        {"from", "12.5,50%"},
        {"to", " 3 , 4 "},
        {"via", "5,6%"},
        {"any-order", "yes"},
        {"bridge", "7,8"},
        {"crop", "1,2,90%,400"},
        {"path", "Dark"},
        {"threshold", "0"},
        {"strict", "yes"},
        {"raw", "on"},
        {"mend", "2.5"},
        {"speck", "3px"},
        {"clearance", "0"},
        {"alley", "20"},
        {"hedge", "1,2,3,4,5%,6:1.5"},
        {"erase", "-1,2,3,4"},
        {"checks", "width, sealed"},
        {"scale", "12.5/m"},
        {"page", "3"},
        {"dpi", "150"},
        {"max-pixels", "8e8"},
        {"seed", "18446744073709551615"},
        {"unique", "yes"},
        {"no-revisit", "true"},
        {"time-limit", ".5"},
        {"max-tours", "0"},
        {"threads", "2"},
        {"converters", "no"},
        {"route-colour", "#0f8"},
        {"route-width", "25%"},
        {"no-arrows", "yes"},
        {"no-markers", "yes"},
        {"style", "clean"},
        {"ink", "black"},
        {"cut", "maze"},
        {"layers", "picture, detour"},
    };
    miz_settings *original = *state;
    for (size_t i = 0; i < MIZ_COUNT(pairs); i++) {
        assert_string_equal(miz_setting_name(i), pairs[i][0]);
        set(original, pairs[i][0], pairs[i][1]);
    }
    assert_null(miz_setting_name(MIZ_COUNT(pairs)));

    miz_settings *s = miz_settings_new(original, NULL); /* so that copying is tested too */
    assert_true(s->style.colour.given && s->style.colour.rgb == 0x00FF88);
    assert_true(s->style.width.value == 25 && s->style.width.percent);
    assert_true(s->style.no_arrows && s->style.no_markers && s->style.clean && s->style.black);
    assert_int_equal(s->style.cut, MIZ_CUT_TO_MAZE);
    assert_int_equal(s->style.layers, 1U << MIZ_LAYER_PICTURE | 1U << MIZ_LAYER_DETOUR);
    assert_true(s->from.given && s->from.at.x == 12.5 && !s->from.at.x_percent);
    assert_true(s->from.at.y == 50 && s->from.at.y_percent && s->to.at.y == 4);
    assert_true(s->via.count == 1 && s->via.items[0].y_percent && s->any_order);
    assert_true(s->bridges.count == 1 && s->bridges.items[0].x == 7);
    assert_true(s->crop_from.at.y == 2 && s->crop_to.given && s->crop_to.at.x_percent);
    assert_true(s->path == MIZ_GROUND_DARK && s->strict && s->raw && s->no_revisit);
    assert_true(s->threshold.given && s->threshold.value == 0 && s->clearance.given);
    assert_true(s->mend.value == 2.5 && s->speck.value == 3 && s->alley.value == 20);
    assert_int_equal(s->strokes.count, 2);
    const miz_stroke *strokes = s->strokes.items;
    assert_true(!strokes[0].erase && strokes[0].width == 1.5 && strokes[0].points.count == 3);
    assert_true(strokes[1].erase && strokes[1].width == 0 && strokes[1].points.items[0].x == -1);
    assert_int_equal(s->skipped_checks, MIZ_CHECK_STRICT);
    assert_true(s->scale.pixels == 12.5 && strcmp(s->scale.unit, "m") == 0);
    assert_true(s->page == 3 && s->dpi == 150 && s->max_pixels == 800000000);
    assert_true(s->seed == UINT64_MAX && s->time_limit.value == 0.5);
    assert_true(s->max_tours.given && s->max_tours.value == 0 && s->threads == 2);
    miz_settings_free(s);
}

static void a_wrong_value_is_quoted_and_changes_nothing(void **state)
{
    static const char *const pairs[][2] = {
        {"threshold", ""},
        {"threshold", "256"},
        {"threshold", "1.5"},
        {"threshold", "0x10"},
        {"threshold", "1 2"},
        {"mend", "nan"},
        {"mend", "inf"},
        {"mend", "1e999"},
        {"mend", "-0.1"},
        {"mend", "2,5"},
        {"mend", "."},
        {"mend", "1e"},
        {"alley", "0"},
        {"from", "1"},
        {"from", "1,"},
        {"from", "1,2,3"},
        {"from", "1e30,2"},
        {"from", "1%%,2"},
        {"crop", "1,2,3"},
        {"path", "lighter"},
        {"strict", "maybe"},
        {"strict", "10"},
        {"hedge", "1,2"},
        {"hedge", "1,2,3,4,5"},
        {"hedge", "1,2,3,4:"},
        {"hedge", "1,2,3,4:-1"},
        {"hedge", "auto"},
        {"checks", "sealed,"},
        {"checks", "none,width"},
        {"scale", "12/km"},
        {"page", "0"},
        {"max-pixels", "0"},
        {"seed", "18446744073709551616"},
        {"seed", "-1"},
        {"threads", "auto 2"},
    };
    miz_settings *settings = *state;
    set(settings, "threshold", "7");
    for (size_t i = 0; i < MIZ_COUNT(pairs); i++) {
        miz_error error;
        char start[64];
        snprintf(start, sizeof start, "%s: \"%s\" is not ", pairs[i][0], pairs[i][1]);
        assert_false(miz_settings_set(settings, pairs[i][0], pairs[i][1], &error));
        assert_int_equal(error.status, MIZ_ERROR_ARGUMENT);
        assert_memory_equal(error.message, start, strlen(start));
    }
    assert_listed(settings, "threshold=7;");
    assert_true(settings->threshold.value == 7 && !settings->from.given && !settings->mend.given);
    assert_int_equal(settings->strokes.count, 0);
}

static void strokes_add_and_others_replace(void **state)
{
    miz_settings *settings = *state;
    set(settings, "strict", "yes");
    set(settings, "hedge", "1,1,2,2");
    set(settings, "MAX_PIXELS", " 100 ");
    set(settings, "hedge", "3,3,4,4");
    set(settings, "strict", "no");
    assert_false(settings->strict);
    assert_listed(settings, "hedge=1,1,2,2;max-pixels=100;hedge=3,3,4,4;strict=no;");
}

static void auto_takes_a_setting_back(void **state)
{
    miz_settings *settings = *state;
    set(settings, "crop", "1,2,3,4");
    set(settings, "path", "dark");
    set(settings, "crop", "auto");
    assert_false(settings->crop_from.given || settings->crop_to.given);
    assert_int_equal(settings->path, MIZ_GROUND_DARK);
    assert_listed(settings, "path=dark;");
}

static void an_unknown_name_gets_the_nearest(void **state)
{
    miz_error error;
    assert_false(miz_settings_set(*state, "clearence", "1", &error));
    assert_non_null(strstr(error.message, "the nearest is \"clearance\""));
    assert_false(miz_settings_set(*state, NULL, "1", &error));
    assert_false(miz_settings_set(*state, "mend", NULL, NULL));
}

static void only_a_near_word_is_close(void **state)
{
    (void)state;
    static const struct {
        const char *typed;
        bool close;
    } cases[] = {{"slove", true}, {"sol", true},     {"SOLVE", true}, {"solves", true},
                 {"s", false},    {"glove!", false}, {"", false}};
    for (size_t i = 0; i < MIZ_COUNT(cases); i++) {
        miz_guess guess = {.typed = cases[i].typed};
        miz_guess_consider(&guess, "solve");
        assert_int_equal(miz_guess_is_close(&guess), cases[i].close);
    }
}

static void decimals_equal_those_of_strtod(void **state)
{
    miz_settings *settings = *state;
    for (unsigned i = 0; i < 20000; i++) {
        char number[32];
        snprintf(number, sizeof number, "%u.%0*u", i * 7919 % 10000, (int)(i % 9),
                 i * 104729 % 99991);
        set(settings, "mend", number);
        assert_true(settings->mend.value == strtod(number, NULL));
    }
}

static void a_locale_with_a_decimal_comma_changes_nothing(void **state)
{
    if (!setlocale(LC_ALL, "de_DE.UTF-8") && !setlocale(LC_ALL, "fr_FR.UTF-8"))
        skip();
    miz_settings *settings = *state;
    set(settings, "from", "1.5,2");
    setlocale(LC_ALL, "C");
    assert_true(settings->from.at.x == 1.5 && settings->from.at.y == 2);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_setting_reaches_its_field),  TEST(a_wrong_value_is_quoted_and_changes_nothing),
        TEST(strokes_add_and_others_replace),   TEST(auto_takes_a_setting_back),
        TEST(an_unknown_name_gets_the_nearest), TEST(only_a_near_word_is_close),
        TEST(decimals_equal_those_of_strtod),   TEST(a_locale_with_a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
