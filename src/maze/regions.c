/* A watershed. Seeds are sown down the middle of the alleys, and flood the grid from there. */
#include "maze/regions.h"

#include "evidence/odds.h"
#include "image/morphology.h"

enum {
    SURE_GROUND = MIZ_ODDS_BYTE(-3), /* any ridge above these odds makes a gate */
    SURE_HEDGE = MIZ_ODDS_BYTE(4),   /* above these all is level, so floods meet in the middle */
    SHORE = 128,                     /* the height at which sure ground ends */
    INK_HEIGHT = 64
};
/* Until a cell is flooded its label holds all that the flood asks of it: these, and its height. */
#define DRY 0x80000000U
#define HEDGE 0x100U
#define SEED_SPACING 0.22 /* pitches, beyond a seed's own room: less than to the next alley */

static bool find_heights(miz_job *job, const miz_grids *grids, bool inked, miz_plane *heights)
{
    MIZ_SCOPED(miz_bits) sure = {0};
    if (!miz_plane_up_to(job, &grids->odds, SURE_GROUND, &sure))
        return false;
    miz_bits_subtract(&sure, &grids->outside);
    if (!miz_room(job, &sure, heights))
        return false;
    for (int y = 0; y < heights->height; y++) {
        uint8_t *row = miz_plane_row(heights, y);
        const uint8_t *odds = miz_plane_row(&grids->odds, y);
        const uint64_t *ink = miz_bits_row(&grids->ink, y);
        for (int x = 0; x < heights->width; x++) {
            int land = SHORE + miz_clamp(odds[x], SURE_GROUND, SURE_HEDGE) - SURE_GROUND;
            land += INK_HEIGHT * (inked & (odds[x] > MIZ_EVEN) & (int)(ink[x >> 6] >> (x & 63)));
            row[x] = (uint8_t)(row[x] ? SHORE - miz_min(row[x], SHORE) : land);
        }
    }
    return true;
}

static float width_at(int height)
{
    return (float)miz_width_of_room(miz_max(SHORE - height, 0));
}

/* Cells waiting in order of height, and of arrival within a height. */
typedef struct {
    MIZ_LIST(uint32_t) levels[256];
} queue;

static void queue_free(queue *waiting)
{
    for (size_t i = 0; i < MIZ_COUNT(waiting->levels); i++)
        free(waiting->levels[i].items);
}

/* Label the outside, and queue the hollows of the ground. The grid's own rim is always outside. */
static bool find_hollows(miz_job *job, const miz_grids *grids, miz_regions *regions, queue *hollows)
{
    int width = regions->heights.width;
    for (int y = 0; y < regions->heights.height; y++) {
        uint32_t start = (uint32_t)y * (uint32_t)width;
        for (int x = miz_bits_seek(&grids->outside, 0, y, false); x < width;) {
            for (int end = miz_bits_seek(&grids->outside, x, y, true); x < end; x++) {
                const uint8_t *at = regions->heights.values + start + x;
                bool hedge = grids->odds.values[start + x] > MIZ_EVEN;
                regions->labels[start + x] = DRY | HEDGE * hedge | *at;
                if (!hedge & (*at <= at[-1]) & (*at <= at[1]) & (*at <= at[-width]) &
                        (*at <= at[width]) &&
                    !MIZ_PUSH(job, &hollows->levels[*at], start + (uint32_t)x))
                    return false;
            }
            x = miz_bits_seek(&grids->outside, x, y, false);
        }
    }
    return true;
}

static bool sow(miz_job *job, const miz_grids *grids, double pitch, miz_regions *regions)
{
    MIZ_SCOPED(miz_bits) taken = {0};
    MIZ_SCOPED(queue) hollows = {0};
    uint32_t width = (uint32_t)regions->heights.width;
    if (!find_hollows(job, grids, regions, &hollows) ||
        !miz_bits_new(job, regions->heights.width, regions->heights.height, &taken) ||
        !MIZ_PUSH(job, &regions->list, (miz_region){.part = MIZ_OUTSIDE}))
        return false;
    for (int level = 0; level < 256; level++) {
        for (size_t i = 0; i < hollows.levels[level].count; i++) {
            uint32_t cell = hollows.levels[level].items[i];
            miz_cell seed = {(int)(cell % width), (int)(cell / width)};
            if (miz_bit(&taken, seed.x, seed.y))
                continue;
            float room = width_at(level);
            miz_bits_disc(&taken, miz_point_of(seed), room / 2 + SEED_SPACING * pitch, true);
            uint32_t label = regions->labels[cell] = (uint32_t)regions->list.count;
            if (!MIZ_PUSH(job, &regions->list, (miz_region){seed, room, .part = label}))
                return false;
        }
    }
    return true;
}

static bool start_flood(miz_job *job, const miz_regions *regions, queue *waiting)
{
    const uint32_t *labels = regions->labels;
    uint32_t width = (uint32_t)regions->heights.width;
    for (size_t i = 1; i < regions->list.count; i++) {
        miz_cell seed = regions->list.items[i].seed;
        uint32_t cell = (uint32_t)seed.y * width + (uint32_t)seed.x;
        if (!MIZ_PUSH(job, &waiting->levels[regions->heights.values[cell]], cell))
            return false;
    }
    for (uint32_t y = 1; y + 1 < (uint32_t)regions->heights.height; y++)
        for (uint32_t cell = y * width + 1; cell + 1 < (y + 1) * width; cell++)
            if (labels[cell] == MIZ_OUTSIDE &&
                (labels[cell - 1] | labels[cell + 1] | labels[cell - width] |
                 labels[cell + width]) &
                    DRY &&
                !MIZ_PUSH(job, &waiting->levels[SHORE], cell))
                return false;
    return true;
}

/* The outside takes its share of the outer hedge, but no ground. */
static bool flood_level(miz_job *job, miz_regions *regions, queue *waiting, int level)
{
    enum { AHEAD = 12 }; /* cells: they lie all over the grid, so each is fetched early */
    uint32_t *labels = regions->labels;
    uint32_t width = (uint32_t)regions->heights.width;
    for (size_t i = 0; i < waiting->levels[level].count; i++) {
        const uint32_t *next = waiting->levels[level].items + i;
        for (int row = -1; i + AHEAD < waiting->levels[level].count && row <= 1; row++)
            __builtin_prefetch(labels + next[AHEAD] + (ptrdiff_t)row * width);
        const uint32_t beside[] = {*next - 1, *next + 1, *next - width, *next + width};
        uint32_t label = labels[*next];
        uint32_t needed = label == MIZ_OUTSIDE ? DRY | HEDGE : DRY;
        regions->list.items[label].area++;
        for (int side = 0; side < 4; side++) {
            uint32_t found = labels[beside[side]];
            if ((found & needed) != needed)
                continue;
            labels[beside[side]] = label;
            if (!MIZ_PUSH(job, &waiting->levels[miz_max((uint8_t)found, level)], beside[side]))
                return false;
        }
    }
    free(waiting->levels[level].items);
    waiting->levels[level].items = NULL;
    return true;
}

static bool flood(miz_job *job, miz_regions *regions)
{
    MIZ_SCOPED(queue) waiting = {0};
    bool ok = start_flood(job, regions, &waiting);
    for (int level = 0; ok && level < 256; level++)
        ok = flood_level(job, regions, &waiting, level);
    uint32_t *labels = regions->labels;
    for (size_t cell = 0, count = miz_plane_area(&regions->heights); cell < count; cell++)
        labels[cell] = labels[cell] & DRY ? MIZ_OUTSIDE : labels[cell];
    return ok;
}

/* While they are being found, each region's gates to later regions are chained from it. */
typedef struct {
    uint32_t *first;
    MIZ_LIST(uint32_t) next;
} chains;

static void chains_free(chains *found)
{
    free(found->first);
    free(found->next.items);
}

static miz_gate *gate_for(miz_job *job, miz_regions *regions, chains *found, uint32_t a, uint32_t b)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a link is only to what was pushed */
    for (uint32_t link = found->first[a]; link; link = found->next.items[link - 1])
        if (regions->gates.items[link - 1].regions[1] == b)
            return &regions->gates.items[link - 1];
    if (!MIZ_PUSH(job, &found->next, found->first[a]) ||
        !MIZ_PUSH(job, &regions->gates, (miz_gate){{a, b}, .height = UINT8_MAX}))
        return NULL;
    found->first[a] = (uint32_t)regions->gates.count;
    return &regions->gates.items[regions->gates.count - 1];
}

static void add_to_gate(const miz_grids *grids, const miz_plane *heights, miz_cell a, miz_cell b,
                        miz_gate *gate)
{
    int first = miz_plane_row(heights, a.y)[a.x];
    int second = miz_plane_row(heights, b.y)[b.x];
    if (miz_max(first, second) < gate->height) {
        gate->height = (uint8_t)miz_max(first, second);
        gate->at = first > second ? a : b;
        gate->width = width_at(gate->height);
    }
    gate->box = miz_box_gather(gate->box, (miz_box){a.x, a.y, b.x + 1, b.y + 1});
    gate->gap += !miz_bit(&grids->ink, a.x, a.y) && !miz_bit(&grids->ink, b.x, b.y);
    int odds =
        miz_max(miz_plane_row(&grids->odds, a.y)[a.x], miz_plane_row(&grids->odds, b.y)[b.x]);
    gate->blotted |= odds <= SURE_GROUND && miz_bit(&grids->ink, a.x, a.y);
    int place = gate->samples;
    gate->samples = (uint8_t)miz_min(place + 1, MIZ_GATE_SAMPLES);
    for (; place > 0 && gate->lowest[place - 1] > odds; place--)
        if (place < MIZ_GATE_SAMPLES)
            gate->lowest[place] = gate->lowest[place - 1];
    if (place < MIZ_GATE_SAMPLES)
        gate->lowest[place] = (uint8_t)odds;
}

static bool find_gates(miz_job *job, const miz_grids *grids, miz_regions *regions)
{
    MIZ_SCOPED(chains) found = {.first = miz_alloc(job, regions->list.count, sizeof *found.first)};
    int width = regions->heights.width;
    for (int y = 0; found.first && y + 1 < regions->heights.height; y++) {
        const uint32_t *row = regions->labels + (size_t)y * (size_t)width;
        for (int x = 0; x + 1 < width; x++) {
            if (!((row[x] ^ row[x + 1]) | (row[x] ^ row[x + width])))
                continue;
            for (int down = 0; row[x] != MIZ_OUTSIDE && down < 2; down++) {
                uint32_t other = row[x + (down ? width : 1)];
                if (other == row[x] || other == MIZ_OUTSIDE)
                    continue;
                miz_gate *gate = gate_for(job, regions, &found, other < row[x] ? other : row[x],
                                          other < row[x] ? row[x] : other);
                if (!gate)
                    return false;
                add_to_gate(grids, &regions->heights, (miz_cell){x, y},
                            (miz_cell){x + !down, y + down}, gate);
            }
        }
    }
    return found.first != NULL;
}

static bool link_gates(miz_job *job, miz_regions *regions)
{
    miz_region *list = regions->list.items;
    regions->links = miz_alloc(job, regions->gates.count, 2 * sizeof *regions->links);
    if (!regions->links)
        return false;
    for (size_t i = 0; i < 2 * regions->gates.count; i++)
        list[regions->gates.items[i / 2].regions[i % 2]].first_link++;
    for (size_t i = 1; i < regions->list.count; i++)
        list[i].first_link += list[i - 1].first_link;
    for (size_t i = 0; i < 2 * regions->gates.count; i++)
        regions->links[--list[regions->gates.items[i / 2].regions[i % 2]].first_link] =
            (uint32_t)(i / 2);
    return true;
}

bool miz_find_regions(miz_job *job, const miz_grids *grids, double pitch, bool inked,
                      miz_regions *regions)
{
    size_t cells = miz_plane_area(&grids->odds);
    if (cells >= DRY)
        return miz_fail(job, MIZ_ERROR_LIMIT, "the maze has too many alleys to read");
    *regions = (miz_regions){.labels = miz_alloc(job, cells, sizeof *regions->labels)};
    return regions->labels && find_heights(job, grids, inked, &regions->heights) &&
           sow(job, grids, pitch, regions) && flood(job, regions) &&
           find_gates(job, grids, regions) && link_gates(job, regions);
}

void miz_regions_free(miz_regions *regions)
{
    free(regions->labels);
    miz_plane_free(&regions->heights);
    free(regions->list.items);
    free(regions->gates.items);
    free(regions->links);
    *regions = (miz_regions){0};
}

const miz_gate *miz_gate_between(const miz_regions *regions, uint32_t a, uint32_t b)
{
    for (uint32_t i = regions->list.items[a].first_link; i < miz_links_end(regions, a); i++)
        if (miz_beyond(&regions->gates.items[regions->links[i]], a) == b)
            return &regions->gates.items[regions->links[i]];
    return NULL;
}
