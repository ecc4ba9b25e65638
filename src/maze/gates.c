#include "maze/gates.h"

/* In alleys. */
#define SHOULDERS 0.3 /* the stretch of a gate over which its odds are summed */
#define CLEAR_GAP 0.6 /* so long a gap in the ink speaks for an opening */
#define ISLAND 0.8    /* the shortest hedge that a way round is a loop */

/* In logits. */
#define THRESHOLD_SAY 1.5 /* for a gate that the ink bars, or leaves clear */
#define NARROWNESS 4.0    /* against a gate of no width, falling to nothing at NARROW */
#define NARROW 0.45       /* of the ground on its narrower side */
#define JOINS 1.5         /* for a gate without which part of the maze could not be reached */
#define MOST_LOOP 1.5     /* against one that makes a loop, in a maze that has none */
#define BRAIDED 0.05      /* loops to a square pitch, at which one more is no surprise */
#define SETTLED 6.0       /* beyond this the shape of the maze changes nothing */

#define CLUTTERED 0.1 /* of the gates across alleys */

static float odds_of(const miz_reading *reading, const miz_gate *gate)
{
    double alley = reading->grids.alley;
    int samples = miz_clamp((int)(SHOULDERS * alley + 0.5), 1, gate->samples);
    double sum = 0;
    for (int i = 0; i < samples; i++)
        sum += gate->lowest[i];
    double odds = -miz_logit_of(sum / samples);
    if (reading->inked)
        odds += THRESHOLD_SAY * (2 * fmin(gate->gap / (CLEAR_GAP * alley), 1) - 1);
    const miz_region *list = reading->regions.list.items;
    double beside = fmin(fminf(list[gate->regions[0]].width, list[gate->regions[1]].width), alley);
    if (gate->width > 0)
        odds -= NARROWNESS * fmax(1 - gate->width / (NARROW * beside), 0);
    return (float)odds;
}

static uint32_t part_of(miz_region *list, uint32_t region)
{
    while (list[region].part != region)
        region = list[region].part = list[list[region].part].part;
    return region;
}

static void open_gate(miz_region *list, miz_gate *gate)
{
    uint32_t a = part_of(list, gate->regions[0]);
    uint32_t b = part_of(list, gate->regions[1]);
    gate->open = true;
    if (a != b) {
        list[b].part = a;
        list[a].part_area += list[b].part_area;
    }
}

/* Whether both its regions open on a third, so that the loop it would make is round nothing. */
static bool is_bypassed(const miz_regions *regions, const miz_gate *gate)
{
    uint32_t from = gate->regions[0];
    for (uint32_t i = regions->list.items[from].first_link; i < miz_links_end(regions, from); i++) {
        const miz_gate *first = &regions->gates.items[regions->links[i]];
        const miz_gate *second =
            miz_gate_between(regions, miz_beyond(first, from), gate->regions[1]);
        if (first->open && second && second->open)
            return true;
    }
    return false;
}

static int likeliest_first(const void *first, const void *second)
{
    const miz_gate *a = *(miz_gate *const *)first;
    const miz_gate *b = *(miz_gate *const *)second;
    return a->odds != b->odds ? (a->odds < b->odds) - (a->odds > b->odds) : (a > b) - (a < b);
}

static bool count_loops(miz_job *job, miz_reading *reading)
{
    MIZ_SCOPED(miz_bits) land = {0};
    MIZ_SCOPED(miz_pieces) islands = {0};
    if (!miz_plane_up_to(job, &reading->grids.odds, MIZ_EVEN, &land))
        return false;
    miz_bits_invert(&land);
    miz_bits_or(&land, &reading->grids.outside);
    if (!miz_pieces_find(job, &land, MIZ_BY_CORNERS, &islands))
        return false;
    double count = -1;
    for (size_t i = 0; i < islands.count; i++)
        count += miz_box_long_side(islands.items[i].box) > ISLAND * reading->pitch;
    size_t inside = miz_plane_area(&reading->grids.odds) - miz_bits_count(&reading->grids.outside);
    reading->loops = fmax(count, 0) * reading->pitch * reading->pitch / (double)(inside + 1);
    return true;
}

/* Paving, a dotted walk or a pencil line is little ink, but lies on many gates. */
static bool is_cluttered(const miz_regions *regions)
{
    double clear = 1;
    double blotted = 0;
    for (size_t i = 0; i < regions->gates.count; i++) {
        clear += regions->gates.items[i].lowest[0] < MIZ_EVEN;
        blotted += regions->gates.items[i].blotted;
    }
    return blotted > CLUTTERED * clear;
}

/* Mazes are made so that all of them can be reached, mostly by one way only. So the unsure gates
 * are taken likeliest first, and each is favoured if it joins two parts, and not if it loops. */
bool miz_settle_gates(miz_job *job, miz_reading *reading)
{
    miz_regions *regions = &reading->regions;
    miz_region *list = regions->list.items;
    MIZ_SCOPED_MEMORY miz_gate **unsure = miz_alloc(job, regions->gates.count, sizeof(miz_gate *));
    if (!unsure || !count_loops(job, reading))
        return false;
    for (size_t i = 0; i < regions->list.count; i++)
        list[i].part_area = list[i].area;
    reading->inked &= !is_cluttered(regions);
    size_t count = 0;
    for (size_t i = 0; i < regions->gates.count; i++) {
        miz_gate *gate = &regions->gates.items[i];
        gate->odds = odds_of(reading, gate);
        if (gate->odds >= SETTLED)
            open_gate(list, gate);
        else if (gate->odds > -SETTLED)
            unsure[count++] = gate;
    }
    qsort(unsure, count, sizeof(miz_gate *), likeliest_first);
    float against_loop = (float)(MOST_LOOP * fmax(1 - reading->loops / BRAIDED, 0));
    for (size_t i = 0; i < count; i++) {
        miz_gate *gate = unsure[i];
        uint32_t a = part_of(list, gate->regions[0]);
        uint32_t b = part_of(list, gate->regions[1]);
        if (a != b)
            gate->odds += (float)JOINS;
        else if (!is_bypassed(regions, gate))
            gate->odds -= against_loop;
        if (gate->odds > 0)
            open_gate(list, gate);
    }
    for (uint32_t i = 0; i < regions->list.count; i++)
        list[i].part_area = list[list[i].part = part_of(list, i)].part_area;
    return true;
}

typedef bool seam_fn(const miz_reading *reading, const void *context, miz_cell a, miz_cell b);

/* Of each two cells side by side in different regions that `parts` chooses, set the higher. */
static void draw_seams(const miz_reading *reading, miz_box box, seam_fn *parts, const void *context,
                       miz_bits *seams)
{
    const miz_plane *heights = &reading->regions.heights;
    box = miz_box_common(box, (miz_box){0, 0, heights->width - 1, heights->height - 1});
    for (int y = box.top; y < box.bottom; y++) {
        const uint32_t *row = reading->regions.labels + (size_t)y * (size_t)heights->width;
        for (int x = box.left; x < box.right; x++) {
            for (int down = 0; down < 2; down++) {
                miz_cell a = {x, y};
                miz_cell b = {x + !down, y + down};
                if (row[x] == row[x + (down ? heights->width : 1)] ||
                    !parts(reading, context, a, b))
                    continue;
                miz_cell higher =
                    miz_plane_at(heights, a.x, a.y) > miz_plane_at(heights, b.x, b.y) ? a : b;
                miz_bit_put(seams, higher.x, higher.y, true);
            }
        }
    }
}

static const miz_gate *gate_at(const miz_reading *reading, miz_cell a, miz_cell b)
{
    const miz_regions *regions = &reading->regions;
    return miz_gate_between(regions, miz_region_at(regions, a), miz_region_at(regions, b));
}

static bool is_of_gate(const miz_reading *reading, const void *gate, miz_cell a, miz_cell b)
{
    return gate_at(reading, a, b) == gate;
}

/* Along an open gate or the outline, only what the network calls hedge is. A shut gate that is a
 * mere corner of sure ground is none. */
static bool is_hedge(const miz_reading *reading, const void *opened, miz_cell a, miz_cell b)
{
    const miz_plane *odds = &reading->grids.odds;
    bool likely = miz_max(miz_plane_at(odds, a.x, a.y), miz_plane_at(odds, b.x, b.y)) > MIZ_EVEN;
    if (likely && !opened)
        return true;
    const miz_gate *gate = gate_at(reading, a, b);
    if (opened && gate && (gate == opened || gate->open))
        return false;
    return likely || (gate && !gate->open && !is_bypassed(&reading->regions, gate));
}

#define CARVED 1.0 /* pitches round a gate */

/* Each region is flooded from its seed, so all of it up to the gate's height is connected. */
static void carve(const miz_reading *reading, const miz_gate *gate, miz_bits *hedge)
{
    const miz_regions *regions = &reading->regions;
    miz_box box = miz_box_round(gate->at, (int)(CARVED * reading->pitch));
    int level = gate->height + MIZ_LOGIT_UNIT / 2;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            uint32_t label = miz_region_at(regions, (miz_cell){x, y});
            if ((label == gate->regions[0] || label == gate->regions[1]) &&
                miz_plane_at(&regions->heights, x, y) <= level)
                miz_bit_put(hedge, x, y, false);
        }
    }
    draw_seams(reading, miz_box_grown(box, 1), is_hedge, gate, hedge);
}

void miz_paint_gate(const miz_reading *reading, const miz_gate *gate, bool open, miz_bits *hedge)
{
    if (open)
        carve(reading, gate, hedge);
    else
        draw_seams(reading, gate->box, is_of_gate, gate, hedge);
}

bool miz_paint_gates(miz_job *job, miz_reading *reading)
{
    miz_grids *grids = &reading->grids;
    const miz_regions *regions = &reading->regions;
    if (!miz_bits_like(job, &grids->hedge, &reading->seams))
        return false;
    draw_seams(reading, (miz_box){0, 0, grids->odds.width, grids->odds.height}, is_hedge, NULL,
               &reading->seams);
    miz_bits_or(&grids->hedge, &reading->seams);
    for (size_t i = 0; i < regions->gates.count; i++) {
        const miz_gate *gate = &regions->gates.items[i];
        if (gate->open && miz_plane_at(&grids->odds, gate->at.x, gate->at.y) > MIZ_EVEN)
            carve(reading, gate, &grids->hedge);
    }
    miz_bits_and(&reading->seams, &grids->hedge);
    const uint32_t *label = regions->labels;
    for (int y = 0; y < grids->odds.height; y++) {
        uint64_t *row = miz_bits_row(&grids->outside, y);
        for (int x = 0; x < grids->odds.width; x++)
            row[x >> 6] |= (uint64_t)(*label++ == MIZ_OUTSIDE) << (x & 63);
    }
    return true;
}
