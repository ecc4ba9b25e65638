/* Doubts about a drawing that the score has not weighed: whether it is one maze, with plain ends.
 */
#include "solve/doubts.h"
#include "solve/plain/attempt.h"

#define LEAST_EXPLAINED 0.33 /* of the ground is reached: hollow hedges leave about a half */
#define LEAST_WINDING 1.08   /* the route, over the straight line between its ends */
#define ACROSS 0.7           /* of the drawing's width: a shorter way cuts a corner of it */
#define MOST_SQUARES 0.07    /* to a cell of a bitmap's path: a chamber holds fewer */
#define LEAST_HEDGED 0.3     /* of the hedge that alleys so wide would need */
#define SMALLEST_MAZE 2.5    /* alleys and lines, to a side */

static bool is_sparse(const miz_enclosure *enclosure)
{
    const miz_plain_reading *reading = enclosure->reading;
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

static bool lacks_alleys(const miz_enclosure *enclosure)
{
    return is_sparse(enclosure) || (miz_enclosure_one_pixel(enclosure) &&
                                    (double)count_open_squares(&enclosure->path) >
                                        MOST_SQUARES * (double)miz_bits_count(&enclosure->path));
}

static bool hardly_turns(const miz_plain_attempt *attempt)
{
    const miz_enclosure *enclosure = &attempt->enclosure;
    double direct =
        miz_distance(miz_point_of(attempt->route.chain.items[0]), miz_point_of(attempt->ends.goal));
    double across = attempt->ends.goal_kind == MIZ_END_DOORWAY ? sqrt(enclosure->outline.area) : 0;
    return attempt->route.length < fmax(LEAST_WINDING * direct, ACROSS * across) ||
           miz_box_short_side(enclosure->outline.box) <
               SMALLEST_MAZE * (enclosure->alley + enclosure->reading->line);
}

/* Labelling a huge bitmap costs more than solving it, and its doorways leave no doubt. */
static bool find_explained(miz_job *job, miz_plain_attempt *attempt, double *share)
{
    miz_enclosure *enclosure = &attempt->enclosure;
    *share = 1;
    if (miz_enclosure_one_pixel(enclosure) && !enclosure->regions.items)
        return true;
    if (!miz_enclosure_find_regions(job, enclosure))
        return false;
    const miz_piece *reached =
        miz_piece_at(&enclosure->regions, attempt->ends.goal.x, attempt->ends.goal.y);
    *share = (double)reached->area / (double)miz_bits_count(&enclosure->path);
    return true;
}

/* One doubt is enough: the first that holds. */
static bool doubt_shape(miz_job *job, miz_plain_attempt *attempt)
{
    miz_point start = miz_plain_cell_pixel(&attempt->enclosure, attempt->route.chain.items[0]);
    miz_doubts *doubts = &attempt->doubts;
    double explained;
    if (!find_explained(job, attempt, &explained))
        return false;
    if (explained < LEAST_EXPLAINED)
        return MIZ_DOUBT(job, doubts, "hardly-a-maze", MIZ_NO_REMEDY, &start,
                         "Only %.0f%% of the alleys can be reached, so this may be no maze, or one "
                         "whose alleys cross over each other.",
                         100 * explained);
    if (lacks_alleys(&attempt->enclosure))
        return MIZ_DOUBT(job, doubts, "hardly-a-maze", MIZ_NO_REMEDY, &start,
                         "The drawing has too few alleys to be a maze.");
    return !hardly_turns(attempt) || MIZ_DOUBT(job, doubts, "hardly-a-maze", MIZ_NO_REMEDY, &start,
                                               "The route hardly turns, so this may be no maze.");
}

static bool doubt_other_mazes(miz_job *job, miz_plain_attempt *attempt)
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

bool miz_attempt_doubt(miz_job *job, miz_plain_attempt *attempt, bool led)
{
    const miz_plain_ends *ends = &attempt->ends;
    miz_point goal = miz_plain_cell_pixel(&attempt->enclosure, ends->goal);
    if (ends->guess == MIZ_GUESS_STRAYED)
        return miz_doubt_stray_end(job, &attempt->doubts);
    if (ends->guess == MIZ_GUESS_UNSHOWN &&
        !MIZ_DOUBT(job, &attempt->doubts, "ends-guessed", MIZ_NO_REMEDY, &goal,
                   "No two doorways or marks show where the way begins and ends, so that is a "
                   "guess."))
        return false;
    return led || miz_ends_are_given(ends) ||
           (doubt_shape(job, attempt) && doubt_other_mazes(job, attempt));
}
