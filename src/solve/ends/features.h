/* What speaks for or against a whole answer. Its score is the sum of these, each times a weight.
 *
 * "Doubt" is the surprise at a thing's being there, and "left" is how plain the things are that an
 * answer makes nothing of. */
#ifndef MIZ_SOLVE_ENDS_FEATURES_H
#define MIZ_SOLVE_ENDS_FEATURES_H

#include "maze/reach.h"
#include "solve/ends/candidates.h"

typedef enum miz_feature {
    /* The reading. */
    MIZ_IS_MAZE,      /* 1: "no maze" has a score of 0 */
    MIZ_LOOKS_A_MAZE, /* the network's logit */
    MIZ_GROUND,       /* the network's logit that this ground is walked */
    MIZ_SOLVED_ALONE, /* 1 if the threshold solves the maze on this ground by itself */
    MIZ_DARK,         /* 1 if it is the dark one */
    MIZ_UNSURE,       /* the root of the share of which the network is unsure */
    MIZ_LOOPS,        /* the root of their number to a cell */
    MIZ_RIM_WALK,     /* how nearly one alley runs all round the maze */
    MIZ_REACH,        /* the logarithm of the share of the maze that the ends can reach */
    /* The ends. */
    MIZ_NO_ENDS,     /* 1 for "a maze, but none of these ends", which alone has the next four */
    MIZ_ENDS_HIDDEN, /* MIZ_UNSURE once more */
    MIZ_ENDS_PLAIN,  /* how plain the lesser of the two plainest ends is */
    MIZ_RIVAL_PAIRS, /* 1 if there are two doorways, and two marks besides */
    MIZ_GIVEN,       /* how many the user gave */
    MIZ_DOORWAYS,    /* how many are doorways */
    MIZ_DOORWAY_DOUBT,
    MIZ_DOORWAYS_LEFT,
    MIZ_SPARE_ENTRANCES, /* doorways left, where the goal is a centre that they too may lead to */
    MIZ_LONGER_WAY_IN,   /* how plain a doorway is that is nearer the goal */
    MIZ_APART,           /* the straight line between two that are shown, as a share of the maze */
    MIZ_MARKS,           /* how many are marks on the floor */
    MIZ_MARK_DOUBT,
    MIZ_MARKS_LEFT,
    MIZ_CENTRE, /* 1 if the goal is the centre */
    MIZ_CENTRE_DOUBT,
    MIZ_SIGNED_PAIR, /* how surely the signs at two doorways say "in" and "out" */
    MIZ_CHAMBER_LEFT,
    MIZ_DESIGN_LEFT,  /* how plainly one that is left was made to be a goal: ringed by oblongs, or
                         furnished */
    MIZ_CHAMBER_SHUT, /* as MIZ_CHAMBER_LEFT, of one that has no way in */
    MIZ_FAR_END,      /* 1 if the goal is only where the alleys stop */
    MIZ_BARE_START,   /* 1 if nothing shows the start either */
    /* The route. */
    MIZ_ONE_PATH,     /* to such a goal: the root of the share of the alleys that it leaves */
    MIZ_BLIND_ALLEYS, /* the logarithm of how many it leaves, if the goal is in no chamber */
    MIZ_STRAIGHT,  /* 1 if it hardly turns, unless it joins two marks, or a doorway to a chamber */
    MIZ_BLOCKED,   /* the surprise at the shut gates that it needs, up to a little */
    MIZ_WALLED_UP, /* 1 if they are beyond belief */
    MIZ_FILLS,     /* how nearly it fills the whole maze */
    MIZ_KEPT_END,  /* 1 if one end is given, and the other is the one found unaided */
    MIZ_OFF_THE_PATH, /* how many given ends lie on a hedge */
    MIZ_FEATURES
} miz_feature;

/* And the same for a route whose ends are right. The sum is the logit that it is right too. */
typedef enum miz_route_feature {
    MIZ_ROUTE_IS,     /* 1 */
    MIZ_ROUTE_SAFE,   /* the logit that no gate which decides it is misread */
    MIZ_ROUTE_UNSURE, /* as MIZ_UNSURE */
    MIZ_ROUTE_INKED,  /* 1 if the two witnesses agree on the hedges */
    MIZ_ROUTE_LOOPS,  /* as MIZ_LOOPS */
    MIZ_ROUTE_FEATURES
} miz_route_feature;

#define MIZ_NO_WAY 3.5 /* the surprise of a maze that cannot be solved */

/* An end, and the ways from it. */
typedef struct miz_origin {
    miz_candidate end;
    miz_way *ways;
    uint32_t farthest; /* the region, through open gates */
} miz_origin;

static inline miz_way miz_way_from_origin(const miz_reading *reading, const miz_origin *from,
                                          miz_cell cell)
{
    return from->ways[miz_region_at(&reading->regions, cell)];
}

/* Whether a place is by an end, or in the same chamber, with no hedge between. */
bool miz_is_at(const miz_reading *reading, const miz_origin *from, miz_cell cell);

/* The same, as far as the furniture of a chamber may reach. */
bool miz_is_in_room(const miz_reading *reading, const miz_origin *centre, miz_cell cell);

/* The features that all the answers of a reading share. */
void miz_weigh_reading(const miz_reading *reading, const miz_piece *maze, double features[]);

/* Turn those into the features of "a maze, but none of these ends". `given` may be NULL. */
void miz_weigh_no_ends(const miz_reading *reading, const miz_candidates *all,
                       const miz_candidate *given, double features[]);

/* Or into those of the answer with these ends. */
void miz_weigh_ends(const miz_reading *reading, const miz_candidates *all, const miz_origin *start,
                    const miz_origin *goal, double features[]);

#endif
