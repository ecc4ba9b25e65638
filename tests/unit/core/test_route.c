/* The searches against a plain Dijkstra, and the lines made from what they find. */
#include "grids.h"
#include "image/morphology.h"
#include "maze/route/prune.h"
#include "maze/route/route.h"
#include "maze/route/shape.h"
#include "maze/route/steps.h"
#include "maze/route/wave.h"

enum { ROUNDS = 90, WIDTH = 70, HEIGHT = 14 };

/* Whether every cell that a move's box covers is path, but for the far corners of a knight's. */
static bool is_clear(const miz_bits *path, miz_cell from, int right, int down)
{
    for (int y = miz_min(down, 0); y <= miz_max(down, 0); y++)
        for (int x = miz_min(right, 0); x <= miz_max(right, 0); x++)
            if (abs(x * down - y * right) < 2 && !miz_bit(path, from.x + x, from.y + y))
                return false;
    return true;
}

/* In the wave's units; 0 if there is no such move. */
static uint32_t cost_of(miz_moves moves, int right, int down)
{
    int square = right * right + down * down;
    bool allowed = square == 1 || (square == 2 && moves != MIZ_MOVES_4) ||
                   (square == 5 && moves == MIZ_MOVES_16);
    return allowed ? (uint32_t)lround(MIZ_WAVE_UNIT * sqrt(square)) : 0;
}

typedef struct {
    uint32_t at[HEIGHT][WIDTH];
} distances;

static bool nearest_open(const miz_bits *open, const distances *far, miz_cell *nearest)
{
    uint32_t least = MIZ_UNREACHED;
    EACH_CELL (*open, x, y) {
        if (far->at[y][x] < least && miz_bit(open, x, y)) {
            least = far->at[y][x];
            *nearest = (miz_cell){x, y};
        }
    }
    return least != MIZ_UNREACHED;
}

static distances dijkstra(const miz_bits *path, miz_moves moves, const miz_cell *sources,
                          size_t count)
{
    distances far;
    MIZ_SCOPED(miz_bits) open = {0};
    require(miz_bits_copy(&job, path, &open));
    memset(&far, 0xFF, sizeof far);
    for (size_t i = 0; i < count; i++)
        if (miz_bit(path, sources[i].x, sources[i].y))
            far.at[sources[i].y][sources[i].x] = 0;
    for (miz_cell at; nearest_open(&open, &far, &at);) {
        miz_bit_put(&open, at.x, at.y, false);
        for (int i = 0; i < 25; i++) {
            int right = i % 5 - 2;
            int down = i / 5 - 2;
            uint32_t cost = cost_of(moves, right, down);
            if (cost && is_clear(path, at, right, down) &&
                far.at[at.y][at.x] + cost < far.at[at.y + down][at.x + right])
                far.at[at.y + down][at.x + right] = far.at[at.y][at.x] + cost;
        }
    }
    return far;
}

static miz_bits random_path(uint64_t *seed)
{
    miz_bits path = blank_bits(WIDTH, HEIGHT);
    int hedged = pick(seed, 0, 35);
    EACH_CELL (path, x, y)
        miz_bit_put(&path, x, y, pick(seed, 0, 99) >= hedged);
    return path;
}

static void assert_at(miz_cell cell, miz_cell wanted)
{
    assert_int_equal(cell.x, wanted.x);
    assert_int_equal(cell.y, wanted.y);
}

static void assert_cuts_no_corner(const miz_bits *path, const miz_cells *chain, miz_moves moves)
{
    for (size_t i = 1; i < chain->count; i++) {
        int right = chain->items[i].x - chain->items[i - 1].x;
        int down = chain->items[i].y - chain->items[i - 1].y;
        assert_in_range(right * right + down * down, 1, moves == MIZ_MOVES_4 ? 1 : 2);
        assert_true(is_clear(path, chain->items[i - 1], right, down));
    }
}

TEST(the_wave_gives_the_distances_of_dijkstra)
{
    for (uint64_t round = 0, seed = 1; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) path = random_path(&seed);
        MIZ_SCOPED(miz_wave) wave = {0};
        miz_moves moves = (miz_moves)(round % 3);
        miz_cell sources[3];
        size_t count = (size_t)pick(&seed, 1, MIZ_COUNT(sources));
        for (size_t i = 0; i < count; i++)
            sources[i] = random_cell(&seed, &path);
        distances far = dijkstra(&path, moves, sources, count);
        require(miz_wave_spread(&job, &path, moves, sources, count, &wave));
        size_t reached = 0;
        EACH_CELL (path, x, y) {
            assert_int_equal(miz_wave_at(&wave, (miz_cell){x, y}), far.at[y][x]);
            if (far.at[y][x] != MIZ_UNREACHED) {
                assert_true(far.at[y][x] <= far.at[wave.farthest.y][wave.farthest.x]);
                reached++;
            }
        }
        assert_int_equal(wave.reached, reached);
        assert_int_equal(miz_wave_at(&wave, (miz_cell){-9, HEIGHT}), MIZ_UNREACHED);
    }
}

TEST(a_lean_wave_gives_the_same_distances_and_descents)
{
    for (uint64_t round = 0, seed = 5; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) path = random_path(&seed);
        MIZ_SCOPED(miz_wave) full = {0};
        MIZ_SCOPED(miz_wave) lean = {0};
        MIZ_SCOPED(miz_cells) wanted = {0};
        MIZ_SCOPED(miz_cells) chain = {0};
        miz_moves moves = (miz_moves)(round % 3);
        miz_cell source = random_cell(&seed, &path);
        miz_bit_put(&path, source.x, source.y, true);
        require(miz_wave_spread(&job, &path, moves, &source, 1, &full) &&
                miz_wave_spread_lean(&job, &path, moves, source, &lean) &&
                miz_wave_descend(&job, &full, full.farthest, &wanted) &&
                miz_wave_descend(&job, &lean, full.farthest, &chain));
        EACH_CELL (path, x, y)
            assert_int_equal(miz_wave_at(&lean, (miz_cell){x, y}),
                             miz_wave_at(&full, (miz_cell){x, y}));
        assert_int_equal(chain.count, wanted.count);
        assert_memory_equal(chain.items, wanted.items, chain.count * sizeof *chain.items);
    }
}

TEST(a_descent_ends_at_the_source_and_cuts_no_corner)
{
    for (uint64_t round = 0, seed = 2; round < 10 * (uint64_t)ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) path = random_path(&seed);
        MIZ_SCOPED(miz_wave) wave = {0};
        MIZ_SCOPED(miz_cells) chain = {0};
        miz_moves moves = (miz_moves)(round % 3);
        miz_cell source = random_cell(&seed, &path);
        miz_bit_put(&path, source.x, source.y, true);
        require(miz_wave_spread(&job, &path, moves, &source, 1, &wave) &&
                miz_wave_descend(&job, &wave, wave.farthest, &chain));
        assert_at(chain.items[0], wave.farthest);
        assert_at(chain.items[chain.count - 1], source);
        assert_cuts_no_corner(&path, &chain, moves);
    }
}

TEST(a_hedge_that_holds_only_at_its_corners_is_not_crossed)
{
    MIZ_SCOPED(miz_bits) path = blank_bits(20, 20);
    MIZ_SCOPED(miz_wave) wave = {0};
    EACH_CELL (path, x, y)
        miz_bit_put(&path, x, y, x != y);
    require(miz_wave_spread(&job, &path, MIZ_MOVES_16, &(miz_cell){15, 2}, 1, &wave));
    EACH_CELL (path, x, y)
        assert_int_equal(miz_wave_at(&wave, (miz_cell){x, y}) != MIZ_UNREACHED, x > y);
}

TEST(counted_steps_are_the_fewest)
{
    int without_a_way = 0;
    for (uint64_t round = 0, seed = 3; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) path = random_path(&seed);
        MIZ_SCOPED(miz_cells) chain = {0};
        miz_bits_beyond(&path, (miz_box){1, 1, WIDTH - 1, HEIGHT - 1}, false);
        miz_cell start = random_cell(&seed, &path);
        miz_cell goal = round % 10 ? random_cell(&seed, &path) : start;
        uint32_t far = dijkstra(&path, MIZ_MOVES_4, &start, 1).at[goal.y][goal.x];
        MIZ_SCOPED(miz_cells) corners = {0};
        require(miz_count_steps(&job, &path, start, goal, &corners) &&
                miz_every_cell(&job, &corners, &chain));
        assert_int_equal(chain.count, far == MIZ_UNREACHED ? 0 : far / MIZ_WAVE_UNIT + 1);
        without_a_way += chain.count == 0;
        if (chain.count == 0)
            continue;
        assert_at(chain.items[0], start);
        assert_at(chain.items[chain.count - 1], goal);
        assert_cuts_no_corner(&path, &chain, MIZ_MOVES_4);
    }
    assert_in_range(without_a_way, 1, ROUNDS - 20);
}

TEST(the_far_end_is_the_most_steps_away)
{
    for (uint64_t round = 0, seed = 8; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) path = random_path(&seed);
        miz_cell start = {pick(&seed, 1, WIDTH - 2), HEIGHT / 2};
        miz_bits_beyond(&path, (miz_box){1, 1, WIDTH - 1, HEIGHT - 1}, false);
        miz_bit_put(&path, start.x, start.y, true);
        distances far = dijkstra(&path, MIZ_MOVES_4, &start, 1);
        miz_far_end end;
        require(miz_find_far_end(&job, &path, start, &end));
        assert_int_equal(far.at[end.cell.y][end.cell.x], end.steps * MIZ_WAVE_UNIT);
        EACH_CELL (path, x, y)
            assert_true(far.at[y][x] == MIZ_UNREACHED || far.at[y][x] <= end.steps * MIZ_WAVE_UNIT);
    }
}

TEST(pruning_changes_no_distance_between_the_ends)
{
    size_t pruned_away = 0;
    for (uint64_t round = 0, seed = 9; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) path = random_path(&seed);
        MIZ_SCOPED(miz_bits) pruned = {0};
        miz_moves moves = (miz_moves)(round % 3);
        miz_cell ends[4];
        for (size_t i = 0; i < MIZ_COUNT(ends); i++)
            ends[i] = random_cell(&seed, &path);
        require(miz_prune_alleys(&job, &path, &(miz_cells){ends, 4, 4}, &pruned));
        distances before = dijkstra(&path, moves, ends, 1);
        distances after = dijkstra(&pruned, moves, ends, 1);
        for (size_t i = 0; i < MIZ_COUNT(ends); i++)
            assert_int_equal(after.at[ends[i].y][ends[i].x], before.at[ends[i].y][ends[i].x]);
        pruned_away += miz_bits_count(&path) - miz_bits_count(&pruned);
    }
    assert_true(pruned_away > ROUNDS);
}

static miz_route route_between(const miz_bits *path, miz_cell start, miz_cell goal)
{
    miz_route route;
    require(miz_find_route(&job, path, false, &(miz_cells){&start, 1, 1}, goal, &route));
    return route;
}

static miz_bits open_field(int width, int height)
{
    miz_bits path = blank_bits(width, height);
    miz_bits_box(&path, (miz_box){1, 1, width - 1, height - 1}, true);
    return path;
}

TEST(a_taut_route_over_open_ground_is_straight)
{
    MIZ_SCOPED(miz_bits) path = open_field(100, 100);
    for (uint64_t round = 0, seed = 4; round < ROUNDS; round++) {
        int x = pick(&seed, 1, 98);
        miz_cell goal = {x, pick(&seed, 1, 98)};
        MIZ_SCOPED(miz_route) route = route_between(&path, (miz_cell){40, 55}, goal);
        assert_close(route.length, hypot(goal.x - 40, goal.y - 55), 1e-6);
    }
}

enum { SLALOM_HEIGHT = 80, SLALOM_HEDGES = 6 };

/* Hedges stand out from the top and the bottom in turn. Gives the length of a string round them. */
static double lay_slalom(uint64_t *seed, int alley, miz_bits *path, miz_cell ends[2])
{
    *path = open_field((SLALOM_HEDGES + 1) * (alley + 1) + 1, SLALOM_HEIGHT);
    ends[0] = (miz_cell){alley / 2, SLALOM_HEIGHT / 2};
    ends[1] = (miz_cell){path->width - 1 - alley / 2, SLALOM_HEIGHT / 2};
    miz_point last = miz_point_of(ends[0]);
    double length = 0;
    for (int i = 1; i <= SLALOM_HEDGES; i++) {
        int x = i * (alley + 1);
        int gap = pick(seed, alley / 2, alley);
        int y = i % 2 ? gap : SLALOM_HEIGHT - 1 - gap;
        miz_bits_box(path, (miz_box){x, i % 2 ? y + 1 : 0, x + 1, i % 2 ? SLALOM_HEIGHT : y},
                     false);
        length += miz_distance(last, (miz_point){x - 1, y}) + 2;
        last = (miz_point){x + 1, y};
    }
    return length + miz_distance(last, miz_point_of(ends[1]));
}

TEST(a_taut_route_is_a_string_round_the_ends_of_the_hedges)
{
    for (uint64_t round = 0, seed = 5; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) path = {0};
        miz_cell ends[2];
        double wanted = lay_slalom(&seed, pick(&seed, 6, 30), &path, ends);
        MIZ_SCOPED(miz_route) route = route_between(&path, ends[0], ends[1]);
        assert_close(route.length, wanted, 0.02 * wanted);
    }
}

TEST(the_nearest_start_is_that_of_true_length_and_not_of_steps)
{
    MIZ_SCOPED(miz_bits) path = open_field(100, 100);
    miz_cell cells[] = {{75, 5}, {0, 0}, {50, 50}}; /* 70 steps; on the hedge; 90 steps */
    miz_cells starts = {cells, 3, 3};
    for (int in_steps = 0; in_steps < 2; in_steps++) {
        MIZ_SCOPED(miz_route) route = {0};
        require(miz_find_route(&job, &path, in_steps, &starts, (miz_cell){5, 5}, &route));
        assert_int_equal(route.start, in_steps ? 0 : 2);
        assert_at(route.chain.items[0], cells[route.start]);
        assert_close(route.lengths[0], 70, 1e-6);
        assert_true(route.lengths[1] < 0);
        assert_close(route.lengths[2], in_steps ? 90 : 45 * sqrt(2), 1e-6);
    }
}

static miz_points centre_line_of(const miz_bits *path, double alley, const miz_cells *chain)
{
    MIZ_SCOPED(miz_plane) room = {0};
    miz_points line = {0};
    require(miz_room(&job, path, &room) && miz_centre_line(&job, path, &room, alley, chain, &line));
    assert_close(miz_distance(line.items[0], miz_point_of(chain->items[0])), 0, 0);
    assert_close(
        miz_distance(line.items[line.count - 1], miz_point_of(chain->items[chain->count - 1])), 0,
        0);
    return line;
}

TEST(the_centre_line_crosses_no_hedge)
{
    enum { SAMPLES = 101 }; /* to a stretch; odd, so that none falls just on a corner */
    for (uint64_t round = 0, seed = 6; round < 4 * (uint64_t)ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) path = random_path(&seed);
        miz_cell start = random_cell(&seed, &path);
        MIZ_SCOPED(miz_route) route = route_between(&path, start, random_cell(&seed, &path));
        if (route.chain.count == 0)
            continue;
        MIZ_SCOPED(miz_points) line = centre_line_of(&path, pick(&seed, 2, 20), &route.chain);
        for (size_t i = 1; i < line.count; i++) {
            for (int j = 0; j <= SAMPLES; j++) {
                miz_cell at =
                    miz_cell_of(miz_between(line.items[i - 1], line.items[i], (double)j / SAMPLES));
                assert_true(miz_bit(&path, at.x, at.y));
            }
        }
    }
}

TEST(the_centre_line_keeps_to_the_middle)
{
    for (uint64_t round = 0, seed = 7; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) path = {0};
        miz_cell ends[2];
        int alley = pick(&seed, 8, 24);
        lay_slalom(&seed, alley, &path, ends);
        MIZ_SCOPED(miz_route) route = route_between(&path, ends[0], ends[1]);
        MIZ_SCOPED(miz_points) line = centre_line_of(&path, alley, &route.chain);
        MIZ_SCOPED(miz_bits) hedges = {0};
        require(miz_bits_inverse(&job, &path, &hedges));
        for (size_t i = 0; i < line.count; i++) {
            miz_cell hedge;
            /* The narrowest gap is half an alley. */
            assert_false(miz_bits_nearest(&hedges, line.items[i], alley / 6.0, &hedge));
        }
    }
}

TEST(a_corner_line_has_only_the_ends_and_the_turns)
{
    miz_cell cells[] = {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {3, 1}, {4, 1}, {5, 1}};
    static const miz_point wanted[] = {{0, 0}, {2, 0}, {2, 1}, {5, 1}};
    MIZ_SCOPED(miz_points) line = {0};
    require(miz_corner_line(&job, &(miz_cells){cells, MIZ_COUNT(cells), MIZ_COUNT(cells)}, &line));
    assert_int_equal(line.count, MIZ_COUNT(wanted));
    assert_memory_equal(line.items, wanted, sizeof wanted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wave_gives_the_distances_of_dijkstra),
        cmocka_unit_test(a_lean_wave_gives_the_same_distances_and_descents),
        cmocka_unit_test(a_descent_ends_at_the_source_and_cuts_no_corner),
        cmocka_unit_test(a_hedge_that_holds_only_at_its_corners_is_not_crossed),
        cmocka_unit_test(counted_steps_are_the_fewest),
        cmocka_unit_test(the_far_end_is_the_most_steps_away),
        cmocka_unit_test(pruning_changes_no_distance_between_the_ends),
        cmocka_unit_test(a_taut_route_over_open_ground_is_straight),
        cmocka_unit_test(a_taut_route_is_a_string_round_the_ends_of_the_hedges),
        cmocka_unit_test(the_nearest_start_is_that_of_true_length_and_not_of_steps),
        cmocka_unit_test(the_centre_line_crosses_no_hedge),
        cmocka_unit_test(the_centre_line_keeps_to_the_middle),
        cmocka_unit_test(a_corner_line_has_only_the_ends_and_the_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
