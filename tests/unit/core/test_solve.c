/* Routes, lengths and ends, on mazes whose answer is known by construction. */
#include "answer.h"

enum { SEEDS = 25 };

/* The walker keeps a little clear of the hedges, which lengthens each turn. */
static void assert_about_taut(double length, double taut)
{
    assert_close(length, 1.08 * taut, 0.11 * taut);
}

TEST(the_way_from_doorway_to_doorway_is_found_unaided)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_solved(maze, solution);
        assert_int_equal(solution->start_kind, MIZ_END_DOORWAY);
        assert_int_equal(solution->goal_kind, MIZ_END_DOORWAY);
        assert_int_equal(solution->sealed.outcome, MIZ_PASSED);
        assert_int_equal(solution->strict.outcome, MIZ_PASSED);
        assert_int_equal(solution->width.outcome, MIZ_PASSED);
        assert_int_equal(solution->mended_count, 0);
        assert_false(solution->dark_path);
        assert_close(solution->alley, maze->alley, 1.5);
        assert_close(solution->line, maze->line, 1.5);
        assert_about_taut(solution->length, taut_length(maze, maze->start, maze->goal));
        plot_free(maze);
    }
}

TEST(the_way_to_a_centre_is_found_unaided)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = centre_maze(seed);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_solved(maze, solution);
        assert_int_equal(solution->goal_kind, MIZ_END_CENTRE);
        assert_int_equal(solution->entrance_count, 1);
        plot_free(maze);
    }
}

TEST(with_no_clearance_the_length_is_that_of_a_taut_string)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        const miz_solution *solution = solve(&maze->print, "%s clearance=0", ends_of(maze).text);
        double taut = taut_length(maze, maze->start, maze->goal);
        assert_solved(maze, solution);
        assert_close(solution->length, taut, 0.04 * taut);
        plot_free(maze);
    }
}

TEST(any_scale_gives_the_same_way)
{
    static const int scales[][2] = {{2, 1}, {2, 2},   {3, 1},  {4, 4},   {5, 2},
                                    {9, 1}, {10, 10}, {40, 2}, {110, 30}};
    for (uint64_t seed = 0; seed < 2 * sizeof scales / sizeof *scales; seed++) {
        plot *maze = seed % 2 ? centre_maze(seed) : through_maze(seed);
        print_plot(maze, scales[seed / 2][0], scales[seed / 2][1], 10);
        assert_solved(maze, solve_unaided(&maze->print));
        plot_free(maze);
    }
}

TEST(a_short_cut_is_taken)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        square cut = best_short_cut(maze);
        maze->hedge[cut.y][cut.x] = false;
        print_plot(maze, maze->alley, maze->line, maze->margin);
        /* It may now be so straight as to be doubted. */
        assert_takes_the_way(maze, solve_unaided(&maze->print), maze->start, maze->goal);
        plot_free(maze);
    }
}

static const miz_entrance *entrance_by(const plot *maze, const miz_solution *solution, square door)
{
    for (size_t i = 0; i < solution->entrance_count; i++)
        if (is_by(maze, solution->entrances[i].at, door))
            return &solution->entrances[i];
    return NULL;
}

TEST(each_entrance_has_its_length_and_the_shortest_is_taken)
{
    for (uint64_t round = 0, seed = 1; round < SEEDS; round++) {
        plot *maze = carve(&seed, 13, 11, true);
        square doors[4];
        size_t count = 2 + round % 3;
        for (size_t i = 0; i < count; i++)
            doors[i] = open_doorway(&seed, maze, (side)i);
        print_plot(maze, 16, 4, 20);
        const miz_solution *solution = solve(&maze->print, "clearance=0");
        assert_int_equal(solution->entrance_count, count);
        for (size_t i = 0; i < count; i++) {
            const miz_entrance *entrance = entrance_by(maze, solution, doors[i]);
            double taut = taut_length(maze, doors[i], maze->goal);
            require(entrance);
            assert_close(entrance->length, taut, 0.04 * taut + maze->alley);
            assert_true(i == 0 ||
                        solution->entrances[i - 1].length <= solution->entrances[i].length);
            if (entrance == solution->entrances)
                maze->start = doors[i];
        }
        assert_solved(maze, solution);
        assert_close(solution->length, solution->entrances[0].length, 0);
        plot_free(maze);
    }
}

TEST(an_entrance_that_leads_nowhere_comes_last_with_no_length)
{
    for (uint64_t round = 0, seed = 2; round < SEEDS; round++) {
        plot *maze = carve(&seed, 13, 11, true);
        maze->start = open_doorway(&seed, maze, BOTTOM);
        /* A further row of rooms along the top, shut off from the rest. */
        memmove(maze->hedge[2], maze->hedge[0], (size_t)maze->down * sizeof maze->hedge[0]);
        for (int x = 0; x < maze->across; x++) {
            maze->hedge[1][x] = x == 0 || x == maze->across - 1;
            maze->hedge[maze->down + 1][x] = x != maze->start.x;
        }
        maze->down += 2;
        maze->start.y += 2;
        square blind = open_doorway(&seed, maze, TOP);
        print_plot(maze, 16, 4, 20);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_int_equal(solution->verdict, MIZ_SOLVED);
        assert_int_equal(solution->entrance_count, 2);
        assert_true(is_by(maze, solution->entrances[0].at, maze->start));
        assert_true(is_by(maze, solution->entrances[1].at, blind));
        assert_true(solution->entrances[1].length < 0);
        plot_free(maze);
    }
}

TEST(the_route_never_goes_round_the_outside)
{
    for (uint64_t round = 0, seed = 3; round < SEEDS; round++) {
        plot *maze = carve(&seed, 12, 12, false);
        maze->start = (square){5, 0};
        maze->goal = (square){17, 0};
        maze->hedge[0][maze->start.x] = maze->hedge[0][maze->goal.x] = false;
        print_plot(maze, 16, 4, 40);
        int above = maze->margin - maze->alley / 2;
        assert_takes_the_way(maze,
                             solve(&maze->print, "from=%.0f,%d to=%.0f,%d raw=%s",
                                   middle_of(maze, maze->start).x, above,
                                   middle_of(maze, maze->goal).x, above, round % 2 ? "yes" : "no"),
                             maze->start, maze->goal);
        plot_free(maze);
    }
}

TEST(with_no_route_the_advice_opens_one)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        square gap = gap_on_the_way(maze);
        print_plot(maze, 18, 6, 40);
        patch bar = patch_of(maze, gap);
        *(gap.x % 2 ? &bar.top : &bar.left) += 3; /* and so the thinnest hedge of all */
        paint(&maze->print, bar, INK);
        const miz_solution *solution = solve(&maze->print, "%s", ends_of(maze).text);
        assert_int_equal(solution->verdict, MIZ_NO_ROUTE);
        assert_int_equal(solution->route_count, 0);
        assert_true(solution->entrance_count == 1 && solution->entrances[0].length < 0);
        assert_true(is_by(maze, solution->goal, maze->goal));

        miz_option advice = remedy_for(solution, "thin-barrier");
        assert_true(solution->doubts[0].placed && is_by(maze, solution->doubts[0].at, gap));
        solution = solve(&maze->print, "%s %s=%s", ends_of(maze).text, advice.name, advice.value);
        assert_takes_the_way(maze, solution, maze->start, maze->goal);
        plot_free(maze);
    }
}

TEST(two_doorways_with_no_way_between_are_never_called_solved)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        paint(&maze->print, patch_of(maze, gap_on_the_way(maze)), INK);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_int_not_equal(solution->verdict, MIZ_SOLVED);
        assert_true(solution->doubt_count > 0);
        plot_free(maze);
    }
}

TEST(the_end_that_is_not_given_is_found)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = seed % 2 ? centre_maze(seed) : through_maze(seed);
        for (int turned = 0; turned < 2; turned++) {
            const miz_solution *solution =
                solve(&maze->print, "from=%s", place_of(maze, maze->start).text);
            assert_solved(maze, solution);
            assert_int_equal(solution->start_kind, MIZ_END_GIVEN);
            solution = solve(&maze->print, "to=%s", place_of(maze, maze->goal).text);
            assert_solved(maze, solution);
            assert_int_equal(solution->goal_kind, MIZ_END_GIVEN);
            square start = maze->start;
            maze->start = maze->goal;
            maze->goal = start;
        }
        plot_free(maze);
    }
}

TEST(given_ends_are_believed)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        maze->start = (square){3, 5};
        maze->goal = (square){maze->across - 2, maze->down - 4};
        const miz_solution *solution = solve(&maze->print, "%s", ends_of(maze).text);
        assert_solved(maze, solution);
        assert_int_equal(solution->note_count, 0);
        plot_free(maze);
    }
}

TEST(a_position_on_a_hedge_moves_to_the_nearest_path_with_a_note)
{
    for (uint64_t round = 0, seed = 4; round < SEEDS; round++) {
        plot *maze = through_maze(round);
        print_plot(maze, 20, 6, 20);
        square hedge = random_outer_hedge(&seed, maze, LEFT);
        int x = patch_of(maze, hedge).right - 2;
        const miz_solution *solution =
            solve(&maze->print, "from=%d,%.0f to=%s", x, middle_of(maze, hedge).y,
                  place_of(maze, maze->goal).text);
        maze->start = (square){1, hedge.y};
        assert_solved(maze, solution);
        const miz_remark *note = remark_saying(solution->notes, solution->note_count, "on a hedge");
        assert_true(note && note->placed && is_by(maze, note->at, maze->start));
        plot_free(maze);
    }
}

TEST(any_number_of_threads_gives_the_same_route)
{
    plot *maze = centre_maze(1);
    print_plot(maze, 130, 24, 100); /* large enough to be shared out */
    const miz_solution *solution = solve(&maze->print, "threads=1");
    assert_solved(maze, solution);
    double length = solution->length;
    size_t size = solution->route_count * sizeof *solution->route;
    void *route = malloc(size);
    require(route);
    memcpy(route, solution->route, size);
    for (int threads = 2; threads < 8; threads += 5) {
        solution = solve(&maze->print, "threads=%d", threads);
        assert_close(solution->length, length, 0);
        assert_int_equal(solution->route_count * sizeof *solution->route, size);
        assert_memory_equal(solution->route, route, size);
    }
    free(route);
    plot_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_from_doorway_to_doorway_is_found_unaided),
        cmocka_unit_test(the_way_to_a_centre_is_found_unaided),
        cmocka_unit_test(with_no_clearance_the_length_is_that_of_a_taut_string),
        cmocka_unit_test(any_scale_gives_the_same_way),
        cmocka_unit_test(a_short_cut_is_taken),
        cmocka_unit_test(each_entrance_has_its_length_and_the_shortest_is_taken),
        cmocka_unit_test(an_entrance_that_leads_nowhere_comes_last_with_no_length),
        cmocka_unit_test(the_route_never_goes_round_the_outside),
        cmocka_unit_test(with_no_route_the_advice_opens_one),
        cmocka_unit_test(two_doorways_with_no_way_between_are_never_called_solved),
        cmocka_unit_test(the_end_that_is_not_given_is_found),
        cmocka_unit_test(given_ends_are_believed),
        cmocka_unit_test(a_position_on_a_hedge_moves_to_the_nearest_path_with_a_note),
        cmocka_unit_test(any_number_of_threads_gives_the_same_route),
    };
    return cmocka_run_group_tests(tests, NULL, forget_solution);
}
