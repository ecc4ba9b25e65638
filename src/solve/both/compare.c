#include "solve/both/compare.h"

/* In pitches. */
#define APART 1.2       /* farther from one route, another is in another alley */
#define NEAR_AN_END 4.0 /* of a route may be so, and two ends so near are one */

/* Of one route's length to the other's. */
#define AS_GOOD 1.03 /* whichever alleys it takes */
#define LONGER 1.2   /* where the alleys lie far apart, only this tells two routes apart */

#define SURE_GATE 4.0 /* logits */
#define MISREAD 0.12  /* of such gates, open or shut */

#define MURKY 0.3 /* see MIZ_UNSURE */

static double pitch_of(const miz_solved *solved)
{
    return solved->public.alley + solved->public.line;
}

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

static bool compare_routes(miz_job *job, const miz_solved *rules, const miz_solved *evidence,
                           miz_comparison *found)
{
    const miz_solution *ours = &rules->public;
    const miz_solution *theirs = &evidence->public;
    double astray[2];
    if (!measure_astray(job, evidence, rules, &astray[0], &found->fork) ||
        !measure_astray(job, rules, evidence, &astray[1], &found->fork))
        return false;
    double starts = miz_distance(ours->route[0], theirs->route[0]);
    double goals = miz_distance(ours->goal, theirs->goal);
    double turned =
        miz_distance(ours->route[0], theirs->goal) + miz_distance(ours->goal, theirs->route[0]);
    double shorter = fmin(ours->length, theirs->length);
    double longer = fmax(ours->length, theirs->length);
    found->same_ends =
        ours->dark_path == theirs->dark_path && fmax(starts, goals) < NEAR_AN_END * pitch_of(rules);
    found->cuts_short = found->same_ends && theirs->length < ours->length;
    found->round_outside =
        found->same_ends && 2 * length_outside(ours, &evidence->maze) > ours->length;
    found->same = fmax(astray[0], astray[1]) <= NEAR_AN_END &&
                  longer <= LONGER * shorter + fmin(starts + goals, turned);
    /* A maze with loops may have several ways of nearly one length. */
    found->beside_the_point |= found->same_ends && longer <= AS_GOOD * shorter;
    return true;
}

static bool is_near(const miz_reading *reading, miz_cell cell, miz_point pixel)
{
    double room = reading->grids.one_pixel ? 0 : miz_room_round(reading, cell);
    return miz_distance(miz_point_of(cell), miz_to_grid(reading->grids.frame, pixel)) <
           fmax(NEAR_AN_END * reading->pitch, room);
}

static bool leads(const miz_answer *answer, miz_point start, miz_point goal)
{
    bool entered = is_near(answer->reading, answer->start.cell, start);
    for (size_t i = 0; i < answer->entrance_count; i++)
        entered |= is_near(answer->reading, answer->entrances[i], start);
    return entered && is_near(answer->reading, answer->goal.cell, goal);
}

bool miz_joins(const miz_answer *answer, miz_point one, miz_point other)
{
    return leads(answer, one, other) || leads(answer, other, one);
}

static double chance_of_ends(const miz_solution *ours, const miz_answers *answers)
{
    double chance = 0;
    for (size_t i = 0; i < answers->list.count; i++) {
        const miz_answer *answer = &answers->list.items[i];
        if (answer->reading->dark_path == ours->dark_path &&
            miz_joins(answer, ours->route[0], ours->goal))
            chance += answer->chance;
    }
    return chance;
}

static double off_the_given(const miz_solved *solved)
{
    const miz_image *image = solved->image;
    const miz_settings *settings = solved->settings;
    return miz_distance(solved->public.entrances[0].at,
                        miz_position_in(settings->from.at, image->width, image->height)) +
           miz_distance(solved->public.goal,
                        miz_position_in(settings->to.at, image->width, image->height));
}

/* A route on a ground that the user did not point at, or from an entrance that the rules have
 * tried too, says nothing against theirs. */
static bool is_beside_the_point(const miz_solved *rules, const miz_solved *evidence)
{
    const miz_solution *ours = &rules->public;
    const miz_solution *theirs = &evidence->public;
    double pitch = pitch_of(rules);
    if (!miz_is_routed(evidence) || ours->entrance_count == 0)
        return false;
    if (ours->dark_path != theirs->dark_path)
        return rules->settings->from.given && rules->settings->to.given &&
               off_the_given(evidence) > off_the_given(rules) + pitch / 4;
    for (size_t i = 0; i < ours->entrance_count; i++)
        if (ours->entrances[i].length > ours->length &&
            miz_distance(ours->entrances[i].at, theirs->route[0]) < pitch &&
            miz_distance(ours->goal, theirs->goal) < 2 * pitch)
            return theirs->length > ours->length;
    return false;
}

static bool is_clear_in(const miz_grids *grids, const miz_reading *reading, const miz_gate *gate)
{
    miz_frame frame = miz_frame_within(grids->frame, reading->grids.frame);
    miz_point at = miz_to_picture(frame, miz_point_of(gate->at));
    for (int side = 0; side < 2; side++) {
        miz_cell seed = reading->regions.list.items[gate->regions[side]].seed;
        if (!miz_bits_sees(&grids->path, at, miz_to_picture(frame, miz_point_of(seed))))
            return false;
    }
    return true;
}

/* Whether the rules have many of the gates that the network is sure of the other way. */
static bool is_misread(const miz_solved *rules, const miz_solved *evidence)
{
    const miz_reading *reading = ((const miz_whole_solution *)evidence)->attempt.reading;
    bool sure = rules->public.verdict == MIZ_SOLVED;
    bool own_outline = sure && evidence->public.confidence < MIZ_TRUSTED;
    double counts[2] = {1, 1};
    double otherwise[2] = {0};
    if (!reading || reading->grids.one_pixel)
        return false;
    if (!rules->maze.path.words || rules->public.dark_path != reading->dark_path ||
        (!reading->inked && (!sure || evidence->public.confidence >= MIZ_OVERRULES)))
        return !reading->inked;
    for (size_t i = 0; i < reading->regions.gates.count; i++) {
        const miz_gate *gate = &reading->regions.gates.items[i];
        miz_cell at =
            miz_cell_of(miz_to_grid(rules->maze.frame, miz_cell_pixel(reading, gate->at)));
        if (fabsf(gate->odds) < SURE_GATE ||
            (own_outline && miz_bit(&rules->maze.outside, at.x, at.y)))
            continue;
        counts[gate->open]++;
        otherwise[gate->open] += is_clear_in(&rules->maze, reading, gate) != gate->open;
    }
    return fmax(otherwise[0] / counts[0], otherwise[1] / counts[1]) > MISREAD;
}

bool miz_compare_readers(miz_job *job, const miz_solved *rules, const miz_solved *evidence,
                         miz_comparison *found)
{
    *found = (miz_comparison){.beside_the_point = is_beside_the_point(rules, evidence),
                              .misread = is_misread(rules, evidence),
                              .fork = rules->public.goal};
    if (!miz_is_routed(rules) || !miz_is_routed(evidence))
        return true;
    if (!compare_routes(job, rules, evidence, found))
        return false;
    const miz_answers *answers = &((const miz_whole_solution *)evidence)->answers;
    found->ends_chance = chance_of_ends(&rules->public, answers);
    if (rules->public.dark_path == evidence->public.dark_path)
        found->clarity = fmax(1 - answers->list.items[0].features[MIZ_UNSURE] / MURKY, 0);
    return true;
}
