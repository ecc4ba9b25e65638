#include "solve/doubts.h"

#define WORTH_NAMING 0.04 /* the chance of a mistake */
#define FAILED_CHECK 0.6  /* the share of routes that are right in spite of one such doubt */
#define OTHER_MAZE 0.25   /* of the area of the one that is solved */
#define ALLEY_LIKE 1.35   /* times as wide as an alley, or as narrow */
#define WOVEN 0.02        /* of the cells of a weave maze are bridges, at least */
#define UNDERPASS 0.6     /* square pitches: the least stretch of alley between two bridges */
#define PRESUMED 1.0      /* the logit that a doorway or a mark gains by being the best end */
enum { FEWEST_UNDERPASSES = 6, MOST_RISKS_NAMED = 8 };

bool miz_doubt_no_maze(miz_job *job, miz_doubts *doubts)
{
    return MIZ_DOUBT(job, doubts, "no-maze", MIZ_NO_REMEDY, NULL,
                     "No maze was found in the picture.");
}

bool miz_doubt_no_route(miz_job *job, const miz_attempt *attempt, const miz_blockage *blockage,
                        miz_doubts *doubts)
{
    const miz_reading *reading = attempt->reading;
    const char *code = miz_has_route(&attempt->careful) ? "blocked-by-settings" : "blocked";
    if (!blockage->found)
        return MIZ_DOUBT(job, doubts, code, MIZ_NO_REMEDY, NULL, "No way joins the ends.");
    miz_point at = miz_between(miz_cell_pixel(reading, blockage->from),
                               miz_cell_pixel(reading, blockage->to), 0.5);
    return MIZ_DOUBT(job, doubts, code, MIZ_NO_REMEDY, &at,
                     "No way joins the ends. The thinnest hedge between them is at %.0f,%.0f.",
                     at.x, at.y);
}

miz_option miz_remedy_for(miz_job *job, const miz_reading *reading, const miz_risk *risk)
{
    miz_cut cut = miz_cut_for(reading, risk);
    miz_point *at = cut.points;
    for (size_t i = 0; i < MIZ_COUNT(cut.points); i++)
        at[i] = miz_reading_pixel(reading, at[i]);
    return (miz_option){risk->passed ? "hedge" : "erase",
                        miz_format(job, "%.0f,%.0f,%.0f,%.0f,%.0f,%.0f", at[0].x, at[0].y, at[1].x,
                                   at[1].y, at[2].x, at[2].y)};
}

bool miz_doubt_gate(miz_job *job, const miz_reading *reading, const miz_risk *risk,
                    miz_doubts *doubts)
{
    miz_point at = miz_cell_pixel(reading, risk->gate->at);
    miz_option remedy = miz_remedy_for(job, reading, risk);
    return MIZ_DOUBT(job, doubts, risk->passed ? "weak-opening" : "weak-hedge", remedy, &at,
                     "The %s at %.0f,%.0f may be %s.", risk->passed ? "opening" : "hedge", at.x,
                     at.y,
                     risk->passed ? "a hedge, and then the route is another"
                                  : "an opening, and then there is a shorter route");
}

bool miz_doubt_stray_end(miz_job *job, miz_doubts *doubts)
{
    return MIZ_DOUBT(job, doubts, "end-astray", MIZ_NO_REMEDY, NULL,
                     "A given end lies outside the maze, or far from its alleys and doorways.");
}

static bool doubt_gates(miz_job *job, const miz_attempt *attempt, miz_doubts *doubts)
{
    const miz_risks *risks = &attempt->risks;
    for (size_t i = 0; i < risks->list.count && i < MOST_RISKS_NAMED; i++) {
        const miz_risk *risk = &risks->list.items[i];
        if ((i ? risk->chance : 1 - risks->safe) >= WORTH_NAMING &&
            !miz_doubt_gate(job, attempt->reading, risk, doubts))
            return false;
    }
    return true;
}

static double chance_of_other_ground(const miz_answers *answers)
{
    const miz_answer *best = answers->list.items;
    double sum = 0;
    for (size_t i = 1; i < answers->list.count; i++)
        sum += best[i].reading == best->reading ? 0 : best[i].chance;
    return sum;
}

static bool doubt_answer(miz_job *job, const miz_answers *answers, double chance,
                         miz_doubts *doubts)
{
    const miz_answer *best = answers->list.items;
    double other_ground = chance_of_other_ground(answers);
    double other_ends = 1 - chance - other_ground - answers->no_maze;
    double least = fmax(WORTH_NAMING, fmax(other_ends, fmax(other_ground, answers->no_maze)) / 2);
    const char *other = best->reading->dark_path ? "light" : "dark";
    bool start_known =
        best->start.kind == MIZ_END_GIVEN || best->start.doorway > 0 || best->start.marked > 0;
    miz_point at = miz_cell_pixel(
        best->reading, best->goal.kind == MIZ_END_GIVEN ? best->start.cell : best->goal.cell);
    return (answers->no_maze < least || MIZ_DOUBT(job, doubts, "hardly-a-maze", MIZ_NO_REMEDY, NULL,
                                                  "The drawing is not much like a maze.")) &&
           (other_ground < least ||
            MIZ_DOUBT(job, doubts, "ground-guessed",
                      ((miz_option){"path", miz_format(job, "%s", other)}), NULL,
                      "Walking on the %s ground explains the drawing nearly as well.", other)) &&
           (other_ends < least ||
            MIZ_DOUBT(job, doubts, "ends-guessed", MIZ_NO_REMEDY, &at,
                      "The picture does not show for sure where the way %s, so %s a guess.",
                      best->goal.kind == MIZ_END_GIVEN ? "begins"
                      : start_known                    ? "ends"
                                                       : "begins and ends",
                      best->goal.kind == MIZ_END_GIVEN ? "the start is"
                      : start_known                    ? "the goal is"
                                                       : "the ends are"));
}

static bool doubt_check(miz_job *job, const miz_check *check, const char *name, const char *code,
                        miz_doubts *doubts)
{
    return check->outcome != MIZ_FAILED || MIZ_DOUBT(job, doubts, code, MIZ_NO_REMEDY, &check->at,
                                                     "The %s check fails at %.0f,%.0f: %s.", name,
                                                     check->at.x, check->at.y, check->reason);
}

/* An alley that passes under another is drawn as stretches shut at both ends. */
static bool doubt_crossings(miz_job *job, const miz_answer *answer, miz_doubts *doubts)
{
    const miz_reading *reading = answer->reading;
    const miz_regions *regions = &reading->regions;
    MIZ_SCOPED_MEMORY float *widest = miz_alloc(job, regions->list.count + 1, sizeof *widest);
    if (!widest)
        return false;
    for (size_t i = 1; i < regions->list.count; i++) {
        const miz_region *region = &regions->list.items[i];
        double width = miz_room_round(reading, region->seed);
        widest[region->part] = fmaxf(widest[region->part], (float)(width / reading->grids.alley));
    }
    size_t count = 0;
    for (size_t i = 1; i < regions->list.count; i++) {
        const miz_region *region = &regions->list.items[i];
        count += fabs(log((double)widest[i])) < log(ALLEY_LIKE) &&
                 region->part_area > UNDERPASS * pow(reading->pitch, 2) &&
                 miz_piece_at(&reading->mazes, region->seed.x, region->seed.y) == answer->maze;
    }
    return count < FEWEST_UNDERPASSES ||
           (double)count * pow(reading->pitch, 2) < WOVEN * (double)answer->maze->area ||
           miz_off_centre(answer->maze, answer->goal.cell) < 0.5 ||
           MIZ_DOUBT(
               job, doubts, "crossings", MIZ_NO_REMEDY, NULL,
               "%zu stretches of alley are shut at both ends, as where alleys cross over and "
               "under each other. Such crossings are read as hedges, so there may be a shorter "
               "way.",
               count);
}

static bool doubt_other_mazes(miz_job *job, const miz_answer *answer, miz_doubts *doubts)
{
    const miz_reading *reading = answer->reading;
    for (size_t i = 0; answer->features[MIZ_GIVEN] == 0 && i < reading->mazes.count; i++) {
        const miz_piece *maze = &reading->mazes.items[i];
        if (maze == answer->maze || (double)maze->area < OTHER_MAZE * (double)answer->maze->area)
            continue;
        miz_box box = miz_box_grown(maze->box, (int)reading->pitch);
        miz_point first = miz_cell_pixel(reading, (miz_cell){box.left, box.top});
        miz_point last = miz_cell_pixel(reading, (miz_cell){box.right, box.bottom});
        miz_point at = miz_between(first, last, 0.5);
        miz_option crop = {
            "crop", miz_format(job, "%.0f,%.0f,%.0f,%.0f", first.x, first.y, last.x, last.y)};
        if (!MIZ_DOUBT(
                job, doubts, "several-mazes", crop, &at,
                "The page holds several mazes, and only the largest was solved. Another is at "
                "%.0f,%.0f.",
                at.x, at.y))
            return false;
    }
    return true;
}

static bool doubt_unclear(miz_job *job, const miz_attempt *attempt, miz_doubts *doubts)
{
    size_t before = doubts->codes.count;
    return doubt_gates(job, attempt, doubts) &&
           (doubts->codes.count > before || MIZ_DOUBT(job, doubts, "unclear", MIZ_NO_REMEDY, NULL,
                                                      "Many of the hedges are hard to make out."));
}

bool miz_doubt_route(miz_job *job, const miz_attempt *attempt, miz_doubts *doubts,
                     double *confidence)
{
    miz_point fork = miz_cell_pixel(attempt->reading, attempt->shorter.at);
    bool strayed = attempt->answer->start.strayed || attempt->answer->goal.strayed;
    if (!doubt_check(job, &attempt->sealed, "sealed", "not-sealed", doubts) ||
        !doubt_check(job, &attempt->strict, "strict", "strict-differs", doubts) ||
        !doubt_check(job, &attempt->width, "width", "narrow-gap", doubts) ||
        (attempt->shorter.parted &&
         !MIZ_DOUBT(
             job, doubts, "settings-differ", MIZ_NO_REMEDY, &fork,
             "The careful reading finds another route, which parts from this one at %.0f,%.0f.",
             fork.x, fork.y)) ||
        (strayed && !miz_doubt_stray_end(job, doubts)))
        return false;
    double own = miz_route_chance(attempt);
    *confidence = own * pow(FAILED_CHECK, (double)doubts->codes.count);
    return own >= MIZ_TRUSTED || doubt_unclear(job, attempt, doubts);
}

/* The logit that the doorway or the mark which an end rests on is there at all. Having no rival
 * does not make an end sure. */
static double sign_of(const miz_candidate *end)
{
    bool shown = end->kind == MIZ_END_DOORWAY || end->kind == MIZ_END_MARK;
    return shown ? fmax(end->doorway, end->marked) : -MIZ_NEVER;
}

bool miz_doubt_ends(miz_job *job, const miz_answers *answers, const miz_attempt *attempt,
                    double support, miz_doubts *doubts, double *confidence)
{
    const miz_answer *best = answers->list.items;
    size_t before = doubts->codes.count;
    if ((best->shut_centre && !MIZ_DOUBT(job, doubts, "centre-shut", MIZ_NO_REMEDY, NULL,
                                         "The alleys circle a centre that no way reaches.")) ||
        (best->rival_pairs && !MIZ_DOUBT(job, doubts, "rival-ends", MIZ_NO_REMEDY, NULL,
                                         "The maze has two doorways, and two marks besides.")) ||
        !doubt_crossings(job, best, doubts))
        return false;
    double sign = fmin(sign_of(&best->start), sign_of(&best->goal)) + PRESUMED;
    double chance = fmin(best->chance, best->reading->grids.one_pixel ? 1 : miz_chance_of(sign));
    double odds = chance * exp(support);
    /* The other witness was told the ground, so it cannot vouch for that. */
    double own =
        *confidence * fmin(odds / (odds + 1 - chance), 1 - chance_of_other_ground(answers));
    *confidence = own * pow(FAILED_CHECK, (double)(doubts->codes.count - before));
    return (own >= MIZ_TRUSTED ||
            (doubt_answer(job, answers, chance, doubts) &&
             (doubts->codes.count > 0 || doubt_unclear(job, attempt, doubts)))) &&
           doubt_other_mazes(job, best, doubts);
}
