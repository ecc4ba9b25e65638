/* Growing, shrinking and room, against a search of each cell's neighbourhood. */
#include "grids.h"
#include "image/morphology.h"

enum { ROUNDS = 100 };

static const double radii[] = {0, 0.9, 1, 1.5, 2, 2.3, 3.7, 5};

static bool is_near(const miz_bits *bits, int x, int y, double radius, bool value)
{
    int reach = (int)radius;
    for (int v = y - reach; v <= y + reach; v++)
        for (int u = x - reach; u <= x + reach; u++)
            if (miz_bits_holds(bits, u, v) && miz_bit(bits, u, v) == value &&
                (u - x) * (u - x) + (v - y) * (v - y) <= radius * radius)
                return true;
    return false;
}

/* Spreading the set cells is dilation, and spreading the unset ones is erosion. */
static miz_bits spread(const miz_bits *bits, double radius, bool value)
{
    miz_bits result = blank_bits(bits->width, bits->height);
    EACH_CELL (result, x, y)
        miz_bit_put(&result, x, y, is_near(bits, x, y, radius, value) == value);
    return result;
}

typedef bool operation(miz_job *job, const miz_bits *bits, double radius, miz_bits *result);

static void assert_spreads(bool value, operation *once, operation *and_back)
{
    for (uint64_t round = 0, seed = 1; round < ROUNDS; round++) {
        double radius = radii[round % MIZ_COUNT(radii)];
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_bits) wanted = spread(&bits, radius, value);
        MIZ_SCOPED(miz_bits) wanted_back = spread(&wanted, radius, !value);
        MIZ_SCOPED(miz_bits) found = {0};
        MIZ_SCOPED(miz_bits) found_back = {0};
        require(once(&job, &bits, radius, &found) && and_back(&job, &bits, radius, &found_back));
        assert_same_bits(&found, &wanted);
        assert_same_bits(&found_back, &wanted_back);
    }
}

TEST(dilating_and_closing_use_a_disc)
{
    assert_spreads(true, miz_dilate, miz_close);
}

TEST(eroding_and_opening_use_a_disc)
{
    assert_spreads(false, miz_erode, miz_open);
}

TEST(a_cell_grows_into_a_disc_wider_than_a_word)
{
    static const double wide[] = {12.5, 63, 64, 70.5, 1e12};
    for (size_t i = 0; i < MIZ_COUNT(wide); i++) {
        MIZ_SCOPED(miz_bits) bits = blank_bits(200, 150);
        MIZ_SCOPED(miz_bits) grown = {0};
        miz_bit_put(&bits, 100, 60, true);
        require(miz_dilate(&job, &bits, wide[i], &grown));
        EACH_CELL (bits, x, y)
            miz_bit_put(&bits, x, y,
                        (x - 100) * (x - 100) + (y - 60) * (y - 60) <= wide[i] * wide[i]);
        assert_same_bits(&grown, &bits);
    }
}

TEST(subtracting_near_clears_a_margin)
{
    for (uint64_t round = 0, seed = 2; round < ROUNDS; round++) {
        double radius = radii[round % MIZ_COUNT(radii)];
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_bits) other = random_bits_of_size(&seed, bits.width, bits.height);
        MIZ_SCOPED(miz_bits) wanted = blank_bits(bits.width, bits.height);
        EACH_CELL (bits, x, y)
            miz_bit_put(&wanted, x, y,
                        miz_bit(&bits, x, y) && !is_near(&other, x, y, radius, true));
        require(miz_subtract_near(&job, &bits, &other, radius));
        assert_same_bits(&bits, &wanted);
    }
}

static double distance_to_unset(const miz_bits *bits, int x, int y)
{
    int edge = miz_min(miz_min(x + 1, bits->width - x), miz_min(y + 1, bits->height - y));
    int least = edge * edge;
    for (int v = y - edge; v <= y + edge; v++)
        for (int u = x - edge; u <= x + edge; u++)
            if (!miz_bit(bits, u, v))
                least = miz_min(least, (u - x) * (u - x) + (v - y) * (v - y));
    return sqrt(least);
}

TEST(room_is_within_six_percent_of_the_distance)
{
    for (uint64_t round = 0, seed = 3; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_bits) inverse = {0};
        MIZ_SCOPED(miz_plane) room = {0};
        MIZ_SCOPED(miz_plane) between = {0};
        require(miz_room(&job, &bits, &room) && miz_bits_inverse(&job, &bits, &inverse) &&
                miz_room_between(&job, &inverse, &between));
        EACH_CELL (bits, x, y) {
            double wanted = MIZ_ROOM_UNIT * distance_to_unset(&bits, x, y);
            assert_close(miz_plane_at(&room, x, y), wanted, 0.06 * wanted);
            assert_int_equal(miz_plane_at(&between, x, y), miz_plane_at(&room, x, y));
        }
    }
}

TEST(room_stops_at_the_top_of_a_byte)
{
    enum { SIDE = 300 };
    MIZ_SCOPED(miz_bits) nothing = blank_bits(SIDE, SIDE);
    MIZ_SCOPED(miz_plane) room = {0};
    require(miz_room_between(&job, &nothing, &room));
    EACH_CELL (room, x, y) {
        int edge = miz_min(miz_min(x + 1, SIDE - x), miz_min(y + 1, SIDE - y));
        assert_int_equal(miz_plane_at(&room, x, y), miz_min(MIZ_ROOM_UNIT * edge, 255));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dilating_and_closing_use_a_disc),
        cmocka_unit_test(eroding_and_opening_use_a_disc),
        cmocka_unit_test(a_cell_grows_into_a_disc_wider_than_a_word),
        cmocka_unit_test(subtracting_near_clears_a_margin),
        cmocka_unit_test(room_is_within_six_percent_of_the_distance),
        cmocka_unit_test(room_stops_at_the_top_of_a_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
