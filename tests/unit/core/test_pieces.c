/* Connected pieces, against a flood fill cell by cell. */
#include "grids.h"
#include "image/pieces.h"

enum { ROUNDS = 200 };

/* Move the piece that holds `first` out of `rest`, and list its cells. */
static miz_cells take_piece(miz_bits *rest, miz_joining joining, miz_cell first)
{
    miz_cells cells = {0};
    require(MIZ_PUSH(&job, &cells, first));
    miz_bit_put(rest, first.x, first.y, false);
    for (size_t done = 0; done < cells.count; done++) {
        for (int i = 0; i < 9; i++) {
            miz_cell next = {cells.items[done].x + i % 3 - 1, cells.items[done].y + i / 3 - 1};
            if ((i % 2 || joining == MIZ_BY_CORNERS) && miz_bit(rest, next.x, next.y)) {
                miz_bit_put(rest, next.x, next.y, false);
                require(MIZ_PUSH(&job, &cells, next));
            }
        }
    }
    return cells;
}

static miz_box box_of(const miz_cells *cells)
{
    miz_box box = {INT32_MAX, INT32_MAX, 0, 0};
    for (const miz_cell *at = cells->items; at < cells->items + cells->count; at++)
        box = miz_box_union(box, (miz_box){at->x, at->y, at->x + 1, at->y + 1});
    return box;
}

static void assert_is_a_piece(const miz_pieces *pieces, const miz_cells *cells)
{
    const miz_piece *piece = miz_piece_at(pieces, cells->items[0].x, cells->items[0].y);
    require(piece);
    miz_point sum = {0, 0};
    for (const miz_cell *at = cells->items; at < cells->items + cells->count; at++) {
        assert_ptr_equal(miz_piece_at(pieces, at->x, at->y), piece);
        sum = (miz_point){sum.x + at->x, sum.y + at->y};
    }
    miz_box box = box_of(cells);
    assert_memory_equal(&piece->box, &box, sizeof box);
    assert_int_equal(piece->area, cells->count);
    assert_close(piece->middle.x, sum.x / (double)cells->count, 1e-3);
    assert_close(piece->middle.y, sum.y / (double)cells->count, 1e-3);
    miz_cell own = miz_piece_cell(pieces, piece);
    assert_ptr_equal(miz_piece_at(pieces, own.x, own.y), piece);
}

TEST(pieces_are_those_that_a_flood_fill_finds)
{
    for (uint64_t round = 0, seed = 1; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_pieces) pieces = {0};
        miz_joining joining = round % 2 ? MIZ_BY_EDGES : MIZ_BY_CORNERS;
        require(miz_pieces_find(&job, &bits, joining, &pieces));
        EACH_CELL (bits, x, y)
            assert_int_equal(miz_piece_at(&pieces, x, y) != NULL, miz_bit(&bits, x, y));
        assert_null(miz_piece_at(&pieces, 0, -1));
        assert_null(miz_piece_at(&pieces, 0, bits.height));
        size_t count = 0;
        size_t most = 0;
        EACH_CELL (bits, x, y) {
            if (!miz_bit(&bits, x, y))
                continue;
            MIZ_SCOPED(miz_cells) cells = take_piece(&bits, joining, (miz_cell){x, y});
            assert_is_a_piece(&pieces, &cells);
            most = cells.count > most ? cells.count : most;
            count++;
        }
        assert_int_equal(pieces.count, count);
        const miz_piece *largest = miz_pieces_largest(&pieces);
        assert_int_equal(largest ? largest->area : 0, most);
    }
}

TEST(a_flood_takes_the_seeded_pieces_whole)
{
    for (uint64_t round = 0, seed = 2; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_bits) seeds = blank_bits(bits.width, bits.height);
        MIZ_SCOPED(miz_bits) wanted = {0};
        MIZ_SCOPED(miz_bits) rest = {0};
        MIZ_SCOPED(miz_bits) reached = {0};
        miz_joining joining = round % 2 ? MIZ_BY_EDGES : MIZ_BY_CORNERS;
        require(miz_bits_copy(&job, &bits, &wanted) && miz_bits_copy(&job, &bits, &rest));
        for (int i = 0; i < 4; i++) {
            miz_cell at = random_cell(&seed, &bits);
            miz_bit_put(&seeds, at.x, at.y, true);
            if (miz_bit(&rest, at.x, at.y))
                free(take_piece(&rest, joining, at).items);
        }
        miz_bits_subtract(&wanted, &rest);
        require(miz_flood(&job, &bits, joining, &seeds, &reached));
        assert_same_bits(&reached, &wanted);
    }
}

TEST(small_holes_clear_of_the_edge_are_filled)
{
    for (uint64_t round = 0, seed = 3; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_bits) wanted = {0};
        MIZ_SCOPED(miz_bits) rest = {0};
        require(miz_bits_copy(&job, &bits, &wanted) && miz_bits_inverse(&job, &bits, &rest));
        double largest = round % 4 ? pick(&seed, 0, 6) : (double)INFINITY;
        EACH_CELL (rest, x, y) {
            if (!miz_bit(&rest, x, y))
                continue;
            MIZ_SCOPED(miz_cells) hole = take_piece(&rest, MIZ_BY_EDGES, (miz_cell){x, y});
            miz_box box = box_of(&hole);
            bool filled = (double)hole.count <= largest && box.left > 0 && box.top > 0 &&
                          box.right < bits.width && box.bottom < bits.height;
            for (size_t i = 0; i < hole.count; i++)
                miz_bit_put(&wanted, hole.items[i].x, hole.items[i].y, filled);
        }
        require(miz_fill_holes(&job, &bits, largest));
        assert_same_bits(&bits, &wanted);
    }
}

TEST(small_pieces_are_chosen_and_painted)
{
    for (uint64_t round = 0, seed = 4; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_bits) wanted = blank_bits(bits.width, bits.height);
        MIZ_SCOPED(miz_bits) chosen = {0};
        MIZ_SCOPED(miz_pieces) pieces = {0};
        require(miz_pieces_find(&job, &bits, MIZ_BY_EDGES, &pieces));
        int longest = pick(&seed, 0, 8);
        EACH_CELL (bits, x, y) {
            const miz_piece *piece = miz_piece_at(&pieces, x, y);
            miz_bit_put(&wanted, x, y, piece && miz_box_long_side(piece->box) <= longest);
        }
        size_t all = miz_bits_count(&bits);
        size_t small = miz_bits_count(&wanted);
        assert_close(miz_pieces_choose_small(&pieces, longest) * (double)all, (double)small, 0.01);
        require(miz_pieces_chosen(&job, &pieces, &chosen));
        assert_same_bits(&chosen, &wanted);
        miz_pieces_paint(&pieces, &bits, false);
        assert_int_equal(miz_bits_count(&bits), all - small);
        assert_int_equal(miz_bits_count_both(&bits, &wanted), 0);
    }
}

TEST(overlaps_sums_and_peaks_are_taken_piece_by_piece)
{
    for (uint64_t round = 0, seed = 5; round < ROUNDS; round++) {
        MIZ_SCOPED(miz_bits) bits = random_bits(&seed);
        MIZ_SCOPED(miz_bits) mask = random_bits_of_size(&seed, bits.width, bits.height);
        MIZ_SCOPED(miz_plane) plane = {0};
        MIZ_SCOPED(miz_pieces) pieces = {0};
        require(miz_plane_new(&job, bits.width, bits.height, &plane) &&
                miz_pieces_find(&job, &bits, MIZ_BY_EDGES, &pieces));
        EACH_CELL (plane, x, y)
            miz_plane_row(&plane, y)[x] = (uint8_t)pick(&seed, 0, 255);
        MIZ_SCOPED_MEMORY size_t *counts = calloc(pieces.count + 1, sizeof *counts);
        MIZ_SCOPED_MEMORY size_t *sums = calloc(pieces.count + 1, sizeof *sums);
        MIZ_SCOPED_MEMORY miz_cell *peaks = calloc(pieces.count + 1, sizeof *peaks);
        require(counts && sums && peaks);
        miz_pieces_overlap(&pieces, &mask, counts);
        require(miz_pieces_sum(&job, &pieces, &plane, sums));
        require(miz_pieces_peaks(&job, &pieces, &plane, peaks));
        EACH_CELL (bits, x, y) {
            const miz_piece *piece = miz_piece_at(&pieces, x, y);
            if (!piece)
                continue;
            size_t i = (size_t)(piece - pieces.items);
            counts[i] -= miz_bit(&mask, x, y);
            sums[i] -= (size_t)miz_plane_at(&plane, x, y);
            assert_ptr_equal(miz_piece_at(&pieces, peaks[i].x, peaks[i].y), piece);
            assert_true(miz_plane_at(&plane, peaks[i].x, peaks[i].y) >= miz_plane_at(&plane, x, y));
        }
        for (size_t i = 0; i < pieces.count; i++)
            assert_true(counts[i] == 0 && sums[i] == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_those_that_a_flood_fill_finds),
        cmocka_unit_test(a_flood_takes_the_seeded_pieces_whole),
        cmocka_unit_test(small_holes_clear_of_the_edge_are_filled),
        cmocka_unit_test(small_pieces_are_chosen_and_painted),
        cmocka_unit_test(overlaps_sums_and_peaks_are_taken_piece_by_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
