/* Grids of bits, against loops over their cells. */
#include "grids.h"

enum { ROUNDS = 300 };

static miz_point random_point(uint64_t *seed, const miz_bits *bits, int beyond)
{
    double x = pick(seed, -97 * beyond, 97 * (bits->width - 1 + beyond)) / 97.0;
    return (miz_point){x, pick(seed, -89 * beyond, 89 * (bits->height - 1 + beyond)) / 89.0};
}

static double distance_to_segment(miz_point at, miz_point from, miz_point to)
{
    double along = (at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y);
    double length = miz_distance(from, to);
    double share = length > 0 ? fmin(fmax(along / length / length, 0), 1) : 0;
    return miz_distance(at, miz_between(from, to, share));
}

TEST(logic_acts_on_each_cell)
{
    for (uint64_t round = 0, seed = 1; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) a = random_bits(&seed);
        MIZ_SCOPED(miz_bits) b = random_bits_of_size(&seed, a.width, a.height);
        MIZ_SCOPED(miz_bits) wanted = blank_bits(a.width, a.height);
        EACH_CELL (a, x, y) {
            bool p = miz_bit(&a, x, y);
            bool q = miz_bit(&b, x, y);
            const bool results[] = {p && q, p || q, p && !q, !p};
            miz_bit_put(&wanted, x, y, results[round % 4]);
        }
        void (*const binary[])(miz_bits *, const miz_bits *) = {miz_bits_and, miz_bits_or,
                                                                miz_bits_subtract};
        if (round % 4 == 0)
            assert_int_equal(miz_bits_count_both(&a, &b), miz_bits_count(&wanted));
        if (round % 4 < 3)
            binary[round % 4](&a, &b);
        else
            miz_bits_invert(&a);
        assert_same_bits(&a, &wanted);
    }
}

TEST(cells_are_counted_listed_and_bounded)
{
    for (uint64_t round = 0, seed = 2; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_cells) listed = {0};
        require(miz_bits_list(&job, &bits, &listed));
        size_t count = 0;
        size_t runs = 0;
        miz_box bounds = {0};
        EACH_CELL (bits, x, y) {
            if (!miz_bit(&bits, x, y))
                continue;
            require(count < listed.count);
            assert_true(listed.items[count].x == x && listed.items[count].y == y);
            miz_box own = {x, y, x + 1, y + 1};
            bounds = count++ ? miz_box_union(bounds, own) : own;
            runs += !miz_bit(&bits, x - 1, y);
        }
        assert_int_equal(listed.count, count);
        assert_int_equal(miz_bits_count(&bits), count);
        assert_int_equal(miz_bits_count_runs(&bits), runs);
        miz_box found = miz_bits_bounds(&bits);
        assert_memory_equal(&found, &bounds, sizeof bounds);
    }
}

TEST(seeking_stops_at_the_next_cell_or_the_edge)
{
    for (uint64_t round = 0, seed = 3; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        int y = pick(&seed, 0, bits.height - 1);
        int next[2] = {bits.width, bits.width};
        for (int x = bits.width; x >= 0; x--) {
            next[miz_bit(&bits, x, y)] = x;
            assert_int_equal(miz_bits_seek(&bits, x, y, false), next[0]);
            assert_int_equal(miz_bits_seek(&bits, x, y, true), next[1]);
        }
    }
}

TEST(a_cut_is_blank_past_the_edges)
{
    for (uint64_t round = 0, seed = 4; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_bits) part = {0};
        miz_box box = random_box(&seed, &bits);
        MIZ_SCOPED(miz_bits) wanted = blank_bits(box.right - box.left, box.bottom - box.top);
        EACH_CELL (wanted, x, y)
            miz_bit_put(&wanted, x, y, miz_bit(&bits, box.left + x, box.top + y));
        require(miz_bits_cut(&job, &bits, box, &part));
        assert_same_bits(&part, &wanted);
    }
}

TEST(boxes_and_discs_are_clipped)
{
    for (uint64_t round = 0, seed = 5; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_bits) wanted = {0};
        require(miz_bits_copy(&job, &bits, &wanted));
        miz_box box = random_box(&seed, &bits);
        miz_point centre = random_point(&seed, &bits, 9);
        double radius = pick(&seed, 0, 2000) / 101.0;
        bool value = round % 2;
        EACH_CELL (bits, x, y) {
            bool boxed = miz_box_holds(box, (miz_cell){x, y});
            const bool covered[] = {boxed, !boxed,
                                    miz_distance(centre, (miz_point){x, y}) <= radius};
            if (covered[round % 3])
                miz_bit_put(&wanted, x, y, value);
        }
        if (round % 3 == 2)
            miz_bits_disc(&bits, centre, radius, value);
        else
            (round % 3 ? miz_bits_beyond : miz_bits_box)(&bits, box, value);
        assert_same_bits(&bits, &wanted);
    }
}

TEST(a_stroke_has_its_width_and_no_gap)
{
    for (uint64_t round = 0, seed = 6; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = blank_bits(90, 40);
        miz_point from = random_point(&seed, &bits, 0);
        miz_point to = round % 10 ? random_point(&seed, &bits, 0) : from;
        double width = round % 2 ? 0.1 : pick(&seed, 2, 12);
        miz_bits_stroke(&bits, from, to, width, true);
        EACH_CELL (bits, x, y) {
            double away = distance_to_segment((miz_point){x, y}, from, to);
            if (miz_bit(&bits, x, y))
                assert_true(away <= fmax(width / 2, sqrt(0.5)) + 0.01);
            else
                assert_true(away >= width / 2 - 0.01);
        }
        assert_true(miz_bits_sees(&bits, from, to));
    }
}

TEST(sight_is_stopped_by_the_cells_on_its_line_and_no_others)
{
    for (uint64_t round = 0, seed = 7; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = blank_bits(70, 20);
        miz_point from = random_point(&seed, &bits, 0);
        miz_point to = random_point(&seed, &bits, 0);
        EACH_CELL (bits, x, y)
            miz_bit_put(&bits, x, y, distance_to_segment((miz_point){x, y}, from, to) <= 0.71);
        assert_true(miz_bits_sees(&bits, from, to));
        miz_cell crossed = miz_cell_of(miz_between(from, to, pick(&seed, 0, 83) / 83.0));
        miz_bit_put(&bits, crossed.x, crossed.y, false);
        assert_false(miz_bits_sees(&bits, from, to));
    }
}

TEST(the_nearest_cell_is_found_within_reach)
{
    for (uint64_t round = 0, seed = 8; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        miz_point point = random_point(&seed, &bits, 9);
        double reach = pick(&seed, 0, 3000) / 101.0;
        double least = INFINITY;
        EACH_CELL (bits, x, y)
            if (miz_bit(&bits, x, y))
                least = fmin(least, miz_distance(point, (miz_point){x, y}));
        miz_cell found = {-1, -1};
        assert_int_equal(miz_bits_nearest(&bits, point, reach, &found), least <= reach);
        if (least <= reach) {
            assert_true(miz_bit(&bits, found.x, found.y));
            assert_close(miz_distance(point, miz_point_of(found)), least, 1e-9);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(logic_acts_on_each_cell),
        cmocka_unit_test(cells_are_counted_listed_and_bounded),
        cmocka_unit_test(seeking_stops_at_the_next_cell_or_the_edge),
        cmocka_unit_test(a_cut_is_blank_past_the_edges),
        cmocka_unit_test(boxes_and_discs_are_clipped),
        cmocka_unit_test(a_stroke_has_its_width_and_no_gap),
        cmocka_unit_test(sight_is_stopped_by_the_cells_on_its_line_and_no_others),
        cmocka_unit_test(the_nearest_cell_is_found_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
