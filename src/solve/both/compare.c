#include "solve/both/compare.h"

/* In pitches. */
#define APART 1.2       /* farther from one route, another is in another alley */
#define NEAR_AN_END 4.0 /* of a route may be so */

/* Of one route's length to the other's. */
#define AS_GOOD 1.03 /* whichever alleys it takes */
#define LONGER 1.2   /* where the alleys lie far apart, only this tells two routes apart */

#define SKIRTING 0.35 /* of a route lies outside */
#define SURE_GATE 4.0 /* logits */
#define FITTING 0.12  /* of such gates, open or shut, may be otherwise in the same maze */

/* How much of one solution's route is far from the other's, in pitches, and where that begins. */
static bool measure_astray(miz_job *job, const miz_solved *solved, const miz_solved *other,
                           double *astray, miz_point *fork)
{
    MIZ_SCOPED(miz_bits) near = {0};
    const miz_grids *grids = &other->maze;
    const miz_point *line = other->public.route;
    double pitch = grids->alley + grids->line;
    if (!miz_bits_like(job, &grids->hedge, &near))
        return false;
    for (size_t i = 1, last = 0; i < other->public.route_count; i++) {
        miz_point from = miz_to_grid(grids->frame, line[last]);
        miz_point to = miz_to_grid(grids->frame, line[i]);
        if (miz_distance(from, to) < pitch / 2 && i + 1 < other->public.route_count)
            continue;
        miz_bits_stroke(&near, from, to, 2 * APART * pitch, true);
        last = i;
    }
    *astray = 0;
    line = solved->public.route;
    for (size_t i = 1; i < solved->public.route_count; i++) {
        double length = miz_distance(line[i - 1], line[i]) / grids->frame.cell;
        for (int step = 0; step < length; step++) {
            miz_point at = miz_between(line[i - 1], line[i], step / length);
            miz_cell cell = miz_cell_of(miz_to_grid(grids->frame, at));
            if (miz_bit(&near, cell.x, cell.y))
                continue;
            *fork = *astray < 1 ? at : *fork;
            *astray += fmin(length - step, 1) / pitch;
        }
    }
    return true;
}

static double length_outside(const miz_solution *solution, const miz_grids *maze)
{
    double total = 0;
    for (size_t i = 1; i < solution->route_count; i++) {
        miz_point middle = miz_between(solution->route[i - 1], solution->route[i], 0.5);
        miz_cell cell = miz_cell_of(miz_to_grid(maze->frame, middle));
        if (miz_bit(&maze->outside, cell.x, cell.y))
            total += miz_distance(solution->route[i - 1], solution->route[i]);
    }
    return total;
}

static bool compare_routes(miz_job *job, const miz_solved *plain, const miz_solved *evidence,
                           miz_comparison *found)
{
    const miz_solution *ours = &plain->public;
    const miz_solution *theirs = &evidence->public;
    double astray[2];
    if (!measure_astray(job, evidence, plain, &astray[0], &found->fork) ||
        !measure_astray(job, plain, evidence, &astray[1], &found->fork))
        return false;
    double starts = miz_distance(ours->route[0], theirs->route[0]);
    double goals = miz_distance(ours->goal, theirs->goal);
    double shorter = fmin(ours->length, theirs->length);
    double longer = fmax(ours->length, theirs->length);
    found->cuts_short = theirs->length < ours->length;
    found->round_outside = 2 * length_outside(ours, &evidence->maze) > ours->length;
    found->same =
        fmax(astray[0], astray[1]) <= NEAR_AN_END && longer <= LONGER * shorter + starts + goals;
    /* A maze with loops may have several ways of nearly one length. */
    found->as_good = longer <= AS_GOOD * shorter;
    return true;
}

static bool is_clear_in(const miz_grids *plain, const miz_reading *reading, const miz_gate *gate)
{
    miz_frame frame = miz_frame_within(plain->frame, reading->grids.frame);
    miz_point at = miz_to_picture(frame, miz_point_of(gate->at));
    for (int side = 0; side < 2; side++) {
        miz_cell seed = reading->regions.list.items[gate->regions[side]].seed;
        if (!miz_bits_sees(&plain->path, at, miz_to_picture(frame, miz_point_of(seed))))
            return false;
    }
    return true;
}

static double misfit(const miz_reading *reading, const miz_grids *plain)
{
    double counts[2] = {1, 1};
    double otherwise[2] = {0};
    for (size_t i = 0; i < reading->regions.gates.count; i++) {
        const miz_gate *gate = &reading->regions.gates.items[i];
        if (fabsf(gate->odds) < SURE_GATE)
            continue;
        counts[gate->open]++;
        otherwise[gate->open] += is_clear_in(plain, reading, gate) != gate->open;
    }
    return fmax(otherwise[0] / counts[0], otherwise[1] / counts[1]);
}

bool miz_compare_readers(miz_job *job, const miz_solved *plain, const miz_solved *evidence,
                         miz_comparison *found)
{
    const miz_reading *reading = ((const miz_whole_solution *)evidence)->attempt.reading;
    *found = (miz_comparison){.fork = plain->public.goal,
                              .fits = plain->maze.path.words &&
                                      misfit(reading, &plain->maze) <= FITTING};
    found->skirts =
        found->fits && !plain->maze.on_line &&
        length_outside(&evidence->public, &plain->maze) > SKIRTING * evidence->public.length;
    return !miz_is_routed(plain) || !miz_is_routed(evidence) ||
           compare_routes(job, plain, evidence, found);
}
