/* What old plates do: wide doorways, dotted gates, paving, lettering, and lines that one walks on.
 */
#include "answer.h"

enum { SEEDS = 8 };

TEST(one_may_turn_either_way_from_a_wide_doorway)
{
    for (uint64_t round = 0, seed = 1; round < SEEDS; round++) {
        plot *maze = carve(&seed, 11, 9, false);
        /* One alley runs along the top, and the doorway is three rooms wide. */
        for (int x = 1; x < maze->across - 1; x++) {
            maze->hedge[0][x] = x < 9 || x > 13;
            maze->hedge[1][x] = false;
            maze->hedge[2][x] |= x > 5 && x < 17;
        }
        print_plot(maze, 16, 3, 40);
        maze->goal = (square){round % 2 ? 1 : maze->across - 2, 1};
        const miz_solution *solution =
            solve(&maze->print, "from=%s to=%s", place_of(maze, (square){11, 0}).text,
                  place_of(maze, maze->goal).text);
        assert_int_not_equal(solution->verdict, MIZ_NO_ROUTE);
        assert_close(solution->length, 5 * 19, 12);
        plot_free(maze);
    }
}

TEST(a_row_of_dots_across_a_gap_is_never_walked_through_with_no_doubt)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        square gate = best_short_cut(maze);
        print_plot(maze, 30, 5, 20);
        paint(&maze->print, patch_of(maze, gate), PAPER);
        miz_point middle = middle_of(maze, gate);
        for (int along = -9; along <= 9; along += 9) {
            int x = (int)middle.x + along * (gate.x % 2);
            int y = (int)middle.y + along * (gate.y % 2);
            paint(&maze->print, (patch){x - 1, y - 1, x + 2, y + 2}, 100);
        }
        const miz_solution *solution = solve(&maze->print, "%s", ends_of(maze).text);
        if (solution->verdict == MIZ_SOLVED)
            assert_takes_the_way(maze, solution, maze->start, maze->goal);
        else
            assert_fails_at(maze, solution, &solution->strict, gate);
        plot_free(maze);
    }
}

TEST(the_thin_joints_of_paving_are_no_hedges)
{
    int sure = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = centre_maze(seed);
        print_plot(maze, 16, 8, 20);
        for (int y = 1; y < maze->down - 1; y++) {
            for (int x = 1 + y % 2; x < maze->across - 1; x += 2) {
                patch joint = patch_of(maze, (square){x, y});
                *(y % 2 ? &joint.right : &joint.bottom) -= maze->line - 1;
                if (!is_in_chamber(maze, (square){x, y}))
                    paint(&maze->print, joint, INK);
            }
        }
        const miz_solution *solution = solve_unaided(&maze->print);
        sure += solution->verdict == MIZ_SOLVED;
        assert_int_equal(solution->goal_kind, MIZ_END_CENTRE);
        assert_takes_the_way(maze, solution, maze->start, maze->goal);
        plot_free(maze);
    }
    assert_true(2 * sure > SEEDS); /* they are as black as the hedges */
}

TEST(a_letter_that_touches_both_sides_of_an_alley_is_no_hedge)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        print_plot(maze, 24, 3, 20);
        miz_point at = middle_of(maze, gap_on_the_way(maze));
        int x = (int)at.x;
        int y = (int)at.y;
        paint(&maze->print, (patch){x - 9, y - 9, x + 10, y + 10}, INK);
        paint(&maze->print, (patch){x - 6, y - 6, x + 7, y + 7}, PAPER);
        const miz_solution *solution = solve(&maze->print, "%s", ends_of(maze).text);
        assert_int_equal(solution->verdict, MIZ_SOLVED);
        assert_takes_the_way(maze, solution, maze->start, maze->goal);
        plot_free(maze);
    }
}

enum { SIDE = 400, TURN = 18, FIRST_LEG = SIDE - 4 * TURN };

/* A square spiral, from 2 turns inside the top left corner to the middle. Returns its length. */
static double paint_spiral(picture *print, int width, int grey, miz_point *end)
{
    int x = 2 * TURN;
    int y = 2 * TURN;
    double length = 0;
    for (int leg = 0, run = FIRST_LEG; run > 0; leg++, run -= leg > 2 && leg % 2 ? TURN : 0) {
        int to_x = x + run * ((leg % 4 == 0) - (leg % 4 == 2));
        int to_y = y + run * ((leg % 4 == 1) - (leg % 4 == 3));
        paint(print,
              (patch){x < to_x ? x : to_x, y < to_y ? y : to_y, (x > to_x ? x : to_x) + width,
                      (y > to_y ? y : to_y) + width},
              grey);
        x = to_x;
        y = to_y;
        length += run;
    }
    *end = (miz_point){x, y};
    return length;
}

TEST(a_pinch_in_a_walked_line_is_no_leak)
{
    picture print = blank_picture(SIDE, SIDE);
    miz_point end;
    double length = paint_spiral(&print, 6, INK, &end);
    paint(&print, (patch){200, 2 * TURN, 202, 2 * TURN + 5}, PAPER);
    const miz_solution *solution = solve(&print, "path=dark from=38,38");
    assert_int_equal(solution->verdict, MIZ_SOLVED);
    assert_close(solution->length, length, 0.06 * length);

    /* The same pinch from one turn to the next has a way round it. */
    paint(&print, (patch){120, 2 * TURN, 121, 3 * TURN}, INK);
    solution = solve(&print, "path=dark from=38,38 to=%.0f,%.0f", end.x + 2, end.y + 2);
    if (solution->verdict != MIZ_DOUBTFUL)
        assert_close(solution->length, length, 0.06 * length);
    free(print.greys);
}

TEST(a_way_that_stops_short_of_shut_alleys_in_the_middle_is_not_solved)
{
    picture print = blank_picture(SIDE, SIDE);
    miz_point end;
    paint_spiral(&print, 3, INK, &end);
    assert_int_equal(solve(&print, "path=light")->verdict, MIZ_SOLVED);
    paint(&print, (patch){200, 9 * TURN, 203, 10 * TURN}, INK);
    assert_int_not_equal(solve(&print, "path=light")->verdict, MIZ_SOLVED);
    free(print.greys);
}

static void paint_disc(picture *print, miz_point middle, double radius, int grey)
{
    for (int y = (int)(middle.y - radius); y <= middle.y + radius; y++)
        for (int x = (int)(middle.x - radius); x <= middle.x + radius; x++)
            if (hypot(x - middle.x, y - middle.y) <= radius)
                paint(print, (patch){x, y, x + 1, y + 1}, grey);
}

static plot *two_entrances(uint64_t seed, int alley, int line, int margin)
{
    plot *maze = carve(&seed, 15, 15, true);
    open_doorway(&seed, maze, TOP);
    maze->start = open_doorway(&seed, maze, BOTTOM);
    print_plot(maze, alley, line, margin);
    return maze;
}

TEST(a_fountain_that_leaves_only_an_alley_round_it_is_the_centre)
{
    int sure = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = two_entrances(seed, 16, 12, 20);
        paint_disc(&maze->print, middle_of(maze, maze->goal), 22, INK);
        paint_disc(&maze->print, middle_of(maze, maze->goal), 20, PAPER);
        const miz_solution *solution = solve_unaided(&maze->print);
        sure += solution->verdict == MIZ_SOLVED;
        assert_int_equal(solution->goal_kind, MIZ_END_CENTRE);
        plot_free(maze);
    }
    assert_true(2 * sure > SEEDS); /* the network may take its rim for a hedge, and dissent */
}

TEST(a_scale_bar_close_below_is_no_hedge)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = two_entrances(seed, 16, 3, 40);
        int y = maze->print.height - 22;
        paint(&maze->print, (patch){70, y, maze->print.width - 70, y + 3}, INK);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_int_equal(solution->verdict, MIZ_SOLVED);
        assert_int_equal(solution->entrance_count, 2);
        assert_true(is_by(maze, solution->entrances[0].at, maze->start) ||
                    is_by(maze, solution->entrances[1].at, maze->start));
        plot_free(maze);
    }
}

TEST(columns_of_type_round_a_maze_are_no_stones)
{
    enum { MARGIN = 260, GUTTER = 225 };
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        print_plot(maze, 20, 3, MARGIN);
        picture *print = &maze->print;
        for (int y = 4; y + 8 < print->height; y += 13)
            for (int x = 4; x + 8 < print->width; x += 9)
                if (x < GUTTER || x + 8 > print->width - GUTTER || y < GUTTER ||
                    y + 8 > print->height - GUTTER)
                    paint(print, (patch){x, y, x + 3, y + 8}, INK);
        assert_solved(maze, solve_unaided(print));
        plot_free(maze);
    }
}

/* Hedges as rows of stones, 10 pixels apart, with holes of that radius in them. */
static void print_as_stones(plot *maze, double radius, double hole)
{
    print_plot(maze, 22, 8, 20);
    paint(&maze->print, (patch){0, 0, maze->print.width, maze->print.height}, PAPER);
    for (int y = 0; y < maze->down; y++) {
        for (int x = 0; x < maze->across; x++) {
            int reach = x % 2 == y % 2 ? 0 : 5;
            for (int along = -reach; maze->hedge[y][x] && along <= reach; along += 10) {
                miz_point at = middle_of(maze, (square){x, y});
                at = (miz_point){at.x + along * (x % 2), at.y + along * (y % 2)};
                paint_disc(&maze->print, at, radius, INK);
                paint_disc(&maze->print, at, hole, PAPER);
            }
        }
    }
}

TEST(a_gap_where_a_stone_is_missing_is_mended_or_doubted_with_advice_that_shuts_it)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        square cut = best_short_cut(maze);
        print_as_stones(maze, 4, -1);
        double length = solve(&maze->print, "%s", ends_of(maze).text)->length;
        miz_point at = middle_of(maze, cut);
        paint_disc(&maze->print, (miz_point){at.x + 5 * (cut.x % 2), at.y + 5 * (cut.y % 2)}, 4,
                   PAPER);
        const miz_solution *solution = solve(&maze->print, "%s", ends_of(maze).text);
        assert_true(length > 0);
        if (fabs(solution->length - length) > 0.02 * length) {
            assert_int_equal(solution->verdict, MIZ_DOUBTFUL);
            assert_true(is_by(maze, solution->doubts[0].at, cut));
            miz_option shut = solution->doubt_remedies[0];
            solution = solve(&maze->print, "%s %s=%s", ends_of(maze).text, shut.name, shut.value);
        }
        assert_close(solution->length, length, 0.02 * length);
        plot_free(maze);
    }
}

TEST(the_centre_of_a_maze_of_stones_is_found_with_no_doubt)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = centre_maze(seed);
        print_as_stones(maze, 4, -1);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_solved(maze, solution);
        assert_int_equal(solution->goal_kind, MIZ_END_CENTRE);
        plot_free(maze);
    }
}

TEST(a_row_of_stones_across_the_only_way_is_never_walked_through_with_no_doubt)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = centre_maze(seed);
        square gap = gap_on_the_way(maze);
        maze->hedge[gap.y][gap.x] = true;
        print_as_stones(maze, 3, -1);
        assert_int_not_equal(solve_unaided(&maze->print)->verdict, MIZ_SOLVED);
        plot_free(maze);
    }
}

TEST(a_given_end_is_not_carried_over_the_outer_row_of_stones_with_no_doubt)
{
    uint64_t seed = 2;
    plot *maze = carve(&seed, 9, 9, false);
    maze->goal = open_doorway(&seed, maze, RIGHT);
    print_as_stones(maze, 4, -1);
    miz_point hedge = middle_of(maze, (square){0, 9});
    for (int aside = -12; aside <= 12; aside += 24) {
        const miz_solution *solution =
            solve(&maze->print, "from=%.0f,%.0f to=%s path=light", hedge.x + aside, hedge.y,
                  place_of(maze, maze->goal).text);
        assert_int_equal(solution->verdict, aside < 0 ? MIZ_DOUBTFUL : MIZ_SOLVED);
    }
    plot_free(maze);
}

TEST(a_route_to_the_centre_stops_before_the_bench_that_stands_there)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = centre_maze(seed);
        print_as_stones(maze, 4, -1);
        miz_point at = middle_of(maze, maze->goal);
        patch bench = {(int)at.x - 14, (int)at.y - 7, (int)at.x + 15, (int)at.y + 8};
        paint(&maze->print, bench, INK);
        paint(&maze->print,
              (patch){bench.left + 1, bench.top + 1, bench.right - 1, bench.bottom - 1}, PAPER);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_takes_the_way(maze, solution, maze->start, maze->goal);
        assert_true(fabs(solution->goal.x - at.x) > 14 || fabs(solution->goal.y - at.y) > 7);
        plot_free(maze);
    }
}

TEST(stones_drawn_as_rings_are_no_letters)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        print_as_stones(maze, 5.5, 3.5);
        /* Every so often one stands loose. */
        for (int y = 2; y < maze->down - 1; y += 2) {
            for (int x = 1 + y % 4; x < maze->across - 1; x += 8) {
                miz_point at = middle_of(maze, (square){x, y});
                for (int aside = 0; aside <= 10 && maze->hedge[y][x]; aside += 10)
                    paint(&maze->print,
                          (patch){(int)at.x + aside, (int)at.y - 6, (int)at.x + aside + 1,
                                  (int)at.y + 7},
                          PAPER);
            }
        }
        const miz_solution *solution = solve(&maze->print, "%s", ends_of(maze).text);
        if (solution->verdict != MIZ_SOLVED) /* the threshold may take the loose ones for letters */
            assert_string_equal(solution->doubt_codes[0], "readers-differ");
        assert_true(solution->length > 0.97 * taut_length(maze, maze->start, maze->goal));
        plot_free(maze);
    }
}

TEST(walks_through_a_scribbled_wood_are_found)
{
    int found = 0;
    for (uint64_t round = 0, seed = 9; round < SEEDS; round++) {
        plot *maze = carve(&seed, 7, 7, false);
        maze->start = open_doorway(&seed, maze, BOTTOM);
        print_plot(maze, 14, 50, 0);
        picture *print = &maze->print;
        paint_disc(print, middle_of(maze, (square){7, 7}), 30, PAPER);
        for (int y = 2; y + 6 < print->height; y += 6) {
            for (int x = 2 + y % 4; x + 6 < print->width; x += 6) {
                const uint8_t *corner = print->greys + (y - 1) * print->width + x - 1;
                if (corner[0] + corner[5] + corner[5 * print->width] +
                        corner[5 * print->width + 5] ==
                    4 * INK)
                    paint(print, (patch){x, y, x + 4, y + 4}, PAPER);
            }
        }
        const miz_solution *solution = solve_unaided(print);
        assert_int_not_equal(solution->verdict, MIZ_NO_ROUTE);
        if (solution->goal_kind == MIZ_END_CENTRE)
            found++;
        else
            assert_int_equal(solution->verdict, MIZ_DOUBTFUL);
        assert_close(solution->alley, 14, 2.5);
        plot_free(maze);
    }
    assert_true(found >= SEEDS - 1);
}

TEST(a_labyrinth_whose_far_end_lies_on_a_loop_is_walked_to_its_middle)
{
    picture print = blank_picture(SIDE, SIDE);
    miz_point end;
    paint_spiral(&print, 3, INK, &end);
    paint(&print, (patch){190, 9 * TURN, 210, 9 * TURN + 3}, PAPER);
    paint(&print, (patch){190, 10 * TURN, 210, 10 * TURN + 3}, PAPER);
    miz_point goal = solve(&print, "path=light")->goal;
    assert_true(hypot(goal.x - end.x, goal.y - end.y) < 1.5 * TURN);
    free(print.greys);
}

TEST(a_given_end_far_from_any_alley_is_doubted)
{
    uint64_t seed = 4;
    plot *maze = carve(&seed, 20, 20, false);
    maze->start = open_doorway(&seed, maze, TOP);
    print_plot(maze, 12, 3, 20);
    miz_point lost = middle_of(maze, (square){21, 27});
    paint_disc(&maze->print, lost, 85, INK);
    for (int y = 1; y < 17; y++) /* so that the top of the blot can be reached */
        paint(&maze->print,
              (patch){23, patch_of(maze, (square){1, y}).top, maze->print.width - 23,
                      patch_of(maze, (square){1, y}).bottom},
              PAPER);
    const miz_solution *solution = solve(&maze->print, "from=%s to=%.0f,%.0f path=light",
                                         place_of(maze, maze->start).text, lost.x, lost.y - 12);
    assert_int_equal(solution->verdict, MIZ_DOUBTFUL);
    assert_non_null(remark_saying(solution->doubts, solution->doubt_count, "far from its alleys"));
    plot_free(maze);
}

TEST(the_ladder_keeps_the_strokes_of_its_solution)
{
    plot *maze = through_maze(1);
    const miz_solution *solution = solve(&maze->print, "%s hedge=%s", ends_of(maze).text,
                                         stroke_over(maze, gap_on_the_way(maze)).text);
    miz_ladder *ladder = miz_climb_ladder(solution, NULL, NULL);
    require(ladder && ladder->rung_count > 0);
    for (size_t i = 0; i < ladder->rung_count; i++)
        assert_true(ladder->rungs[i]->length < 0);
    miz_ladder_free(ladder);
    plot_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_may_turn_either_way_from_a_wide_doorway),
        cmocka_unit_test(a_row_of_dots_across_a_gap_is_never_walked_through_with_no_doubt),
        cmocka_unit_test(the_thin_joints_of_paving_are_no_hedges),
        cmocka_unit_test(a_letter_that_touches_both_sides_of_an_alley_is_no_hedge),
        cmocka_unit_test(a_pinch_in_a_walked_line_is_no_leak),
        cmocka_unit_test(a_way_that_stops_short_of_shut_alleys_in_the_middle_is_not_solved),
        cmocka_unit_test(a_fountain_that_leaves_only_an_alley_round_it_is_the_centre),
        cmocka_unit_test(a_scale_bar_close_below_is_no_hedge),
        cmocka_unit_test(columns_of_type_round_a_maze_are_no_stones),
        cmocka_unit_test(
            a_gap_where_a_stone_is_missing_is_mended_or_doubted_with_advice_that_shuts_it),
        cmocka_unit_test(the_centre_of_a_maze_of_stones_is_found_with_no_doubt),
        cmocka_unit_test(a_row_of_stones_across_the_only_way_is_never_walked_through_with_no_doubt),
        cmocka_unit_test(a_given_end_is_not_carried_over_the_outer_row_of_stones_with_no_doubt),
        cmocka_unit_test(a_route_to_the_centre_stops_before_the_bench_that_stands_there),
        cmocka_unit_test(stones_drawn_as_rings_are_no_letters),
        cmocka_unit_test(walks_through_a_scribbled_wood_are_found),
        cmocka_unit_test(a_labyrinth_whose_far_end_lies_on_a_loop_is_walked_to_its_middle),
        cmocka_unit_test(a_given_end_far_from_any_alley_is_doubted),
        cmocka_unit_test(the_ladder_keeps_the_strokes_of_its_solution),
    };
    return cmocka_run_group_tests(tests, NULL, forget_solution);
}
