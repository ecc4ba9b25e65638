#include "solve/risks.h"

#include "solve/ends/features.h"

#define SAME_LENGTH 0.04  /* of the route, and a pitch more: a way so near in length is as good */
#define UNDER_A_MARK 0.7  /* pitches from an end: what stands there is no hedge */
#define UNSOLVABLE 0.05   /* the odds that a maze has no way through */
#define NEGLIGIBLE 6.0    /* the logit of a gate that is beyond doubt */
enum { MOST_TRIED = 16 }; /* of the gates on the route, the least sure are tried shut */

typedef struct {
    const miz_reading *reading;
    uint32_t start, goal;
    miz_way *from_start, *from_goal;
    miz_way way;
    double slack;
} search;

static void search_free(search *work)
{
    free(work->from_start);
    free(work->from_goal);
}

/* Keep the list in order, with only the gravest of those at one place. */
static bool add_risk(miz_job *job, const miz_reading *reading, miz_risk risk, miz_risks *risks)
{
    size_t place = 0;
    for (; place < risks->list.count; place++) {
        const miz_risk *other = &risks->list.items[place];
        if (other->passed == risk.passed &&
            miz_cells_apart(other->gate->at, risk.gate->at) < reading->pitch)
            break;
    }
    if (place < risks->list.count && risks->list.items[place].chance >= risk.chance)
        return true;
    if (place == risks->list.count && !MIZ_PUSH(job, &risks->list, risk))
        return false;
    for (; place > 0 && risks->list.items[place - 1].chance < risk.chance; place--)
        risks->list.items[place] = risks->list.items[place - 1];
    risks->list.items[place] = risk;
    return true;
}

/* A way that is so much more surprising than the route has this chance against it. */
static double chance_against(double surprise)
{
    return miz_chance_of(-surprise);
}

static bool add_short_cuts(miz_job *job, const search *work, miz_risks *risks)
{
    const miz_regions *regions = &work->reading->regions;
    for (size_t i = 0; i < 2 * regions->gates.count; i++) {
        const miz_gate *gate = &regions->gates.items[i / 2];
        if (gate->open || gate->odds < -NEGLIGIBLE)
            continue;
        miz_way before = work->from_start[gate->regions[i % 2]];
        miz_way after = work->from_goal[gate->regions[1 - i % 2]];
        double more = fmax(before.surprise + after.surprise - work->way.surprise, 0) - gate->odds;
        if (before.length + miz_gate_length(regions, gate) + after.length <
                work->way.length - work->slack &&
            more < NEGLIGIBLE &&
            !add_risk(job, work->reading, (miz_risk){gate, false, chance_against(more)}, risks))
            return false;
    }
    return true;
}

/* Were it shut, the maze would need another way, or have none. */
static bool try_shut(miz_job *job, const search *work, const miz_gate *gate, miz_risks *risks)
{
    MIZ_SCOPED_MEMORY miz_way *ways =
        miz_reach_from(job, &work->reading->regions, work->start, gate);
    if (!ways)
        return false;
    miz_way other = ways[work->goal];
    if (fabsf(other.length - work->way.length) <= work->slack)
        return true;
    double rest = work->way.surprise - (gate->open ? 0 : miz_surprise(gate->odds));
    double more = gate->odds - log(fmin(exp(rest - other.surprise) + UNSOLVABLE, 1));
    return add_risk(job, work->reading, (miz_risk){gate, true, chance_against(more)}, risks);
}

static bool add_passed(miz_job *job, const search *work, miz_risks *risks)
{
    const miz_regions *regions = &work->reading->regions;
    const miz_gate *unsure[MOST_TRIED + 1];
    size_t count = 0;
    for (uint32_t region = work->goal; region != work->start;) {
        const miz_gate *gate = &regions->gates.items[work->from_start[region].gate];
        region = miz_beyond(gate, region);
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
        if (!gate->open && !MIZ_PUSH(job, &risks->forced, gate))
            return false;
        double to_an_end =
            fminf(work->from_start[region].length,
                  work->from_goal[region].length - (float)miz_gate_length(regions, gate));
        if (gate->odds >= NEGLIGIBLE - 2 ||
            (gate->open && to_an_end < UNDER_A_MARK * work->reading->pitch))
            continue;
        size_t place = count;
        for (; place > 0 && unsure[place - 1]->odds > gate->odds; place--)
            unsure[place] = unsure[place - 1];
        unsure[place] = gate;
        count += count < MOST_TRIED;
    }
    for (size_t i = 0; i < count; i++)
        if (!try_shut(job, work, unsure[i], risks))
            return false;
    return true;
}

bool miz_find_risks(miz_job *job, const miz_reading *reading, miz_cell start, miz_cell goal,
                    miz_risks *risks)
{
    const miz_regions *regions = &reading->regions;
    *risks = (miz_risks){.safe = 1};
    if (reading->grids.one_pixel)
        return true;
    MIZ_SCOPED(search)
    work = {reading, miz_region_at(regions, start), .goal = miz_region_at(regions, goal)};
    work.from_start = miz_reach_from(job, regions, work.start, NULL);
    work.from_goal = miz_reach_from(job, regions, work.goal, NULL);
    if (!work.from_start || !work.from_goal)
        return false;
    work.way = work.from_start[work.goal];
    work.slack = SAME_LENGTH * work.way.length + reading->pitch;
    if (work.way.surprise >= MIZ_NO_WAY)
        return true;
    if (!add_short_cuts(job, &work, risks) || !add_passed(job, &work, risks))
        return false;
    for (size_t i = 0; i < risks->list.count; i++)
        risks->safe *= 1 - risks->list.items[i].chance;
    return true;
}

void miz_risks_free(miz_risks *risks)
{
    free(risks->list.items);
    free(risks->forced.items);
    *risks = (miz_risks){0};
}

/* The last cell before the hedges, going along a gate from its middle. */
static miz_point far_side(const miz_reading *reading, miz_point from, miz_point step)
{
    miz_point at = from;
    for (int i = 0; i < reading->pitch; i++) {
        at = (miz_point){at.x + step.x, at.y + step.y};
        miz_cell cell = miz_cell_of(at);
        if (i >= reading->grids.alley / 3 && miz_bit(&reading->grids.hedge, cell.x, cell.y))
            break;
    }
    return at;
}

miz_cut miz_cut_for(const miz_reading *reading, const miz_risk *risk)
{
    const miz_gate *gate = risk->gate;
    const miz_grids *grids = &reading->grids;
    miz_point at = miz_point_of(gate->at);
    miz_point a = miz_point_of(reading->regions.list.items[gate->regions[0]].seed);
    miz_point b = miz_point_of(reading->regions.list.items[gate->regions[1]].seed);
    double width =
        miz_stroke_width(&(miz_stroke){.erase = !risk->passed}, 1, grids->alley, grids->line);
    if (!risk->passed)
        return (miz_cut){{a, at, b}, width};
    double length = miz_distance(a, b);
    miz_point step = {(a.y - b.y) / length, (b.x - a.x) / length};
    return (miz_cut){
        {far_side(reading, at, step), at, far_side(reading, at, (miz_point){-step.x, -step.y})},
        width};
}
