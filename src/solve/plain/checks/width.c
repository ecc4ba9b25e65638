/* Gaps that are hard to call: those that the route passes, and those mended to keep it out. */
#include "solve/plain/checks/checks.h"

#include "image/morphology.h"

/* In alleys. */
#define FAR_NARROWER 0.49
#define CLOSE_CALL 0.39

#define LINE_NARROWER 0.2 /* of its width: a drawn line swells and thins far more than an alley */

static bool is_a_doorway(const miz_enclosure *enclosure, const miz_neck *neck)
{
    miz_point middle = miz_neck_middle(neck);
    return enclosure->doors.count > 0 && neck->gap >= CLOSE_CALL * enclosure->alley &&
           miz_distance(
               middle, miz_point_of(enclosure->doors.items[miz_nearest_door(enclosure, middle)])) <=
               enclosure->reading->line + 2;
}

static bool is_crossed(const miz_neck *neck, const miz_bits *traced)
{
    int steps = 2 * (int)neck->gap + 3;
    for (int i = 1; i < steps; i++) {
        miz_cell at = miz_cell_of(
            miz_between(miz_point_of(neck->a), miz_point_of(neck->b), (double)i / steps));
        /* A diagonal step may cross the line between two of its cells. */
        if (miz_bit(traced, at.x, at.y) ||
            (miz_bit(traced, at.x - 1, at.y) + miz_bit(traced, at.x + 1, at.y) +
                 miz_bit(traced, at.x, at.y - 1) + miz_bit(traced, at.x, at.y + 1) >=
             2))
            return true;
    }
    return false;
}

#define ONE_LINE 0.5 /* of the path lies along the route */
enum { MOST_PINCHES = 64 };

/* A pinch with no way round it is no short cut. */
static bool is_only_way(miz_job *job, const miz_enclosure *enclosure, const miz_bits *hedge,
                        const miz_neck *neck, const miz_cells *chain, bool *only)
{
    MIZ_SCOPED(miz_bits) path = {0};
    MIZ_SCOPED(miz_pieces) regions = {0};
    if (!miz_enclosure_path(job, enclosure, hedge, enclosure->reading->recipe.clearance, &path))
        return false;
    miz_bits_stroke(&path, miz_point_of(neck->a), miz_point_of(neck->b), 1, false);
    if (!miz_pieces_find(job, &path, MIZ_BY_EDGES, &regions))
        return false;
    miz_cell first = chain->items[0];
    miz_cell last = chain->items[chain->count - 1];
    *only = miz_piece_at(&regions, first.x, first.y) != miz_piece_at(&regions, last.x, last.y);
    return true;
}

/* In alleys: a gap up to `narrow` fails; one up to `suspect` fails if there is a way round it. */
typedef struct {
    double narrow, suspect;
} limits;

static limits limits_for(const miz_enclosure *enclosure, const miz_cells *chain)
{
    const miz_plain_reading *reading = enclosure->reading;
    if (reading->recipe.thin_path) {
        bool one_line = (double)chain->count * enclosure->alley >=
                        ONE_LINE * (double)miz_bits_count(&enclosure->path);
        return (limits){one_line ? 0 : LINE_NARROWER, LINE_NARROWER};
    }
    return (limits){FAR_NARROWER, FAR_NARROWER};
}

bool miz_plain_check_width(miz_job *job, const miz_enclosure *enclosure, const miz_bits *hedge,
                           const miz_plane *room, const miz_cells *chain, miz_check *check)
{
    MIZ_SCOPED(miz_bits) traced = {0};
    MIZ_SCOPED(miz_bits) near = {0};
    MIZ_SCOPED(miz_necks) necks = {0};
    const miz_plain_reading *reading = enclosure->reading;
    limits limit = limits_for(enclosure, chain);
    miz_neck_search search = {.hedge = hedge,
                              .room = room,
                              .widest = limit.suspect * enclosure->alley,
                              .alley = enclosure->alley,
                              .line = reading->line};
    *check = (miz_check){.outcome = MIZ_PASSED};
    if (search.widest < 1) /* no gap is narrower than one cell */
        return true;
    if (!miz_trace_chain(job, hedge, chain, &traced) ||
        !miz_dilate(job, &traced, search.widest / 2 + 1, &near) ||
        !miz_find_necks(job, &search, &near, &necks))
        return false;
    int tried = 0;
    for (size_t i = 0; i < necks.count && check->outcome == MIZ_PASSED; i++) {
        const miz_neck *neck = &necks.items[i];
        bool only_way = false;
        if (!is_crossed(neck, &traced) || is_a_doorway(enclosure, neck))
            continue;
        if (neck->weighed > limit.narrow * enclosure->alley && tried++ < MOST_PINCHES &&
            !is_only_way(job, enclosure, hedge, neck, chain, &only_way))
            return false;
        if (!only_way)
            *check = (miz_check){MIZ_FAILED, miz_enclosure_pixel(enclosure, miz_neck_middle(neck)),
                                 "the route squeezes through a gap far narrower than the alleys"};
    }
    return true;
}

static bool is_close_call(const miz_enclosure *enclosure, const miz_neck *mend)
{
    return mend->weighed >= CLOSE_CALL * enclosure->alley && mend->gap >= 2.5;
}

static bool passes(const miz_cells *chain, const miz_neck *mend)
{
    for (size_t i = 0; i < chain->count; i++)
        if (miz_distance(miz_point_of(chain->items[i]), miz_neck_middle(mend)) <= mend->gap / 2)
            return true;
    return false;
}

bool miz_find_close_call(miz_job *job, const miz_enclosure *enclosure, const miz_plain_ends *ends,
                         const miz_route *route, const miz_neck **found)
{
    const miz_plain_reading *reading = enclosure->reading;
    MIZ_SCOPED(miz_plain_trial) opened = {0};
    *found = NULL;
    for (size_t i = 0; i < reading->mends.count && !reading->recipe.thin_path; i++) {
        const miz_neck *mend = &reading->mends.items[i];
        if (!is_close_call(enclosure, mend))
            continue;
        if (!opened.hedge.words && !miz_bits_copy(job, &reading->hedge, &opened.hedge))
            return false;
        miz_bits_disc(&opened.hedge, miz_neck_middle(mend), mend->gap / 2, false);
    }
    if (!opened.hedge.words)
        return true;
    miz_plain_parting parting = {0};
    if (!miz_plain_run_trial(job, enclosure, ends, 0, &opened) ||
        (opened.route.chain.count > 0 &&
         !miz_plain_compare_routes(job, enclosure, &reading->hedge, &route->chain,
                                   &opened.route.chain, &parting)))
        return false;
    for (size_t i = 0; parting.parted && !*found && i < reading->mends.count; i++) {
        const miz_neck *mend = &reading->mends.items[i];
        if (is_close_call(enclosure, mend) && passes(&opened.route.chain, mend))
            *found = mend;
    }
    return true;
}
