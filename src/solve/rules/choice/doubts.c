/* Doubts about a drawing as a whole: whether it is one maze, of a kind that can be solved. */
#include "solve/rules/choice/attempt.h"

#include "image/morphology.h"
#include "solve/rules/ends/signs.h"

/* Of the drawing, explained. */
#define LEAST_EXPLAINED 0.33 /* hollow hedges and groves leave about a half to the alleys */
#define RARER_EXPLAINED 0.75 /* by any reading but the ordinary one */
#define ALL_BUT 0.97         /* where two doorways lead to so much, wide cells are no fault */
#define LEAST_COVERED 0.74   /* by a line that is meant to be walked */

/* The least winding. */
#define LEAST_WINDING 1.08
#define LUCKY_WINDING 1.01 /* a maze of many blind alleys may happen to have a direct way */
#define WALLED_WINDING 1.6 /* the edge makes a maze of any texture, but a straight one */
#define LINE_WINDING 10.0

/* In alleys. */
#define OPEN_GROUND 1.9
#define SHORTEST_ROUTE 4.0
#define NARROWEST_STRETCH 0.8 /* of a shut piece of ground that looks like an alley */
#define WIDEST_STRETCH 1.5

#define BRANCHING 0.35 /* of the alleys lie along the route, at most */
/* Of the drawing's width: a shorter way between doorways cuts a corner of it. */
#define ACROSS 0.7
#define LINE_RIM 0.27     /* of that width, from the middle: a line starts no nearer */
#define LINE_CENTRE 0.25  /* of the drawing's width, from its middle */
#define MOST_LOST 0.42    /* of the ink: dotted lines and letters come to less */
#define FINEST_ALLEY 1.6  /* pixels, in anything but a two-colour bitmap */
#define MOST_SQUARES 0.07 /* to a cell of a bitmap's path: a chamber holds fewer */
#define BLOT 3.0          /* lines wide */
#define MOST_BROAD 0.33   /* of the ground or the hedge: a chamber or a bench takes less */
#define LEAST_HEDGED 0.3  /* of the hedge that alleys so wide would need */
#define SMALLEST_MAZE 2.5 /* alleys and lines, to a side */
enum {
    FEWEST_UNDERPASSES = 6,
    MOST_THIN_DOORS = 3 /* thin paths that run out more often may be the hedges */
};

static bool is_sparse(const miz_enclosure *enclosure)
{
    const miz_rule_reading *reading = enclosure->reading;
    size_t hedge = miz_bits_count(&reading->hedge) -
                   miz_bits_count_both(&reading->hedge, &enclosure->outline.outside);
    return (double)hedge < LEAST_HEDGED * enclosure->outline.area * reading->line /
                               (reading->line + enclosure->alley);
}

/* Squares of four cells, which alleys one cell wide do not hold. */
static size_t count_open_squares(const miz_bits *path)
{
    size_t count = 0;
    for (size_t i = path->stride; i < path->stride * (size_t)path->height; i++) {
        uint64_t both = path->words[i] & path->words[i - path->stride];
        count += miz_ones(both & both >> 1);
    }
    return count;
}

static bool is_mostly_broader(miz_job *job, const miz_bits *bits, double width, bool *broader)
{
    MIZ_SCOPED(miz_bits) wide = {0};
    if (!miz_open(job, bits, width / 2, &wide))
        return false;
    *broader = (double)miz_bits_count(&wide) > MOST_BROAD * (double)miz_bits_count(bits);
    return true;
}

/* Whether much of the ground is far wider than an alley, or a drawing full of gaps is of blots. */
static bool is_open_country(miz_job *job, const miz_enclosure *enclosure, bool *open)
{
    const miz_rule_reading *reading = enclosure->reading;
    *open = false;
    if (miz_enclosure_one_pixel(enclosure))
        *open = (double)count_open_squares(&enclosure->path) >
                MOST_SQUARES * (double)miz_bits_count(&enclosure->path);
    if (miz_enclosure_one_pixel(enclosure) || reading->recipe.thin_path)
        return true;
    return is_mostly_broader(job, &enclosure->path, OPEN_GROUND * enclosure->alley, open) &&
           (*open || enclosure->doors.count <= 2 ||
            is_mostly_broader(job, &reading->hedge, BLOT * reading->line, open));
}

/* Of the ink within the maze's outline, the share that is no hedge. */
static double lost_share(const miz_enclosure *enclosure)
{
    const miz_rule_reading *reading = enclosure->reading;
    miz_box box = enclosure->outline.box;
    double ink = 0;
    double kept = 0;
    for (int y = box.top; reading->recipe.tidy && !reading->recipe.thin_path && y < box.bottom;
         y++) {
        for (size_t i = (size_t)box.left / 64; i <= (size_t)(box.right - 1) / 64; i++) {
            uint64_t inked = miz_bits_row(&reading->ink, y)[i] &
                             ~miz_bits_row(&enclosure->outline.outside, y)[i];
            if (enclosure->working_grid->coloured
                    .words) /* colour says surely enough what is no hedge */
                inked &= ~miz_bits_row(&enclosure->working_grid->coloured, y)[i];
            ink += miz_ones(inked);
            kept += miz_ones(inked & miz_bits_row(&reading->hedge, y)[i]);
        }
    }
    return ink > 0 ? 1 - kept / ink : 0;
}

/* A doorway that leads nowhere is more often a fault, and so counts for more. */
static size_t count_gaps(const miz_rule_attempt *attempt)
{
    size_t blind = 0;
    for (size_t i = 0; i < attempt->ends.starts.count; i++)
        blind += attempt->route.lengths[i] < 0;
    return attempt->enclosure.doors.count + blind / 2;
}

/* An alley that passes under another is drawn as stretches shut at both ends. */
static bool doubt_weave(miz_job *job, miz_rule_attempt *attempt)
{
    const miz_enclosure *enclosure = &attempt->enclosure;
    const miz_pieces *regions = &enclosure->regions;
    bool through =
        attempt->ends.at_stubs || miz_is_near_a_door(enclosure, miz_point_of(attempt->ends.goal));
    if (!miz_plane_exists(&enclosure->room) || !through || miz_enclosure_on_line(enclosure) ||
        regions->count < FEWEST_UNDERPASSES)
        return true;
    MIZ_SCOPED_MEMORY miz_cell *peaks = miz_alloc(job, regions->count, sizeof *peaks);
    if (!peaks || !miz_pieces_peaks(job, regions, &enclosure->room, peaks))
        return false;
    const miz_piece *walked = miz_piece_at(regions, attempt->ends.goal.x, attempt->ends.goal.y);
    size_t count = 0;
    miz_point at = {0, 0};
    for (size_t i = 0; i < regions->count; i++) {
        double width = miz_width_of_room(miz_plane_at(&enclosure->room, peaks[i].x, peaks[i].y)) /
                       enclosure->alley;
        if (&regions->items[i] != walked && width >= NARROWEST_STRETCH && width <= WIDEST_STRETCH &&
            (double)regions->items[i].area >= enclosure->alley * enclosure->alley) {
            at = miz_rule_cell_pixel(enclosure, peaks[i]);
            count++;
        }
    }
    return count < FEWEST_UNDERPASSES ||
           MIZ_DOUBT(
               job, &attempt->doubts, "crossings", MIZ_NO_REMEDY, &at,
               "%zu stretches of alley are shut at both ends, as where alleys cross over and under "
               "each other. Such crossings are read as hedges, so there may be a shorter way.",
               count);
}

/* Two doorways that lead to the whole drawing, and nothing else that could be an end. */
static bool is_plainly_through(const miz_rule_attempt *attempt)
{
    return !miz_enclosure_one_pixel(&attempt->enclosure) && attempt->enclosure.doors.count == 2 &&
           attempt->explained > ALL_BUT && attempt->ends.goal_kind == MIZ_END_DOORWAY;
}

static bool hardly_turns(const miz_rule_attempt *attempt)
{
    const miz_enclosure *enclosure = &attempt->enclosure;
    bool walled =
        attempt->reading.recipe.style == MIZ_WALLED && !miz_enclosure_one_pixel(enclosure);
    bool branching = is_plainly_through(attempt) && attempt->covered < BRANCHING;
    double least = walled ? WALLED_WINDING : branching ? LUCKY_WINDING : LEAST_WINDING;
    bool unsigned_doors = attempt->ends.goal_kind == MIZ_END_DOORWAY &&
                          !(miz_is_labelled(enclosure, attempt->ends.goal) &&
                            miz_is_labelled(enclosure, attempt->route.chain.items[0]));
    double shortest = unsigned_doors ? ACROSS * sqrt(enclosure->outline.area) : 0;
    return attempt->winding < least ||
           attempt->route.length < fmax(shortest, SHORTEST_ROUTE * enclosure->alley) ||
           miz_box_short_side(enclosure->outline.box) <
               SMALLEST_MAZE * (enclosure->alley + enclosure->reading->line);
}

static bool lacks_alleys(miz_job *job, const miz_rule_attempt *attempt, bool *lacks)
{
    const miz_enclosure *enclosure = &attempt->enclosure;
    bool drawn = !miz_enclosure_one_pixel(enclosure);
    *lacks = is_sparse(enclosure) ||
             (drawn && !miz_enclosure_on_line(enclosure) &&
              enclosure->alley * enclosure->working_grid->frame.cell < FINEST_ALLEY);
    return *lacks || is_plainly_through(attempt) || is_open_country(job, enclosure, lacks);
}

static bool doubt_line(miz_job *job, miz_rule_attempt *attempt, miz_point start)
{
    const miz_rule_outline *outline = &attempt->enclosure.outline;
    double off_centre =
        miz_distance(miz_point_of(attempt->ends.goal), outline->middle) / sqrt(outline->area);
    double start_off = miz_distance(miz_point_of(attempt->route.chain.items[0]), outline->middle) /
                       sqrt(outline->area);
    if (attempt->covered < LEAST_COVERED)
        return MIZ_DOUBT(job, &attempt->doubts, "ends-guessed", MIZ_NO_REMEDY, &start,
                         "The route follows only %.0f%% of the line, so the ends are a guess.",
                         100 * attempt->covered);
    if (attempt->ends.goal_kind == MIZ_END_FAR_END &&
        (off_centre > LINE_CENTRE || start_off < LINE_RIM || attempt->winding < LINE_WINDING))
        return MIZ_DOUBT(job, &attempt->doubts, "ends-guessed", MIZ_NO_REMEDY, &start,
                         "The line does not wind in to a centre, so the ends are a guess.");
    return true;
}

/* One doubt is enough: the first that holds. */
static bool doubt_shape(miz_job *job, miz_rule_attempt *attempt, miz_point start)
{
    const miz_enclosure *enclosure = &attempt->enclosure;
    miz_doubts *doubts = &attempt->doubts;
    bool rare = attempt->reading.recipe.style != MIZ_ORDINARY || attempt->ends.at_stubs;
    bool lacks;
    if (attempt->explained < (rare ? RARER_EXPLAINED : LEAST_EXPLAINED))
        return MIZ_DOUBT(job, doubts, "hardly-a-maze", MIZ_NO_REMEDY, &start,
                         "Only %.0f%% of the alleys can be reached, so this may be no maze, or one "
                         "whose alleys cross over each other.",
                         100 * attempt->explained);
    if (!lacks_alleys(job, attempt, &lacks))
        return false;
    if (lacks)
        return MIZ_DOUBT(job, doubts, "hardly-a-maze", MIZ_NO_REMEDY, &start,
                         "The drawing has too few alleys to be a maze.");
    if (hardly_turns(attempt))
        return MIZ_DOUBT(job, doubts, "hardly-a-maze", MIZ_NO_REMEDY, &start,
                         "The route hardly turns, so this may be no maze.");
    if (lost_share(enclosure) > MOST_LOST)
        return MIZ_DOUBT(job, doubts, "unclear", MIZ_NO_REMEDY, &start,
                         "%.0f%% of the ink was set aside as clutter, so hedges may be missing.",
                         100 * lost_share(enclosure));
    size_t most_gaps = enclosure->reading->recipe.thin_path ? MOST_THIN_DOORS : MIZ_MOST_DOORS;
    if (count_gaps(attempt) > most_gaps && attempt->ends.guess == MIZ_NO_GUESS)
        return MIZ_DOUBT(job, doubts, "ends-guessed", MIZ_NO_REMEDY, &start,
                         "The outer hedge has %zu gaps, so it may be misread.",
                         enclosure->doors.count);
    return true;
}

static bool doubt_other_mazes(miz_job *job, miz_rule_attempt *attempt)
{
    const miz_enclosure *enclosure = &attempt->enclosure;
    const miz_boxes *others = &enclosure->outline.others;
    for (size_t i = 0; others->count > 0 && i <= others->count; i++) {
        miz_box box =
            i ? others->items[i - 1] : miz_box_grown(enclosure->outline.box, (int)enclosure->alley);
        miz_point first = miz_enclosure_pixel(enclosure, (miz_point){box.left, box.top});
        miz_point last = miz_enclosure_pixel(enclosure, (miz_point){box.right, box.bottom});
        miz_point middle = miz_between(first, last, 0.5);
        miz_option crop = {
            "crop", miz_format(job, "%.0f,%.0f,%.0f,%.0f", first.x, first.y, last.x, last.y)};
        if (!MIZ_DOUBT(job, &attempt->doubts, "several-mazes", crop, i ? &middle : NULL,
                       "%s at %.0f,%.0f.",
                       i ? "Another is" : "The page holds several mazes. The largest was solved,",
                       middle.x, middle.y))
            return false;
    }
    return true;
}

bool miz_attempt_doubt(miz_job *job, miz_rule_attempt *attempt)
{
    if (!miz_explain_guess(job, &attempt->enclosure, &attempt->ends, &attempt->doubts) ||
        !doubt_weave(job, attempt))
        return false;
    if (miz_ends_are_given(&attempt->ends))
        return true;
    miz_point start = miz_rule_cell_pixel(&attempt->enclosure, attempt->route.chain.items[0]);
    size_t before = attempt->doubts.codes.count;
    return (!miz_enclosure_on_line(&attempt->enclosure) || attempt->ends.at_stubs ||
            doubt_line(job, attempt, start)) &&
           (attempt->doubts.codes.count > before || doubt_shape(job, attempt, start)) &&
           doubt_other_mazes(job, attempt);
}
