/* A picture read as a maze: its grids, and where they lie on the picture. */
#ifndef MIZ_MAZE_GRIDS_H
#define MIZ_MAZE_GRIDS_H

#include "image/frame.h"
#include "image/plane.h"

/* The way under a bridge, or under several in a row. It is straight. */
typedef struct miz_tunnel {
    miz_cell ends[2];    /* on the path, a little way out from each mouth */
    miz_point mouths[2]; /* where the upper alley begins to hide it */
} miz_tunnel;

typedef MIZ_LIST(miz_tunnel) miz_tunnels;

/* The picture as a maze. Its grids are all of one size, and have no words if no maze was found. */
typedef struct miz_grids {
    miz_frame frame;
    bool one_pixel;      /* alleys are one cell wide, and moves are up, down, left and right */
    bool on_line;        /* one walks on the drawn line, and all the paper round it is hedge */
    double alley, line;  /* widths, in cells */
    miz_plane tone;      /* levelled grey, hedge dark; has no values for a two-colour bitmap */
    miz_bits ink;        /* the tone thresholded, and nothing more */
    miz_plane odds;      /* of hedge, by the network: see evidence/odds.h. None for a bitmap */
    miz_bits hedge;      /* as both witnesses and the gates leave it */
    miz_bits outside;    /* beyond the maze's outline, which runs across its doorways */
    miz_bits path;       /* where the walker may stand: not hedge, not outside */
    miz_tunnels tunnels; /* the path holds the upper alleys, and these join the lower ones */
} miz_grids;

/* Hedges so much wider than the alleys are the land round a road or a line. */
static inline bool miz_is_road(const miz_grids *grids)
{
    return grids->line > 1.5 * grids->alley;
}

#endif
