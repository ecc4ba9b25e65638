/* The ends of a maze that has doorways: its centre, a mark, its far end or another doorway. */
#include "maze/route/steps.h"
#include "maze/route/wave.h"
#include "solve/rules/ends/clues.h"
#include "solve/rules/ends/hidden.h"
#include "solve/rules/ends/signs.h"

/* In alleys. */
#define SHORT_OF_THE_END 3.0
#define ROUND_A_CHAMBER 10.0
#define VERY_MIDDLE 0.8
#define SNUG_CHAMBER 1.25
#define BEND 2.3        /* where four bends of a labyrinth meet, there is up to this much room */
#define WAY_OUT 2.0     /* from a place, where its alleys are counted */
#define SHUT_ALLEYS 2.0 /* in all: less is the inside of an ornament */

/* Times the width of four cells. */
#define CROSSING 0.8
#define CHANCE_ROOM 1.25

#define ONE_PATH 0.72     /* of a region lies along the way to its far end, in a labyrinth */
#define MIDDLE_END 0.15   /* of the radius */
#define WHOLE 0.88        /* of the ground */
#define RIVAL_REGION 0.12 /* of the main one: a door to so much was meant to lead somewhere */

bool miz_between_doors(miz_job *job, miz_cell a, miz_cell b, miz_rule_ends *ends)
{
    bool in_order = miz_rule_reads_first(miz_point_of(a), miz_point_of(b));
    ends->start_kind = ends->goal_kind = MIZ_END_DOORWAY;
    ends->goal = in_order ? b : a;
    return MIZ_PUSH(job, &ends->starts, in_order ? a : b);
}

static bool from_every_door(miz_job *job, const miz_enclosure *enclosure, miz_end_kind kind,
                            miz_cell goal, miz_rule_ends *ends)
{
    ends->start_kind = MIZ_END_DOORWAY;
    ends->goal_kind = kind;
    ends->goal = goal;
    for (size_t i = 0; i < enclosure->doors.count; i++)
        if (!MIZ_PUSH(job, &ends->starts, enclosure->doors.items[i]))
            return false;
    return true;
}

static bool list_labelled(miz_job *job, const miz_clues *seen, miz_cells *labelled)
{
    const miz_enclosure *enclosure = seen->enclosure;
    for (size_t i = 0; i < seen->live.count; i++) {
        miz_cell door = seen->live.items[i];
        if (miz_is_labelled(enclosure, door) && !MIZ_PUSH(job, labelled, door))
            return false;
    }
    return true;
}

static miz_cell farthest_of(const miz_cells *cells, miz_cell from)
{
    miz_cell farthest = cells->items[0];
    for (size_t i = 1; i < cells->count; i++)
        if (miz_distance(miz_point_of(from), miz_point_of(cells->items[i])) >
            miz_distance(miz_point_of(from), miz_point_of(farthest)))
            farthest = cells->items[i];
    return farthest;
}

enum { MOST_DOORS_WEIGHED = 16 }; /* with more, no label or centre can make the ends sure */

/* A smudge across the way in to a centre must not pass for a maze from door to door. */
static bool look_for_shut_centre(miz_job *job, const miz_clues *seen, miz_rule_ends *ends)
{
    miz_enclosure *enclosure = seen->enclosure;
    MIZ_SCOPED(miz_bits) ground = {0};
    miz_given middle;
    miz_centre centre;
    if (!miz_find_given(job, enclosure, enclosure->outline.middle, &middle))
        return false;
    const miz_piece *region = miz_piece_at(&enclosure->regions, middle.cell.x, middle.cell.y);
    if (!region || region == seen->region)
        return true;
    if (!miz_piece_alone(job, &enclosure->regions, region, &ground) ||
        !miz_find_centre(job, enclosure, &ground, &centre))
        return false;
    if (centre.furnished) {
        ends->guess = MIZ_GUESS_SHUT_CENTRE;
        ends->contents = centre.contents;
    }
    return true;
}

/* Blur rounds a crossing out, and where a post is missing four cells make a room. */
static bool is_by_chance(const miz_enclosure *enclosure, const miz_centre *centre)
{
    double four_cells = 2 + enclosure->reading->line / enclosure->alley;
    return !centre->furnished &&
           centre->width <= (centre->central ? CROSSING : CHANCE_ROOM) * four_cells;
}

static bool with_several_doors(miz_job *job, const miz_clues *seen, const miz_centre *centre,
                               miz_rule_ends *ends)
{
    MIZ_SCOPED(miz_cells) labelled = {0};
    if (seen->enclosure->doors.count <= MOST_DOORS_WEIGHED && !list_labelled(job, seen, &labelled))
        return false;
    if (labelled.count == 2)
        return miz_between_doors(job, labelled.items[0], labelled.items[1], ends);

    if (centre->chamber && !centre->rivalled &&
        !(seen->live.count == 2 && is_by_chance(seen->enclosure, centre)))
        return from_every_door(job, seen->enclosure, MIZ_END_CENTRE, centre->cell, ends);
    if (seen->live.count > 2)
        ends->guess = MIZ_GUESS_MANY_DOORS;
    else if (!look_for_shut_centre(job, seen, ends))
        return false;
    miz_cell one = farthest_of(&seen->live, seen->live.items[0]);
    return miz_between_doors(job, one, farthest_of(&seen->live, one), ends);
}

/* The door to the largest region other than the main one, if that is worth a door. */
static const miz_cell *rival_door(const miz_clues *seen)
{
    const miz_enclosure *enclosure = seen->enclosure;
    const miz_cell *rival = NULL;
    double largest = RIVAL_REGION * (double)seen->region->area;
    for (size_t i = 0; i < enclosure->doors.count; i++) {
        const miz_piece *region = miz_piece_at(&enclosure->regions, enclosure->doors.items[i].x,
                                               enclosure->doors.items[i].y);
        if (region != seen->region && (double)region->area > largest) {
            largest = (double)region->area;
            rival = &enclosure->doors.items[i];
        }
    }
    return rival;
}

static bool is_round(const miz_rule_outline *outline)
{
    double filled = outline->area / miz_box_area(outline->box);
    return filled > 0.72 && filled < 0.84; /* a disc fills 0.785 of its box */
}

/* A centre with little more room than an alley must make up for it by where it is. */
static bool is_snug_centre(const miz_enclosure *enclosure, const miz_centre *centre, bool way_stops)
{
    return centre->found && centre->off <= VERY_MIDDLE &&
           ((centre->width >= SNUG_CHAMBER && way_stops) || is_round(&enclosure->outline));
}

/* The farthest cell near `middle`, if the way stops there and does not only pass by. */
static bool stops_near(const miz_enclosure *enclosure, const miz_wave *wave, miz_point middle,
                       double radius, miz_cell *end)
{
    uint32_t farthest = 0;
    for (int y = (int)(middle.y - radius); y <= middle.y + radius; y++) {
        for (int x = (int)(middle.x - radius); x <= middle.x + radius; x++) {
            uint32_t distance = miz_wave_at(wave, (miz_cell){x, y});
            if (distance != MIZ_UNREACHED && distance > farthest &&
                miz_distance((miz_point){x, y}, middle) <= radius) {
                farthest = distance;
                *end = (miz_cell){x, y};
            }
        }
    }
    return farthest > 0 && miz_distance(miz_point_of(*end), middle) < radius - enclosure->alley / 3;
}

/* Either the other door leads to a chamber, or the two were meant to be joined. */
static bool with_rival_door(miz_job *job, const miz_clues *seen, miz_cell rival,
                            miz_rule_ends *ends)
{
    miz_enclosure *enclosure = seen->enclosure;
    MIZ_SCOPED(miz_bits) ground = {0};
    miz_centre centre;
    if (!miz_piece_alone(job, &enclosure->regions,
                         miz_piece_at(&enclosure->regions, rival.x, rival.y), &ground) ||
        !miz_find_centre(job, enclosure, &ground, &centre))
        return false;
    ends->contents = centre.contents;
    return centre.chamber && !centre.rivalled
               ? from_every_door(job, enclosure, MIZ_END_CENTRE, centre.cell, ends)
               : miz_between_doors(job, seen->live.items[0], rival, ends);
}

/* What a wave from the one door says of the maze. */
typedef struct {
    double along_the_way; /* the share of the region that lies along the way to its far end */
    bool stops_at_centre, stops_in_middle, ends_in_middle;
    bool circles_centre; /* the far end is only round the other side of a chamber */
    miz_cell far_end, middle_end;
} first_walk;

static bool walk_from_door(miz_job *job, const miz_clues *seen, const miz_centre *centre,
                           first_walk *walk)
{
    const miz_enclosure *enclosure = seen->enclosure;
    MIZ_SCOPED(miz_wave) wave = {0};
    if (!miz_wave_spread(job, &seen->ground, MIZ_MOVES_8, seen->live.items, 1, &wave))
        return false;
    double far = (double)miz_wave_at(&wave, wave.farthest) / MIZ_WAVE_UNIT;
    double beyond = far - (double)miz_wave_at(&wave, centre->cell) / MIZ_WAVE_UNIT;
    double middle = MIDDLE_END * miz_outline_radius(&enclosure->outline) + enclosure->alley;
    miz_cell end;
    walk->along_the_way = far * miz_enclosure_walked_width(enclosure) / (double)seen->region->area;
    walk->far_end = miz_enclosure_mid_alley(enclosure, wave.farthest);
    walk->ends_in_middle =
        miz_distance(miz_point_of(walk->far_end), enclosure->outline.middle) <= 2 * middle;
    walk->circles_centre = centre->chamber && beyond <= ROUND_A_CHAMBER * enclosure->alley;
    walk->stops_at_centre =
        centre->found && (beyond <= (SHORT_OF_THE_END + centre->width) * enclosure->alley ||
                          stops_near(enclosure, &wave, miz_point_of(centre->cell),
                                     (centre->width / 2 + 0.5) * enclosure->alley, &end));
    walk->stops_in_middle = stops_near(enclosure, &wave, enclosure->outline.middle, middle, &end);
    walk->middle_end =
        walk->stops_in_middle ? miz_enclosure_mid_alley(enclosure, end) : walk->far_end;
    return true;
}

/* Whether alleys that no door leads to lie nearer the middle than `goal` does. */
static bool is_short_of_middle(const miz_clues *seen, miz_cell goal)
{
    const miz_enclosure *enclosure = seen->enclosure;
    miz_point middle = enclosure->outline.middle;
    double off = miz_distance(miz_point_of(goal), middle);
    for (size_t i = 0; i < enclosure->regions.count; i++) {
        const miz_piece *region = &enclosure->regions.items[i];
        if (region != seen->region && miz_distance(region->middle, middle) < off &&
            (double)region->area >=
                SHUT_ALLEYS * enclosure->alley * miz_enclosure_walked_width(enclosure) &&
            miz_box_long_side(region->box) < miz_box_long_side(enclosure->outline.box) / 2)
            return true;
    }
    return false;
}

/* Whether only one alley leads from `cell`. */
static bool is_dead_end(miz_job *job, const miz_clues *seen, miz_cell cell, bool *dead)
{
    MIZ_SCOPED(miz_bits) near = {0};
    MIZ_SCOPED(miz_wave) wave = {0};
    MIZ_SCOPED(miz_pieces) ways = {0};
    double alley = seen->enclosure->alley;
    int reach = (int)((WAY_OUT + 1) * alley) + 1;
    miz_cell middle = {reach, reach};
    if (!miz_bits_cut(job, &seen->ground, miz_box_round(cell, reach), &near) ||
        !miz_wave_spread(job, &near, MIZ_MOVES_8, &middle, 1, &wave))
        return false;
    for (int y = 0; y < near.height; y++) {
        for (int x = 0; x < near.width; x++) {
            double away = (double)miz_wave_at(&wave, (miz_cell){x, y}) / MIZ_WAVE_UNIT / alley;
            miz_bit_put(&near, x, y, away >= WAY_OUT && away <= WAY_OUT + 1);
        }
    }
    if (!miz_pieces_find(job, &near, MIZ_BY_CORNERS, &ways))
        return false;
    size_t count = 0;
    for (size_t i = 0; i < ways.count; i++)
        count +=
            (double)ways.items[i].area >= alley * miz_enclosure_walked_width(seen->enclosure) / 2;
    *dead = count <= 1;
    return true;
}

/* Where the way stops is a sure goal only if nothing lies beyond, and it is no place on a loop:
 * unless that loop goes round an ornament in a chamber. */
static bool to_where_it_stops(miz_job *job, const miz_clues *seen, const first_walk *walk,
                              miz_end_kind kind, miz_cell goal, miz_rule_ends *ends)
{
    bool dead = walk->circles_centre;
    if (!dead && !is_dead_end(job, seen, goal, &dead))
        return false;
    if (!dead || (kind == MIZ_END_CENTRE && is_short_of_middle(seen, goal)))
        ends->guess = MIZ_GUESS_GOAL;
    return from_every_door(job, seen->enclosure, kind, goal, ends);
}

static bool to_the_centre(miz_job *job, const miz_clues *seen, const miz_centre *centre,
                          bool one_path, miz_rule_ends *ends)
{
    bool aside = !centre->furnished && (!centre->chamber || centre->off > centre->width);
    bool unsure =
        (!centre->chamber && rival_door(seen)) || (aside && is_short_of_middle(seen, centre->cell));
    if (!unsure && !centre->chamber && !one_path &&
        !miz_may_hide_a_door(job, seen->enclosure, &seen->ground, &unsure))
        return false;
    ends->guess = unsure ? MIZ_GUESS_GOAL : MIZ_NO_GUESS;
    return from_every_door(job, seen->enclosure, MIZ_END_CENTRE, centre->cell, ends);
}

static bool with_one_door(miz_job *job, const miz_clues *seen, const miz_centre *centre,
                          miz_rule_ends *ends)
{
    miz_enclosure *enclosure = seen->enclosure;
    const miz_cell *rival = rival_door(seen);
    first_walk walk;
    if (!walk_from_door(job, seen, centre, &walk))
        return false;
    bool one_path = walk.along_the_way >= ONE_PATH;
    bool mostly_one_path = walk.along_the_way >= MIZ_MOSTLY_ONE_PATH;
    /* A path that stops short of much of the drawing may only be blocked. */
    bool labyrinth =
        one_path && (double)seen->region->area >= WHOLE * (double)miz_bits_count(&enclosure->path);
    bool centred = centre->chamber || centre->lettered ||
                   is_snug_centre(enclosure, centre, walk.stops_at_centre);
    bool only_a_bend =
        !centre->lettered && centre->width < BEND && (!centred || centre->off > VERY_MIDDLE);
    if (labyrinth && walk.ends_in_middle && only_a_bend)
        return to_where_it_stops(job, seen, &walk, MIZ_END_CENTRE, walk.far_end, ends);
    if (centred &&
        (!one_path || walk.stops_at_centre || (walk.circles_centre && walk.ends_in_middle)))
        return to_the_centre(job, seen, centre, one_path, ends);
    if (rival && !one_path)
        return with_rival_door(job, seen, *rival, ends);
    if (mostly_one_path && walk.stops_in_middle)
        return to_where_it_stops(job, seen, &walk, MIZ_END_CENTRE, walk.middle_end, ends);
    ends->guess = labyrinth ? MIZ_NO_GUESS : MIZ_GUESS_GOAL;
    return !mostly_one_path && centre->found
               ? from_every_door(job, enclosure, MIZ_END_CENTRE, centre->cell, ends)
               : to_where_it_stops(job, seen, &walk, MIZ_END_FAR_END, walk.far_end, ends);
}

static bool to_the_mark(miz_job *job, const miz_clues *seen, miz_rule_ends *ends)
{
    miz_given goal;
    return miz_find_given(job, seen->enclosure, seen->inner.items[0].middle, &goal) &&
           from_every_door(job, seen->enclosure, MIZ_END_MARK, goal.cell, ends);
}

bool miz_ends_from_doors(miz_job *job, const miz_clues *seen, miz_rule_ends *ends)
{
    if (seen->inner.count == 1 && !miz_is_at_a_door(seen->enclosure, &seen->inner.items[0]))
        return to_the_mark(job, seen, ends);
    miz_centre centre;
    if (!miz_find_centre(job, seen->enclosure, &seen->ground, &centre))
        return false;
    ends->contents = centre.contents;
    return seen->live.count == 1 ? with_one_door(job, seen, &centre, ends)
                                 : with_several_doors(job, seen, &centre, ends);
}

bool miz_to_far_end_of_bitmap(miz_job *job, const miz_enclosure *enclosure, miz_rule_ends *ends)
{
    miz_far_end end;
    if (!miz_find_far_end(job, &enclosure->path, enclosure->doors.items[0], &end))
        return false;
    bool one_path = (double)end.steps >= WHOLE * (double)miz_bits_count(&enclosure->path);
    return !one_path || from_every_door(job, enclosure, MIZ_END_FAR_END, end.cell, ends);
}
