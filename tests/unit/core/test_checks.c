/* Each check is made to fail, and must point at the fault. */
#include "answer.h"

enum { SEEDS = 20, FAINT = 215 };

static square crack_outer_hedge(uint64_t seed, plot *maze)
{
    square crack = random_outer_hedge(&seed, maze, maze->start.y % 2 ? TOP : LEFT);
    paint(&maze->print, slit_in(maze, crack, 2 + (int)(seed % 2)), PAPER);
    return crack;
}

static square pierce_inner_hedge(plot *maze, int grey)
{
    square hole = best_short_cut(maze);
    paint(&maze->print, slit_in(maze, hole, 2), grey);
    return hole;
}

static void assert_one_entrance(const plot *maze, const miz_solution *solution)
{
    assert_int_equal(solution->entrance_count, 1);
    assert_true(is_by(maze, solution->entrances[0].at, maze->start));
}

TEST(a_crack_in_the_outer_hedge_is_mended_and_listed)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = seed % 2 ? centre_maze(seed) : through_maze(seed);
        square crack = crack_outer_hedge(seed, maze);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_solved(maze, solution);
        assert_one_entrance(maze, solution);
        assert_int_equal(solution->mended_count, 1);
        assert_true(is_mended(maze, solution, crack));
        plot_free(maze);
    }
}

TEST(unmended_it_fails_sealed_and_is_no_entrance)
{
    static const char *const settings[] = {"mend=0", "mend=0 clearance=0", "raw=yes"};
    for (uint64_t seed = 0; seed < 3 * (uint64_t)SEEDS; seed++) {
        plot *maze = seed % 2 ? centre_maze(seed) : through_maze(seed);
        square crack = crack_outer_hedge(seed, maze);
        const miz_solution *solution = solve(&maze->print, "%s", settings[seed % 3]);
        assert_one_entrance(maze, solution);
        assert_int_equal(solution->mended_count, 0);
        assert_fails_at(maze, solution, &solution->sealed, crack);
        plot_free(maze);
    }
}

TEST(a_doorway_that_is_not_given_is_no_leak)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = centre_maze(seed);
        uint64_t chance = seed;
        open_doorway(&chance, maze, maze->start.y % 2 ? TOP : LEFT);
        print_plot(maze, maze->alley, maze->line, maze->margin);
        const miz_solution *solution = solve(&maze->print, "%s", ends_of(maze).text);
        assert_solved(maze, solution);
        assert_int_equal(solution->sealed.outcome, MIZ_PASSED);
        plot_free(maze);
    }
}

TEST(a_faint_hedge_is_read_as_hedge_or_pointed_out)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        square faint = best_short_cut(maze);
        paint(&maze->print, patch_of(maze, faint), 140 + 5 * (int)seed);
        const miz_solution *solution = solve_unaided(&maze->print);
        if (solution->verdict == MIZ_SOLVED)
            assert_solved(maze, solution);
        else
            assert_true(solution->doubts[0].placed && is_by(maze, solution->doubts[0].at, faint));
        plot_free(maze);
    }
}

TEST(a_faint_hedge_above_the_threshold_fails_strict_whichever_is_drawn)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        square faint = best_short_cut(maze);
        paint(&maze->print, patch_of(maze, faint), FAINT);
        const miz_solution *solution = solve(&maze->print, "threshold=128 strict=yes");
        assert_fails_at(maze, solution, &solution->strict, faint);
        assert_takes_the_way(maze, solution, maze->start, maze->goal);

        solution = solve(&maze->print, "threshold=128");
        assert_fails_at(maze, solution, &solution->strict, faint);
        assert_int_equal(solution->sealed.outcome, MIZ_PASSED);
        assert_int_equal(solution->width.outcome, MIZ_PASSED);
        maze->hedge[faint.y][faint.x] = false;
        assert_takes_the_way(maze, solution, maze->start, maze->goal);
        plot_free(maze);
    }
}

TEST(a_faint_bar_across_the_only_way_fails_strict)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        square bar = gap_on_the_way(maze);
        paint(&maze->print, patch_of(maze, bar), FAINT);
        const miz_solution *solution = solve(&maze->print, "threshold=128");
        assert_fails_at(maze, solution, &solution->strict, bar);
        plot_free(maze);
    }
}

TEST(a_hole_in_an_inner_hedge_passes_sealed_and_fails_width)
{
    for (uint64_t seed = 0; seed < 2 * (uint64_t)SEEDS; seed++) {
        plot *maze = seed % 2 ? centre_maze(seed) : through_maze(seed);
        square hole = pierce_inner_hedge(maze, PAPER);
        const miz_solution *solution = solve(&maze->print, "raw=yes clearance=0");
        assert_int_equal(solution->sealed.outcome, MIZ_PASSED);
        assert_int_equal(solution->strict.outcome, MIZ_PASSED);
        assert_fails_at(maze, solution, &solution->width, hole);

        solution = solve_unaided(&maze->print);
        assert_solved(maze, solution);
        assert_true(is_mended(maze, solution, hole));
        plot_free(maze);
    }
}

TEST(a_gap_of_any_width_is_mended_taken_or_doubted)
{
    int doubted = 0;
    for (int round = 0; round < 3 * 20; round++) {
        int width = round % 20 + 1;
        plot *maze = through_maze((uint64_t)round / 20);
        print_plot(maze, 20, 4, 20);
        square gap = best_short_cut(maze);
        paint(&maze->print, slit_in(maze, gap, width), PAPER);
        const miz_solution *solution = solve(&maze->print, "%s", ends_of(maze).text);
        bool clearly = width <= 5 || width >= 14;
        if (clearly || solution->verdict == MIZ_SOLVED) {
            maze->hedge[gap.y][gap.x] = clearly ? width <= 5 : is_mended(maze, solution, gap);
            assert_solved(maze, solution);
        } else {
            assert_true(solution->doubts[0].placed && is_by(maze, solution->doubts[0].at, gap));
        }
        doubted += solution->verdict == MIZ_DOUBTFUL;
        plot_free(maze);
    }
    assert_true(doubted > 0);
}

TEST(a_check_that_is_left_out_casts_no_doubt)
{
    plot *maze = through_maze(1);
    square hole = pierce_inner_hedge(maze, PAPER);
    const miz_solution *solution = solve(&maze->print, "raw=yes checks=sealed,strict");
    assert_int_equal(solution->verdict, MIZ_SOLVED);
    assert_int_equal(solution->width.outcome, MIZ_NOT_RUN);
    solution = solve(&maze->print, "raw=yes checks=width");
    assert_int_equal(solution->sealed.outcome, MIZ_NOT_RUN);
    assert_int_equal(solution->strict.outcome, MIZ_NOT_RUN);
    assert_fails_at(maze, solution, &solution->width, hole);
    plot_free(maze);
}

static miz_ladder *ladder_of(const miz_solution *solution)
{
    miz_ladder *ladder = miz_climb_ladder(solution, NULL, NULL);
    require(ladder && ladder->rung_count >= 3);
    return ladder;
}

TEST(every_rung_agrees_on_a_clean_maze)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = centre_maze(seed);
        const miz_solution *solution = solve_unaided(&maze->print);
        miz_ladder *ladder = ladder_of(solution);
        for (size_t i = 0; i < ladder->rung_count; i++) {
            const miz_rung *rung = ladder->rungs[i];
            assert_true(rung->same_route);
            assert_int_equal(rung->sealed, MIZ_PASSED);
            assert_close(rung->length, solution->length, 0.18 * solution->length);
            assert_close(rung->entrance_lengths[0], rung->length, 0);
        }
        miz_ladder_free(ladder);
        plot_free(maze);
    }
}

TEST(the_ladder_shows_where_the_answer_changes)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        plot *maze = through_maze(seed);
        crack_outer_hedge(seed, maze);
        pierce_inner_hedge(maze, PAPER);
        const miz_solution *solution = solve_unaided(&maze->print);
        assert_solved(maze, solution);
        miz_ladder *ladder = ladder_of(solution);
        const miz_rung *lenient = ladder->rungs[0];
        const miz_rung *strict = ladder->rungs[ladder->rung_count - 1];
        assert_true(lenient->sealed == MIZ_FAILED && !lenient->same_route);
        assert_true(strict->sealed == MIZ_PASSED && strict->same_route);
        assert_true(lenient->threshold < strict->threshold && lenient->length < strict->length);
        miz_ladder_free(ladder);
        plot_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crack_in_the_outer_hedge_is_mended_and_listed),
        cmocka_unit_test(unmended_it_fails_sealed_and_is_no_entrance),
        cmocka_unit_test(a_doorway_that_is_not_given_is_no_leak),
        cmocka_unit_test(a_faint_hedge_is_read_as_hedge_or_pointed_out),
        cmocka_unit_test(a_faint_hedge_above_the_threshold_fails_strict_whichever_is_drawn),
        cmocka_unit_test(a_faint_bar_across_the_only_way_fails_strict),
        cmocka_unit_test(a_hole_in_an_inner_hedge_passes_sealed_and_fails_width),
        cmocka_unit_test(a_gap_of_any_width_is_mended_taken_or_doubted),
        cmocka_unit_test(a_check_that_is_left_out_casts_no_doubt),
        cmocka_unit_test(every_rung_agrees_on_a_clean_maze),
        cmocka_unit_test(the_ladder_shows_where_the_answer_changes),
    };
    return cmocka_run_group_tests(tests, NULL, forget_solution);
}
