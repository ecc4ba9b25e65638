/* What stands round a maze and in its doorways: borders, backgrounds, arrows, words and pictures.
 */
#include "answer.h"

enum { SEEDS = 8, ALLEY = 24, LINE = 6, MARGIN = 70 };

static plot *printable(uint64_t seed)
{
    plot *maze = through_maze(seed);
    print_plot(maze, ALLEY, LINE, MARGIN);
    return maze;
}

/* Square, with a doorway at the top and one at the bottom, and not yet printed. */
static plot *top_to_bottom(uint64_t *seed, int rooms)
{
    plot *maze = carve(seed, rooms, rooms, false);
    maze->start = open_doorway(seed, maze, TOP);
    maze->goal = open_doorway(seed, maze, BOTTOM);
    return maze;
}

static patch grown(patch box, int by)
{
    return (patch){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static patch board_of(const plot *maze)
{
    return grown((patch){0, 0, maze->print.width, maze->print.height}, -maze->margin);
}

/* Paint a band `width` pixels wide round the outside of `box`. */
static void paint_round(picture *print, patch box, int width, int grey)
{
    patch outer = grown(box, width);
    paint(print, (patch){outer.left, outer.top, outer.right, box.top}, grey);
    paint(print, (patch){outer.left, box.bottom, outer.right, outer.bottom}, grey);
    paint(print, (patch){outer.left, box.top, box.left, box.bottom}, grey);
    paint(print, (patch){box.right, box.top, outer.right, box.bottom}, grey);
}

/* An arrow whose head stands in a doorway of the top or bottom hedge, `clear` of each side. */
static void paint_arrow(plot *maze, square door, int clear)
{
    patch gap = patch_of(maze, door);
    int out = door.y == 0 ? -1 : 1;
    int base = door.y == 0 ? gap.top : gap.bottom - 1;
    int middle = (gap.left + gap.right) / 2;
    for (int step = -ALLEY / 2; step < 2 * ALLEY; step++) {
        int half = step > 0 ? LINE / 2 : ALLEY / 2 - clear + step;
        int y = base + out * step;
        paint(&maze->print, (patch){middle - half, y, middle + half, y + 1}, INK);
    }
}

TEST(a_dark_border_changes_neither_the_ground_nor_the_lines)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = seed % 4 < 2 ? through_maze(seed) : centre_maze(seed);
        print_plot(maze, seed % 2 ? 10 : 30, seed % 2 ? 10 : 1, 60);
        paint_round(&maze->print, grown(board_of(maze), 30), 30, 30);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_solved(maze, solution);
        assert_false(solution->dark_path);
        assert_close(solution->line, maze->line, 1.5);
        plot_free(maze);
    }
}

TEST(an_arrow_that_all_but_fills_a_doorway_is_no_hedge)
{
    int sure = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = printable(seed);
        paint_arrow(maze, maze->start, (int)seed % 3);
        paint_arrow(maze, maze->goal, 2);
        const miz_solution *solution = solve_unaided(&maze->print);
        sure += solution->verdict == MIZ_SOLVED;
        assert_true(is_by(maze, solution->entrances[0].at, maze->start));
        assert_true(is_by(maze, solution->goal, maze->goal));
        plot_free(maze);
    }
    assert_true(sure >= SEEDS - 1); /* one that touches both sides may be doubted */
}

TEST(a_thin_frame_or_a_grey_background_bars_no_doorway)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = printable(seed);
        if (seed % 2)
            print_plot(maze, 12, 12, MARGIN);
        paint_round(&maze->print, board_of(maze), seed % 2 ? 1 : MARGIN, seed % 2 ? INK : 140);
        assert_solved(maze, solve_unaided(&maze->print));
        plot_free(maze);
    }
}

TEST(a_faded_thin_or_cracked_stretch_of_the_outer_hedge_is_no_doorway)
{
    for (uint64_t seed = 0; seed < 3 * (uint64_t)SEEDS; seed++) {
        plot *maze = printable(seed);
        patch worn = patch_of(maze, maze->goal);
        if (seed % 3 == 0)
            paint(&maze->print, worn, 115);
        else if (seed % 3 == 1)
            paint(&maze->print, (patch){worn.left, worn.top + 2, worn.right, worn.top + 4}, INK);
        else
            paint(&maze->print, (patch){worn.left + 4, worn.top, worn.right - 4, worn.bottom}, INK);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_int_equal(solution->entrance_count, 1);
        assert_false(solution->verdict == MIZ_SOLVED && solution->goal_kind == MIZ_END_DOORWAY);
        plot_free(maze);
    }
}

TEST(a_doorway_that_the_user_bars_stays_barred)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = printable(seed);
        const miz_solution *solution =
            solve(&maze->print, "hedge=%s:2", stroke_over(maze, maze->goal).text);
        assert_int_equal(solution->entrance_count, 1);
        assert_int_not_equal(solution->verdict, MIZ_SOLVED);
        plot_free(maze);
    }
}

TEST(pale_ruled_cells_are_no_hedges)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = printable(seed);
        for (int y = 1; y < maze->down - 1; y++) {
            for (int x = 1 + y % 2; x < maze->across - 1; x += 2) {
                patch rule = patch_of(maze, (square){x, y});
                *(y % 2 ? &rule.right : &rule.bottom) -= LINE - 1;
                if (!maze->hedge[y][x])
                    paint(&maze->print, rule, 160);
            }
        }
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_int_equal(solution->verdict, MIZ_SOLVED);
        assert_true(is_by(maze, solution->goal, maze->goal));
        assert_takes_the_way(maze, solution, maze->start, maze->goal);
        plot_free(maze);
    }
}

TEST(a_long_straight_hedge_that_has_gone_pale_is_no_pencil_track)
{
    for (uint64_t round = 0, seed = 3; round < SEEDS; round++) {
        plot *maze = top_to_bottom(&seed, 12);
        print_plot(maze, 14, 2, 20);
        double length = solve_unaided(&maze->print)->length;
        for (int y = 2; y < maze->down - 1; y += 4)
            for (int x = 1; x < maze->across - 1; x++)
                if (maze->hedge[y][x])
                    paint(&maze->print, patch_of(maze, (square){x, y}), 150);
        assert_close(solve_unaided(&maze->print)->length, length, 0.02 * length);
        plot_free(maze);
    }
}

TEST(a_room_left_by_a_missing_post_is_no_centre)
{
    for (uint64_t round = 0, seed = 5; round < SEEDS; round++) {
        plot *maze = top_to_bottom(&seed, 24);
        for (int i = 0; i < 9; i++)
            maze->hedge[27 + i / 3][29 + i % 3] = false;
        print_plot(maze, 8, 8, 0);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_int_equal(solution->verdict, MIZ_SOLVED);
        assert_int_equal(solution->goal_kind, MIZ_END_DOORWAY);
        plot_free(maze);
    }
}

TEST(words_in_small_print_mark_the_ends)
{
    for (uint64_t round = 0, seed = 6; round < SEEDS; round++) {
        plot *maze = carve(&seed, 9, 9, false);
        maze->start = (square){1, 1};
        maze->goal = (square){maze->across - 2, maze->down - 2};
        print_plot(maze, 50, 4, 20);
        for (int letter = 0; letter < 10; letter++) {
            miz_point word = middle_of(maze, letter % 2 ? maze->start : maze->goal);
            int left = (int)word.x - 14 + letter / 2 * 6;
            paint(&maze->print, (patch){left, (int)word.y - 4, left + 2, (int)word.y + 4}, INK);
        }
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_int_equal(solution->verdict, MIZ_SOLVED);
        assert_true(is_by(maze, solution->entrances[0].at, maze->start));
        assert_true(is_by(maze, solution->goal, maze->goal));
        plot_free(maze);
    }
}

/* The alleys in white on black, with the doorways drawn out into stubs. */
static void print_as_roads(plot *maze)
{
    print_plot(maze, 16, 16, MARGIN);
    paint_round(&maze->print, board_of(maze), MARGIN, INK);
    for (int i = 0; i < 2; i++) {
        patch stub = patch_of(maze, i ? maze->goal : maze->start);
        paint(&maze->print, (patch){stub.left, stub.top - 8 * !i, stub.right, stub.bottom + 8 * i},
              PAPER);
    }
}

TEST(roads_are_walked_from_stub_to_stub)
{
    for (uint64_t round = 0, seed = 7; round < SEEDS; round++) {
        plot *maze = carve(&seed, 14, 14, false);
        maze->start = (square){7, 0};
        maze->goal = (square){19, maze->down - 1};
        maze->hedge[0][7] = maze->hedge[maze->down - 1][19] = false;
        print_as_roads(maze);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_int_equal(solution->verdict, MIZ_SOLVED);
        assert_false(solution->dark_path);
        assert_true(is_by(maze, solution->entrances[0].at, maze->start));
        assert_true(is_by(maze, solution->goal, maze->goal));
        plot_free(maze);
    }
}

TEST(a_grid_of_streets_is_no_maze)
{
    uint64_t seed = 8;
    plot *maze = carve(&seed, 14, 14, false);
    for (int y = 1; y < maze->down - 1; y++)
        for (int x = 1 + y % 2; x < maze->across - 1; x += 2)
            maze->hedge[y][x] = (x * 7 + y * 3) % 10 == 1;
    maze->start = (square){7, 0};
    maze->goal = (square){19, maze->down - 1};
    maze->hedge[0][7] = maze->hedge[maze->down - 1][19] = false;
    print_as_roads(maze);
    assert_int_not_equal(solve_unaided(&maze->print)->verdict, MIZ_SOLVED);
    plot_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dark_border_changes_neither_the_ground_nor_the_lines),
        cmocka_unit_test(an_arrow_that_all_but_fills_a_doorway_is_no_hedge),
        cmocka_unit_test(a_thin_frame_or_a_grey_background_bars_no_doorway),
        cmocka_unit_test(a_faded_thin_or_cracked_stretch_of_the_outer_hedge_is_no_doorway),
        cmocka_unit_test(a_doorway_that_the_user_bars_stays_barred),
        cmocka_unit_test(pale_ruled_cells_are_no_hedges),
        cmocka_unit_test(a_long_straight_hedge_that_has_gone_pale_is_no_pencil_track),
        cmocka_unit_test(a_room_left_by_a_missing_post_is_no_centre),
        cmocka_unit_test(words_in_small_print_mark_the_ends),
        cmocka_unit_test(roads_are_walked_from_stub_to_stub),
        cmocka_unit_test(a_grid_of_streets_is_no_maze),
    };
    return cmocka_run_group_tests(tests, NULL, forget_solution);
}
