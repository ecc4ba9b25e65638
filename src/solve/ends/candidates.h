/* Every place in a reading that may be an end. */
#ifndef MIZ_SOLVE_ENDS_CANDIDATES_H
#define MIZ_SOLVE_ENDS_CANDIDATES_H

#include "solve/ends/signs.h"
#include "solve/lead.h"

#define MIZ_NEVER (-8.0) /* the logit of what there is no sign of */

#define MIZ_HARDLY_A_CHAMBER (-3.5)

/* The odds are logits. */
typedef struct miz_candidate {
    miz_end_kind kind;
    miz_cell cell;   /* on the path */
    double doorway;  /* that it is one */
    double marked;   /* that a dot, an arrow, a word or a picture shows it to be an end */
    double chamber;  /* that it is in the chamber of a maze that leads to one */
    double aimed_at; /* that it is the centre, and the goal */
    double start;    /* that its mark is the start's, not the goal's */
    bool entrance;   /* a doorway that is sure enough to be listed as one */
    bool central;    /* it is in the room of the centre */
    bool moved, on_hedge, strayed; /* of a given end: off the path, and far from it */
} miz_candidate;

typedef struct miz_candidates {
    miz_candidate items[MIZ_MOST_CANDIDATES];
    size_t count;
    const miz_piece *maze; /* that they are in */
    double circling;       /* how much its alleys circle its middle: up to 1 */
    double one_path;       /* 1 if it has no blind alleys, falling to 0 with a few */
    bool squared;          /* in oblongs, as only a designer makes them do, and not in rings */
    miz_sign centre;
} miz_candidates;

/* The doorways, the marks and then the centre of one of the reading's mazes. */
bool miz_list_candidates(miz_job *job, const miz_reading *reading, const miz_piece *maze,
                         miz_candidates *list);

/* A candidate with no odds but those that its place gives it. */
miz_candidate miz_candidate_at(const miz_reading *reading, miz_end_kind kind, miz_cell cell);

/* The end that the user gave, or one of kind MIZ_END_NONE if there is no path at all. */
miz_candidate miz_given_end(const miz_reading *reading, miz_position position);

static inline double miz_cells_apart(miz_cell a, miz_cell b)
{
    return miz_distance(miz_point_of(a), miz_point_of(b));
}

/* The width between the hedges, at the roomiest of a cell's region. */
double miz_room_round(const miz_reading *reading, miz_cell cell);

/* From the maze's middle, as a share of the way to the side of its box. */
double miz_off_centre(const miz_piece *maze, miz_cell cell);

#endif
