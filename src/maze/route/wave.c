#include "maze/route/wave.h"

#include "base/heap.h"
#include "maze/route/tunnels.h"

#include <stdlib.h>

/* A cell holds 0 if it is hedge, and otherwise its distance plus AT_SOURCE. A rim of hedge two
 * cells deep spares every test of the edges. */
enum { RIM = 2, AT_SOURCE = 128 };

/* A lean wave keeps only the last bits of that, plus one. That is enough to compare cells
 * that a move joins. */
enum { LEAN_RANGE = 128, LEAN_UNREACHED = UINT8_MAX };

/* 5, 7 and 11 stand for 1, the root of 2 and the root of 5. */
enum { STRAIGHT = MIZ_WAVE_UNIT, DIAGONAL = 7, KNIGHT = 11, BUCKETS = 16 };

enum { CELLS_BETWEEN_REPORTS = 1 << 20 };

typedef MIZ_LIST(uint32_t) bucket;

struct miz_leap {
    uint32_t from, to, length;
};

static ptrdiff_t stride_of(const miz_wave *wave)
{
    return (ptrdiff_t)wave->width + 2 * (ptrdiff_t)RIM;
}

static uint32_t index_of(const miz_wave *wave, miz_cell cell)
{
    return (uint32_t)((cell.y + RIM) * stride_of(wave) + cell.x + RIM);
}

static miz_cell cell_of(const miz_wave *wave, ptrdiff_t index)
{
    return (miz_cell){(int)(index % stride_of(wave)) - RIM, (int)(index / stride_of(wave)) - RIM};
}

static bool lay_ground(miz_job *job, const miz_bits *path, miz_wave *wave)
{
    uint64_t cells = (uint64_t)stride_of(wave) * ((uint64_t)path->height + 2 * (uint64_t)RIM);
    if (cells > UINT32_MAX / STRAIGHT)
        return miz_fail(job, MIZ_ERROR_LIMIT, "the maze is too large to search");
    size_t size = wave->lean ? 1 : sizeof(uint32_t);
    uint8_t *bytes = wave->cells = miz_alloc(job, (size_t)cells, size);
    for (int y = 0; bytes && y < path->height; y++) {
        for (int x = miz_bits_seek(path, 0, y, true); x < path->width;) {
            int end = miz_bits_seek(path, x, y, false);
            memset(bytes + size * index_of(wave, (miz_cell){x, y}), UINT8_MAX,
                   size * (size_t)(end - x));
            x = miz_bits_seek(path, end, y, true);
        }
    }
    return bytes != NULL;
}

/* The cells alone, by value, so that the inner loop is compiled once for each kind. */
typedef struct {
    void *cells;
    bool lean;
} ground;

static inline ground ground_of(const miz_wave *wave)
{
    return (ground){wave->cells, wave->lean};
}

static inline bool is_open(ground all, ptrdiff_t index)
{
    return all.lean ? ((const uint8_t *)all.cells)[index] : ((const uint32_t *)all.cells)[index];
}

/* What a cell holds, given what one that is joined to it holds. */
static inline uint32_t held(ground all, ptrdiff_t index, uint32_t beside)
{
    if (!all.lean)
        return ((const uint32_t *)all.cells)[index];
    uint32_t kept = ((const uint8_t *)all.cells)[index];
    uint32_t least = beside - LEAN_RANGE / 2;
    uint32_t distance = least + (kept - 1 - least) % LEAN_RANGE;
    return kept == 0 ? 0 : kept == LEAN_UNREACHED ? MIZ_UNREACHED : distance;
}

static inline void hold(ground all, ptrdiff_t index, uint32_t distance)
{
    if (all.lean)
        ((uint8_t *)all.cells)[index] = (uint8_t)(distance % LEAN_RANGE + 1);
    else
        ((uint32_t *)all.cells)[index] = distance;
}

/* Returns where the next cell reached at this distance goes. */
static inline uint32_t *relax(ground all, ptrdiff_t index, uint32_t distance, uint32_t *next)
{
    if (distance < held(all, index, distance)) {
        hold(all, index, distance);
        *next++ = (uint32_t)index;
    }
    return next;
}

/* The ends of the buckets that a straight, a diagonal and a knight's move lead to. */
typedef struct {
    uint32_t *straight, *diagonal, *knight;
} landings;

/* The moves into one quarter, between the straight steps `a` and `b`. */
static inline landings relax_quarter(ground all, ptrdiff_t at, uint32_t here, ptrdiff_t a,
                                     ptrdiff_t b, miz_moves moves, landings to)
{
    to.straight = relax(all, at + a, here + STRAIGHT, to.straight);
    /* A quarter whose diagonal is hedge, or behind the wave, has nothing more to gain. */
    if (moves == MIZ_MOVES_4 || held(all, at + a + b, here) <= here + STRAIGHT)
        return to;
    bool open_a = is_open(all, at + a);
    bool open_b = is_open(all, at + b);
    if (open_a && open_b)
        to.diagonal = relax(all, at + a + b, here + DIAGONAL, to.diagonal);
    if (moves == MIZ_MOVES_16 && open_a)
        to.knight = relax(all, at + 2 * a + b, here + KNIGHT, to.knight);
    if (moves == MIZ_MOVES_16 && open_b)
        to.knight = relax(all, at + a + 2 * b, here + KNIGHT, to.knight);
    return to;
}

static inline __attribute__((always_inline)) landings relax_front(ground all, miz_wave *wave,
                                                                  const bucket *front,
                                                                  uint32_t distance, landings to,
                                                                  uint32_t *last)
{
    ptrdiff_t down = stride_of(wave);
    miz_moves moves = wave->moves;
    for (size_t i = 0; i < front->count; i++) {
        uint32_t at = front->items[i];
        if (held(all, at, distance) != distance)
            continue;
        to = relax_quarter(all, at, distance, 1, down, moves, to);
        to = relax_quarter(all, at, distance, down, -1, moves, to);
        to = relax_quarter(all, at, distance, -1, -down, moves, to);
        to = relax_quarter(all, at, distance, -down, 1, moves, to);
        *last = at;
        wave->reached++;
    }
    return to;
}

static bool spread_bucket(miz_job *job, miz_wave *wave, bucket buckets[BUCKETS], uint32_t distance,
                          uint32_t *last)
{
    bucket *front = &buckets[distance % BUCKETS];
    bucket *ahead[3] = {&buckets[(distance + STRAIGHT) % BUCKETS],
                        &buckets[(distance + DIAGONAL) % BUCKETS],
                        &buckets[(distance + KNIGHT) % BUCKETS]};
    for (int i = 0; i < 3; i++)
        if (!MIZ_RESERVE(job, ahead[i], ahead[i]->count + 8 * front->count + 1))
            return false;
    landings to = {ahead[0]->items + ahead[0]->count, ahead[1]->items + ahead[1]->count,
                   ahead[2]->items + ahead[2]->count};
    to = wave->lean ? relax_front((ground){wave->cells, true}, wave, front, distance, to, last)
                    : relax_front((ground){wave->cells, false}, wave, front, distance, to, last);
    front->count = 0;
    ahead[0]->count = (size_t)(to.straight - ahead[0]->items);
    ahead[1]->count = (size_t)(to.diagonal - ahead[1]->items);
    ahead[2]->count = (size_t)(to.knight - ahead[2]->items);
    return true;
}

static int by_start(const void *first, const void *second)
{
    const struct miz_leap *a = first;
    const struct miz_leap *b = second;
    return (a->from > b->from) - (a->from < b->from);
}

static bool list_leaps(miz_job *job, const miz_tunnels *tunnels, miz_wave *wave)
{
    for (size_t i = 0; i < 2 * tunnels->count; i++) {
        const miz_tunnel *tunnel = &tunnels->items[i / 2];
        if (!MIZ_PUSH(job, &wave->leaps,
                      (struct miz_leap){index_of(wave, tunnel->ends[i % 2]),
                                        index_of(wave, tunnel->ends[1 - i % 2]),
                                        (uint32_t)lround(STRAIGHT * miz_tunnel_length(tunnel))}))
            return false;
    }
    if (wave->leaps.count > 0)
        qsort(wave->leaps.items, wave->leaps.count, sizeof *wave->leaps.items, by_start);
    return true;
}

/* The first leap from a cell, or from any after it. */
static size_t first_leap(const miz_wave *wave, uint32_t from)
{
    size_t low = 0;
    for (size_t high = wave->leaps.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (wave->leaps.items[middle].from < from)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A tunnel is longer than the buckets reach, so whoever is in one waits in `under`. */
static bool use_tunnels(miz_job *job, miz_wave *wave, bucket *front, uint32_t distance,
                        miz_heap *under)
{
    while (under->count > 0 && under->items[0].rank <= distance) {
        size_t at = miz_heap_pop(under).item;
        if (distance >= held(ground_of(wave), (ptrdiff_t)at, distance))
            continue;
        hold(ground_of(wave), (ptrdiff_t)at, distance);
        if (!MIZ_PUSH(job, front, (uint32_t)at))
            return false;
    }
    const struct miz_leap *leaps = wave->leaps.items;
    for (size_t i = 0; i < front->count; i++) {
        uint32_t at = front->items[i];
        for (size_t j = first_leap(wave, at); j < wave->leaps.count && leaps[j].from == at; j++)
            if (held(ground_of(wave), at, distance) == distance &&
                !miz_heap_push(job, under, (double)distance + leaps[j].length, leaps[j].to))
                return false;
    }
    return true;
}

static bool spread(miz_job *job, miz_wave *wave, miz_heap *under, bucket buckets[BUCKETS],
                   size_t cell_count)
{
    uint32_t last = index_of(wave, (miz_cell){0, 0});
    size_t next_report = CELLS_BETWEEN_REPORTS;
    for (uint32_t distance = AT_SOURCE, idle = 0; idle <= KNIGHT || under->count > 0; distance++) {
        if (wave->leaps.count > 0 &&
            !use_tunnels(job, wave, &buckets[distance % BUCKETS], distance, under))
            return false;
        idle = buckets[distance % BUCKETS].count ? 0 : idle + 1;
        if (!idle && !spread_bucket(job, wave, buckets, distance, &last))
            return false;
        if (wave->reached >= next_report) {
            next_report += CELLS_BETWEEN_REPORTS;
            if (!miz_progress(job, "search", (double)wave->reached / (double)cell_count))
                return false;
        }
    }
    wave->farthest = cell_of(wave, last);
    return true;
}

static bool start_wave(miz_job *job, const miz_bits *path, const miz_tunnels *tunnels,
                       const miz_cell *sources, size_t source_count, miz_wave *wave)
{
    miz_heap under = {0};
    wave->width = path->width;
    wave->height = path->height;
    bucket buckets[BUCKETS] = {0};
    bool ok = lay_ground(job, path, wave) && list_leaps(job, tunnels, wave);
    for (size_t i = 0; ok && i < source_count; i++) {
        if (!miz_bit(path, sources[i].x, sources[i].y) || miz_wave_at(wave, sources[i]) == 0)
            continue;
        hold(ground_of(wave), index_of(wave, sources[i]), AT_SOURCE);
        ok = MIZ_PUSH(job, &buckets[AT_SOURCE % BUCKETS], index_of(wave, sources[i]));
    }
    ok = ok && spread(job, wave, &under, buckets, miz_bits_count(path));
    free(under.items);
    for (int i = 0; i < BUCKETS; i++)
        free(buckets[i].items);
    if (!ok)
        miz_wave_free(wave);
    return ok;
}

bool miz_wave_spread(miz_job *job, const miz_bits *path, miz_moves moves, const miz_cell *sources,
                     size_t source_count, miz_wave *wave)
{
    return miz_wave_spread_under(job, path, &(miz_tunnels){0}, moves, sources, source_count, wave);
}

bool miz_wave_spread_under(miz_job *job, const miz_bits *path, const miz_tunnels *tunnels,
                           miz_moves moves, const miz_cell *sources, size_t source_count,
                           miz_wave *wave)
{
    *wave = (miz_wave){.moves = moves};
    return start_wave(job, path, tunnels, sources, source_count, wave);
}

bool miz_wave_spread_lean(miz_job *job, const miz_bits *path, miz_moves moves, miz_cell source,
                          miz_wave *wave)
{
    *wave = (miz_wave){.moves = moves, .lean = true};
    return start_wave(job, path, &(miz_tunnels){0}, &source, 1, wave);
}

void miz_wave_free(miz_wave *wave)
{
    free(wave->cells);
    free(wave->leaps.items);
    *wave = (miz_wave){0};
}

/* A move by which the wave came to a cell: its cells, as offsets from that one. */
typedef struct {
    int count; /* 0 at a source */
    uint32_t length;
    ptrdiff_t cells[3];
} move;

static bool came_from(ground all, ptrdiff_t at, ptrdiff_t offset, uint32_t length)
{
    uint32_t here = held(all, at, 2 * LEAN_RANGE);
    return is_open(all, at + offset) && held(all, at + offset, here) + length == here;
}

static move step_back(const miz_wave *wave, ptrdiff_t at)
{
    ground all = ground_of(wave);
    ptrdiff_t down = stride_of(wave);
    const ptrdiff_t ways[4] = {1, down, -1, -down};
    for (int i = 0; wave->moves == MIZ_MOVES_16 && i < 8; i++) {
        ptrdiff_t a = ways[i / 2];
        ptrdiff_t b = ways[(i / 2 + (i % 2 ? 1 : 3)) % 4];
        if (is_open(all, at + a) && is_open(all, at + a + b) &&
            came_from(all, at, 2 * a + b, KNIGHT))
            return (move){3, KNIGHT, {a, a + b, 2 * a + b}};
    }
    for (int i = 0; wave->moves != MIZ_MOVES_4 && i < 4; i++) {
        ptrdiff_t a = ways[i];
        ptrdiff_t b = ways[(i + 1) % 4];
        if (is_open(all, at + a) && is_open(all, at + b) && came_from(all, at, a + b, DIAGONAL))
            return (move){1, DIAGONAL, {a + b}};
    }
    for (int i = 0; i < 4; i++)
        if (came_from(all, at, ways[i], STRAIGHT))
            return (move){1, STRAIGHT, {ways[i]}};
    const struct miz_leap *leaps = wave->leaps.items;
    uint32_t here = (uint32_t)at;
    for (size_t i = first_leap(wave, here); i < wave->leaps.count && leaps[i].from == here; i++)
        if (came_from(all, at, (ptrdiff_t)leaps[i].to - at, leaps[i].length))
            return (move){1, leaps[i].length, {(ptrdiff_t)leaps[i].to - at}};
    return (move){0};
}

uint32_t miz_wave_at(const miz_wave *wave, miz_cell cell)
{
    if ((unsigned)cell.x >= (unsigned)wave->width || (unsigned)cell.y >= (unsigned)wave->height)
        return MIZ_UNREACHED;
    ptrdiff_t at = index_of(wave, cell);
    uint32_t distance = held(ground_of(wave), at, AT_SOURCE);
    if (distance == 0 || distance == MIZ_UNREACHED)
        return MIZ_UNREACHED;
    if (!wave->lean)
        return distance - AT_SOURCE;
    distance = 0;
    for (move back; (back = step_back(wave, at)).count > 0; at += back.cells[back.count - 1])
        distance += back.length;
    return distance;
}

bool miz_wave_descend(miz_job *job, const miz_wave *wave, miz_cell from, miz_cells *cells)
{
    ptrdiff_t at = index_of(wave, from);
    if (!MIZ_PUSH(job, cells, from))
        return false;
    for (move back; (back = step_back(wave, at)).count > 0; at += back.cells[back.count - 1])
        for (int i = 0; i < back.count; i++)
            if (!MIZ_PUSH(job, cells, cell_of(wave, at + back.cells[i])))
                return false;
    return true;
}
