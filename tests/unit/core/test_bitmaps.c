/* Mazes of one pixel to an alley, whose length is an exact count of steps. */
#include "answer.h"

enum { SEEDS = 40 };

static plot *bitmap_maze(uint64_t *seed, int loops, int margin)
{
    int columns = pick(seed, 10, 70);
    plot *maze = carve(seed, columns, pick(seed, 10, 70), false);
    maze->start = open_doorway(seed, maze, TOP);
    maze->goal = open_doorway(seed, maze, BOTTOM);
    for (int i = 0; i < loops; i++) {
        int y = pick(seed, 1, maze->down - 2);
        maze->hedge[y][2 * pick(seed, 1, columns - 1) - (y + 1) % 2] = false;
    }
    print_plot(maze, 1, 1, margin);
    return maze;
}

/* Either doorway may be taken for the start. */
static void assert_fewest_steps(const plot *maze, const miz_solution *solution)
{
    if (solution->doubt_count > 0)
        fail_msg("%s", solution->doubts[0].text);
    assert_int_equal(solution->verdict, MIZ_SOLVED);
    assert_close(solution->length, way_between(maze, maze->start, maze->goal)->count - 1, 0);
    double steps = 0;
    for (size_t i = 1; i < solution->route_count; i++) {
        miz_point at = solution->route[i - 1];
        miz_point to = solution->route[i];
        require(at.x == to.x || at.y == to.y);
        int count = (int)(fabs(to.x - at.x) + fabs(to.y - at.y));
        for (int step = 1; step <= count; step++) {
            square on;
            miz_point point = {at.x + (to.x - at.x) * step / count,
                               at.y + (to.y - at.y) * step / count};
            assert_true(square_at(maze, point, &on) && !maze->hedge[on.y][on.x]);
        }
        steps += count;
    }
    assert_close(steps, solution->length, 0);
}

TEST(steps_are_exact_with_or_without_loops_and_a_margin)
{
    for (uint64_t round = 0, seed = 1; round < SEEDS; round++) {
        plot *maze = bitmap_maze(&seed, round % 2 ? 40 : 0, round % 3 ? 0 : 5);
        assert_fewest_steps(maze, solve_unaided(&maze->print));
        assert_fewest_steps(maze, solve(&maze->print, "raw=yes"));
        assert_fewest_steps(maze, solve(&maze->print, "strict=yes"));
        plot_free(maze);
    }
}

TEST(steps_are_exact_between_any_two_rooms)
{
    for (uint64_t round = 0, seed = 2; round < SEEDS; round++) {
        plot *maze = bitmap_maze(&seed, 30, 0);
        maze->start = (square){2 * pick(&seed, 0, 9) + 1, 3};
        maze->goal = (square){2 * pick(&seed, 0, 9) + 1, maze->down - 4};
        assert_fewest_steps(maze, solve(&maze->print, "%s", ends_of(maze).text));
        plot_free(maze);
    }
}

TEST(steps_are_exact_in_the_negative_and_in_greys)
{
    for (uint64_t round = 0, seed = 3; round < SEEDS; round++) {
        plot *maze = bitmap_maze(&seed, 10, 0);
        uint8_t hedge = round % 2 ? 255 : 60;
        uint8_t path = round % 2 ? 0 : 200;
        for (int i = 0; i < maze->print.width * maze->print.height; i++)
            maze->print.greys[i] = maze->print.greys[i] == INK ? hedge : path;
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_fewest_steps(maze, solution);
        assert_int_equal(solution->dark_path, round % 2);
        plot_free(maze);
    }
}

TEST(the_edge_stands_for_an_outer_hedge_that_is_cropped_off)
{
    for (uint64_t round = 0, seed = 4; round < SEEDS; round++) {
        plot *maze = bitmap_maze(&seed, round % 2 ? 20 : 0, 0);
        maze->across--;
        print_plot(maze, 1, 1, 0);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_fewest_steps(maze, solution);
        assert_int_equal(solution->sealed.outcome, MIZ_NO_MEANING);
        assert_non_null(solution->sealed.reason);
        plot_free(maze);
    }
}

TEST(one_pixel_across_the_way_leaves_no_route)
{
    for (uint64_t round = 0, seed = 5; round < SEEDS; round++) {
        plot *maze = bitmap_maze(&seed, 0, 0);
        paint(&maze->print, patch_of(maze, gap_on_the_way(maze)), INK);
        assert_int_not_equal(solve_unaided(&maze->print)->verdict, MIZ_SOLVED);
        assert_int_equal(solve(&maze->print, "%s", ends_of(maze).text)->verdict, MIZ_NO_ROUTE);
        plot_free(maze);
    }
}

TEST(an_alley_painted_off_the_picture_is_searched_safely)
{
    uint64_t seed = 6;
    plot *maze = bitmap_maze(&seed, 0, 0);
    paint(&maze->print, patch_of(maze, gap_on_the_way(maze)), INK); /* so that all is searched */
    for (int turned = 0; turned < 2; turned++) {
        const miz_solution *solution = solve(
            &maze->print, "hedge=0,-2,100%%,-2:4 erase=%d,-9,%d,0:1 from=%s to=%s", maze->start.x,
            maze->start.x, place_of(maze, turned ? maze->goal : maze->start).text,
            place_of(maze, turned ? maze->start : maze->goal).text);
        assert_int_equal(solution->verdict, MIZ_NO_ROUTE);
    }
    plot_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_exact_with_or_without_loops_and_a_margin),
        cmocka_unit_test(steps_are_exact_between_any_two_rooms),
        cmocka_unit_test(steps_are_exact_in_the_negative_and_in_greys),
        cmocka_unit_test(the_edge_stands_for_an_outer_hedge_that_is_cropped_off),
        cmocka_unit_test(one_pixel_across_the_way_leaves_no_route),
        cmocka_unit_test(an_alley_painted_off_the_picture_is_searched_safely),
    };
    return cmocka_run_group_tests(tests, NULL, forget_solution);
}
