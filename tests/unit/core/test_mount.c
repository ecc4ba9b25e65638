/* What is a mount, and what is the maze's own outer hedge. */
#include "image/mount.h"
#include "plot.h"

enum { SIDE = 300, DESK = 60, SHEET = 230 };

static void paint_square(picture *print, int inset, int grey)
{
    paint(print, (patch){inset, inset, SIDE - inset, SIDE - inset}, grey);
}

/* A sheet with a blot in its middle, so many pixels within a surround. */
static picture mounted(int inset, int surround)
{
    picture print = blank_picture(SIDE, SIDE);
    paint_square(&print, 0, surround);
    paint_square(&print, inset, SHEET);
    paint(&print, (patch){140, 130, 160, 170}, INK);
    return print;
}

static void assert_within(picture print, miz_box wanted)
{
    miz_image *image = miz_image_from_pixels(print.greys, SIDE, SIDE, 1, SIDE, NULL);
    miz_box found = miz_within_mount(image);
    assert_memory_equal(&found, &wanted, sizeof found);
    miz_image_free(image);
    free(print.greys);
}

static const miz_box whole = {0, 0, SIDE, SIDE};

static void a_broad_surround_is_a_mount_and_a_thin_one_is_not(void **state)
{
    (void)state;
    assert_within(mounted(40, DESK), miz_box_grown(whole, -40));
    assert_within(mounted(4, DESK), whole);
}

static void so_are_bars_on_two_sides(void **state)
{
    (void)state;
    picture print = mounted(0, DESK);
    paint(&print, (patch){0, 0, 30, SIDE}, DESK);
    paint(&print, (patch){SIDE - 50, 0, SIDE, SIDE}, DESK);
    assert_within(print, (miz_box){30, 0, SIDE - 50, SIDE});
}

static picture framed(int surround)
{
    picture print = mounted(20, surround);
    paint_square(&print, 20, INK);
    paint_square(&print, 23, SHEET);
    paint(&print, (patch){140, 130, 160, 170}, INK);
    return print;
}

static void a_frame_goes_but_an_outer_hedge_stays(void **state)
{
    (void)state;
    assert_within(framed(DESK), miz_box_grown(whole, -23));
    picture joined = framed(DESK);
    paint(&joined, (patch){90, 20, 92, 60}, INK);
    assert_within(joined, miz_box_grown(whole, -20));
    for (int left = 70; left <= 140; left += 70) { /* a doorway, to one side or in the middle */
        picture opened = framed(DESK);
        paint(&opened, (patch){left, 20, left + 20, 23}, SHEET);
        assert_within(opened, miz_box_grown(whole, -20));
    }
}

static void a_margin_of_the_same_paper_goes_only_with_a_frame(void **state)
{
    (void)state;
    assert_within(framed(SHEET), miz_box_grown(whole, -23));
    picture joined = framed(SHEET);
    paint(&joined, (patch){90, 20, 92, 60}, INK);
    assert_within(joined, whole);
}

static void a_surround_stays_if_it_runs_into_a_doorway_or_bears_a_sign(void **state)
{
    (void)state;
    picture opened = mounted(40, DESK);
    paint(&opened, (patch){140, 40, 160, 42}, DESK);
    assert_within(opened, whole);
    picture lettered = mounted(40, DESK);
    paint(&lettered, (patch){70, 10, 80, 25}, PAPER);
    assert_within(lettered, whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broad_surround_is_a_mount_and_a_thin_one_is_not),
        cmocka_unit_test(so_are_bars_on_two_sides),
        cmocka_unit_test(a_frame_goes_but_an_outer_hedge_stays),
        cmocka_unit_test(a_margin_of_the_same_paper_goes_only_with_a_frame),
        cmocka_unit_test(a_surround_stays_if_it_runs_into_a_doorway_or_bears_a_sign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
