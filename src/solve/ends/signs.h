/* Doorways, marks and centres. The network points them out, and other witnesses each have a say.
 * The logit that one is real is the sum of its features, each times a weight. */
#ifndef MIZ_SOLVE_ENDS_SIGNS_H
#define MIZ_SOLVE_ENDS_SIGNS_H

#include "maze/reading.h"

typedef enum miz_doorway_feature {
    MIZ_DOOR_IS,      /* 1 */
    MIZ_DOOR_HINT,    /* the network's logit */
    MIZ_DOOR_OPENING, /* 1 if an alley meets the outside here; the next five are of that opening */
    MIZ_DOOR_ALONE,   /* 1 if it is a gap in an outer hedge */
    MIZ_DOOR_MISFIT,  /* the logarithm of how much wider or narrower than an alley it is */
    MIZ_DOOR_CROWD,   /* the logarithm of how many there are, beyond two */
    MIZ_DOOR_INKED,   /* 1 if the threshold sees the hedges too, and no ink across it */
    MIZ_DOOR_CLIPPED, /* 1 if the edge of the picture may have cut the hedge away there */
    MIZ_DOOR_INLAND,  /* pitches from the outside */
    MIZ_DOOR_REACH,   /* the share of the maze that it leads to */
    MIZ_DOOR_SIGNED,  /* how plain the network finds an arrow, a word or a mark at it */
    MIZ_DOOR_ROAD,    /* 1 where a road or a line meets the outside, which is no opening */
    MIZ_DOOR_UNLINED, /* where there is none: how plainly the line of the outer hedge stops */
    MIZ_DOOR_FEATURES
} miz_doorway_feature;

typedef enum miz_mark_feature {
    MIZ_SPOT_IS,     /* 1 */
    MIZ_SPOT_HINT,   /* the network's logit */
    MIZ_SPOT_GREY,   /* the root of the share of the ground there that is not of the usual grey */
    MIZ_SPOT_COLOUR, /* how far its colour is from both the alleys' and the hedges' */
    MIZ_SPOT_CROWD,  /* the logarithm of how many are as plain, beyond two */
    MIZ_SPOT_VIVID,  /* 1 if it is vivid, and no more than one other place is */
    MIZ_SPOT_RIM,    /* 1 if it is by the outside */
    MIZ_SPOT_ROOM,   /* how plain the network finds a chamber there, which may be furnished */
    MIZ_SPOT_FEATURES
} miz_mark_feature;

typedef enum miz_centre_feature {
    MIZ_MIDDLE_IS,        /* 1 */
    MIZ_MIDDLE_HINT,      /* the network's logit of a chamber */
    MIZ_MIDDLE_ROOMY,     /* the logarithm of its width in alleys */
    MIZ_MIDDLE_ALONE,     /* and of that over the most room elsewhere */
    MIZ_MIDDLE_OFF,       /* how far it is from the middle of the maze */
    MIZ_MIDDLE_CHAMBER,   /* 1 if it takes in that middle, and has clearly the most room */
    MIZ_MIDDLE_CIRCLED,   /* how plainly the alleys circle it */
    MIZ_MIDDLE_OBLONGS,   /* the same, on a square lattice */
    MIZ_MIDDLE_FURNISHED, /* 1 if something stands there */
    MIZ_MIDDLE_STOPS,     /* 1 if only one alley leads from it */
    MIZ_MIDDLE_ONE_PATH,  /* how nearly the maze is one path */
    MIZ_MIDDLE_FEATURES
} miz_centre_feature;

_Static_assert((int)MIZ_DOOR_FEATURES >= MIZ_SPOT_FEATURES &&
                   (int)MIZ_DOOR_FEATURES >= MIZ_MIDDLE_FEATURES,
               "a sign holds the features of any kind");

typedef struct miz_sign {
    miz_point at; /* on the grid */
    double odds;
    double features[MIZ_DOOR_FEATURES]; /* of its own kind */
} miz_sign;

typedef MIZ_LIST(miz_sign) miz_signs;

/* Those in one of the reading's mazes, the likeliest first, and one to a place. */
bool miz_find_doorways(miz_job *job, const miz_reading *reading, const miz_piece *maze,
                       miz_signs *signs);
bool miz_find_marks(miz_job *job, const miz_reading *reading, const miz_piece *maze,
                    miz_signs *signs);
void miz_signs_free(miz_signs *signs);

/* Set its odds from its features. */
void miz_add_up(miz_sign *sign, const double *weights, size_t count);

/* The highest logit of a hint within `reach` of its own cells from a place on the grid. */
double miz_hint_at(const miz_reading *reading, miz_hint hint, miz_point on_grid, int reach);

#endif
