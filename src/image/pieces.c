#include "image/pieces.h"

#include "image/source.h"

#include <stdlib.h>

/* Each run starts as a piece of its own. Returns the index after the row's last. */
static size_t list_runs(const miz_bits *bits, int y, miz_run *runs, size_t next)
{
    const uint64_t *row = miz_bits_row(bits, y);
    size_t ended = next;
    uint64_t carry = 0;
    for (size_t i = 0; i < bits->stride; i++) {
        uint64_t before = row[i] << 1 | carry;
        int x = (int)(64 * i);
        for (uint64_t starts = row[i] & ~before; starts; starts &= starts - 1, next++)
            runs[next] = (miz_run){x + __builtin_ctzll(starts), bits->width, (uint32_t)next};
        for (uint64_t ends = before & ~row[i]; ends; ends &= ends - 1)
            runs[ended++].right = x + __builtin_ctzll(ends);
        carry = row[i] >> 63;
    }
    return next;
}

static uint32_t root_of(miz_run *runs, uint32_t run)
{
    while (runs[run].piece != run) {
        runs[run].piece = runs[runs[run].piece].piece;
        run = runs[run].piece;
    }
    return run;
}

/* The earlier run always becomes the root. Returns how many pieces were merged away. */
static size_t join_rows(miz_run *runs, size_t above, size_t below, size_t end, int slack)
{
    size_t merged = 0;
    for (size_t above_end = below; above < above_end && below < end;) {
        if (runs[above].left < runs[below].right + slack &&
            runs[below].left < runs[above].right + slack) {
            uint32_t a = root_of(runs, (uint32_t)above);
            uint32_t b = root_of(runs, (uint32_t)below);
            runs[a > b ? a : b].piece = a > b ? b : a;
            merged += a != b;
        }
        bool above_first = runs[above].right < runs[below].right;
        above += above_first;
        below += !above_first;
    }
    return merged;
}

static void number_and_measure(miz_pieces *pieces)
{
    uint32_t next = 0;
    for (int y = 0; y < pieces->height; y++) {
        for (size_t i = pieces->row_start[y]; i < pieces->row_start[y + 1]; i++) {
            miz_run *run = &pieces->runs[i];
            bool first = run->piece == i;
            run->piece = first ? next++ : pieces->runs[run->piece].piece;
            miz_piece *piece = &pieces->items[run->piece];
            miz_box box = {run->left, y, run->right, y + 1};
            double length = run->right - run->left;
            piece->box = first ? box : miz_box_union(piece->box, box);
            piece->area += (size_t)(run->right - run->left);
            piece->middle.x += length * (run->left + (length - 1) / 2);
            piece->middle.y += length * y;
        }
    }
    for (size_t i = 0; i < pieces->count; i++) {
        pieces->items[i].middle.x /= (double)pieces->items[i].area;
        pieces->items[i].middle.y /= (double)pieces->items[i].area;
    }
}

bool miz_pieces_list_runs(miz_job *job, const miz_bits *bits, miz_pieces *pieces)
{
    *pieces = (miz_pieces){.width = bits->width, .height = bits->height};
    size_t count = miz_bits_count_runs(bits);
    if (count > UINT32_MAX) {
        miz_fail(job, MIZ_ERROR_LIMIT, "the picture has too much detail");
        return false;
    }
    pieces->runs = miz_alloc_raw(job, count, sizeof *pieces->runs);
    pieces->row_start = miz_alloc(job, (size_t)bits->height + 1, sizeof *pieces->row_start);
    if (!pieces->runs || !pieces->row_start) {
        miz_pieces_free(pieces);
        return false;
    }
    for (int y = 0; y < bits->height; y++)
        pieces->row_start[y + 1] = list_runs(bits, y, pieces->runs, pieces->row_start[y]);
    return true;
}

bool miz_pieces_find(miz_job *job, const miz_bits *bits, miz_joining joining, miz_pieces *pieces)
{
    if (!miz_pieces_list_runs(job, bits, pieces))
        return false;
    const size_t *start = pieces->row_start;
    pieces->count = start[bits->height];
    for (int y = 1; y < bits->height; y++)
        pieces->count -= join_rows(pieces->runs, start[y - 1], start[y], start[y + 1],
                                   joining == MIZ_BY_CORNERS);
    pieces->items = miz_alloc(job, pieces->count, sizeof *pieces->items);
    if (!pieces->items) {
        miz_pieces_free(pieces);
        return false;
    }
    number_and_measure(pieces);
    return true;
}

void miz_pieces_free(miz_pieces *pieces)
{
    free(pieces->runs);
    free(pieces->row_start);
    free(pieces->items);
    *pieces = (miz_pieces){0};
}

const miz_run *miz_run_at(const miz_pieces *pieces, int x, int y)
{
    if (y < 0 || y >= pieces->height)
        return NULL;
    size_t low = pieces->row_start[y];
    size_t high = pieces->row_start[y + 1];
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const miz_run *run = &pieces->runs[middle];
        if (x < run->left)
            high = middle;
        else if (x >= run->right)
            low = middle + 1;
        else
            return run;
    }
    return NULL;
}

miz_piece *miz_piece_at(const miz_pieces *pieces, int x, int y)
{
    const miz_run *run = miz_run_at(pieces, x, y);
    return run ? &pieces->items[run->piece] : NULL;
}

miz_cell miz_piece_cell(const miz_pieces *pieces, const miz_piece *piece)
{
    miz_cell cell = {piece->box.left, piece->box.top};
    while (miz_piece_at(pieces, cell.x, cell.y) != piece)
        cell.x++;
    return cell;
}

static size_t ones_in_run(const uint64_t *row, const miz_run *run)
{
    unsigned first = (unsigned)run->left / 64;
    unsigned last = (unsigned)(run->right - 1) / 64;
    uint64_t word = row[first] & UINT64_MAX << (run->left & 63);
    size_t ones = 0;
    for (unsigned i = first; i < last; word = row[++i])
        ones += miz_ones(word);
    return ones + miz_ones(word & UINT64_MAX >> (63 - ((run->right - 1) & 63)));
}

void miz_pieces_overlap(const miz_pieces *pieces, const miz_bits *mask, size_t *counts)
{
    for (int y = 0; y < pieces->height; y++)
        for (size_t i = pieces->row_start[y]; i < pieces->row_start[y + 1]; i++)
            counts[pieces->runs[i].piece] += ones_in_run(miz_bits_row(mask, y), &pieces->runs[i]);
}

bool miz_pieces_sum(miz_job *job, const miz_pieces *pieces, const miz_plane *plane, size_t *sums)
{
    MIZ_SCOPED(miz_rows) rows = {.plane = plane};
    for (int y = 0; y < pieces->height; y++) {
        for (size_t i = pieces->row_start[y]; i < pieces->row_start[y + 1]; i++) {
            const uint8_t *row = miz_rows_at(job, &rows, y);
            if (!row)
                return false;
            for (int x = pieces->runs[i].left; x < pieces->runs[i].right; x++)
                sums[pieces->runs[i].piece] += row[x];
        }
    }
    return true;
}

bool miz_pieces_peaks(miz_job *job, const miz_pieces *pieces, const miz_plane *plane,
                      miz_cell *peaks)
{
    MIZ_SCOPED(miz_rows) rows = {.plane = plane};
    MIZ_SCOPED_MEMORY int *heights = miz_alloc(job, pieces->count, sizeof *heights); /* plus 1 */
    for (int y = 0; heights && y < pieces->height; y++) {
        for (size_t i = pieces->row_start[y]; i < pieces->row_start[y + 1]; i++) {
            const miz_run *run = &pieces->runs[i];
            const uint8_t *row = miz_rows_at(job, &rows, y);
            if (!row)
                return false;
            for (int x = run->left; x < run->right; x++) {
                if (row[x] >= heights[run->piece]) {
                    heights[run->piece] = row[x] + 1;
                    peaks[run->piece] = (miz_cell){x, y};
                }
            }
        }
    }
    return heights != NULL;
}

miz_piece *miz_pieces_largest(const miz_pieces *pieces)
{
    miz_piece *largest = NULL;
    for (size_t i = 0; i < pieces->count; i++)
        if (!largest || pieces->items[i].area > largest->area)
            largest = &pieces->items[i];
    return largest;
}

double miz_pieces_choose_small(miz_pieces *pieces, double longest)
{
    double small = 0;
    double all = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        miz_piece *piece = &pieces->items[i];
        piece->chosen = miz_box_long_side(piece->box) <= longest;
        small += piece->chosen ? (double)piece->area : 0;
        all += (double)piece->area;
    }
    return all > 0 ? small / all : 0;
}

void miz_pieces_choose(miz_pieces *pieces, const miz_bits *mask)
{
    for (size_t i = 0; i < pieces->count; i++)
        pieces->items[i].chosen = false;
    for (int y = 0; y < pieces->height; y++) {
        for (size_t i = pieces->row_start[y]; i < pieces->row_start[y + 1]; i++) {
            miz_piece *piece = &pieces->items[pieces->runs[i].piece];
            piece->chosen = piece->chosen || ones_in_run(miz_bits_row(mask, y), &pieces->runs[i]);
        }
    }
}

void miz_pieces_paint(const miz_pieces *pieces, miz_bits *bits, bool value)
{
    for (int y = 0; y < pieces->height; y++)
        for (size_t i = pieces->row_start[y]; i < pieces->row_start[y + 1]; i++)
            if (pieces->items[pieces->runs[i].piece].chosen)
                miz_bits_span(bits, pieces->runs[i].left, pieces->runs[i].right, y, value);
}

bool miz_pieces_chosen(miz_job *job, const miz_pieces *pieces, miz_bits *bits)
{
    if (!miz_bits_new(job, pieces->width, pieces->height, bits))
        return false;
    miz_pieces_paint(pieces, bits, true);
    return true;
}

bool miz_piece_alone(miz_job *job, miz_pieces *pieces, const miz_piece *piece, miz_bits *bits)
{
    for (size_t i = 0; i < pieces->count; i++)
        pieces->items[i].chosen = &pieces->items[i] == piece;
    return miz_pieces_chosen(job, pieces, bits);
}

bool miz_fill_holes(miz_job *job, miz_bits *bits, double largest)
{
    MIZ_SCOPED(miz_bits) rest = {0};
    MIZ_SCOPED(miz_pieces) holes = {0};
    if (!miz_bits_inverse(job, bits, &rest) || !miz_pieces_find(job, &rest, MIZ_BY_EDGES, &holes))
        return false;
    for (size_t i = 0; i < holes.count; i++) {
        miz_box box = holes.items[i].box;
        holes.items[i].chosen = (double)holes.items[i].area <= largest && box.left > 0 &&
                                box.top > 0 && box.right < bits->width && box.bottom < bits->height;
    }
    miz_pieces_paint(&holes, bits, true);
    return true;
}

bool miz_flood(miz_job *job, const miz_bits *bits, miz_joining joining, const miz_bits *seeds,
               miz_bits *reached)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    *reached = (miz_bits){0};
    if (!miz_pieces_find(job, bits, joining, &pieces))
        return false;
    miz_pieces_choose(&pieces, seeds);
    return miz_pieces_chosen(job, &pieces, reached);
}
