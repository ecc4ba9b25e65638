/* What stands behind a miz_solution and a miz_ladder, for the code that draws and threads them. */
#ifndef MIZ_SOLVE_SOLVED_H
#define MIZ_SOLVE_SOLVED_H

#include "image/image.h"
#include "maze/graph/graph.h"
#include "maze/grids.h"

/* A stroke of "hedge" or "erase" as it was painted, in pixels. */
typedef struct miz_correction {
    bool erase;
    double width;
    miz_points points;
} miz_correction;

/* A gate that would change the route if it were otherwise. */
typedef struct miz_decider {
    miz_point at;  /* in pixels */
    bool passed;   /* the route takes it for an opening */
    double chance; /* that it is otherwise */
} miz_decider;

typedef MIZ_LIST(miz_correction) miz_corrections;

typedef struct miz_solved {
    miz_solution public;      /* first, so that a miz_solution is a miz_solved */
    bool plain;               /* which witness made it: see readers.h */
    struct miz_solved *other; /* the other witness's solution, or NULL; for a course, its base */
    struct miz_opinions *opinions; /* what the two have together: see both/ */
    bool spared;                   /* the picture is so plain that the network has no say */
    int seconds;    /* the threshold's word on the ends that it was led to: see miz_plain_ends */
    bool too_fine;  /* for the network to read whole, so it found nothing */
    bool is_course; /* it was plotted afterwards, over bridges or by waypoints */
    const miz_image *image;
    const miz_settings *settings;
    miz_grids maze;
    const miz_plane *room;          /* between its ordinary hedges; has no values for a bitmap */
    miz_corrections corrections;    /* in order */
    MIZ_LIST(miz_decider) deciders; /* the gravest first */

    miz_cells entrance_cells; /* on the path, in the order of public.entrances */
    miz_cell goal_cell;       /* on the path, unless goal_kind is MIZ_END_NONE */
    miz_cells
        chain; /* the route from the start, cell by cell; if one_pixel, perhaps corner by corner */

    miz_cells stops;   /* the waypoints, in the order visited */
    miz_indices under; /* each point of the route after which it passes under a bridge */

    /* With two ends and no route: what each can reach, and the thinnest hedge between them. */
    miz_bits start_reach, goal_reach;
    bool has_thinnest;
    miz_point thinnest; /* in pixels */
} miz_solved;

static inline const miz_solved *miz_solved_of(const miz_solution *solution)
{
    return (const miz_solved *)solution;
}

/* The solution whose evidence counts: this one or the other, if either has a maze. */
static inline const miz_solved *miz_with_evidence(const miz_solved *solved)
{
    if (solved->is_course && solved->maze.tunnels.count == 0)
        solved = solved->other;
    bool consulted = solved->plain && !solved->spared && solved->other;
    return consulted && solved->other->maze.hedge.words ? solved->other : solved;
}

typedef struct miz_climbed_rung {
    miz_rung public;
    miz_bits hedge;   /* on the solution's grid */
    miz_points route; /* in pixels; empty if there is none */
    bool has_place;
    miz_point place; /* in pixels: its leak, or where it parts from the solution's route */
} miz_climbed_rung;

typedef struct miz_climbed {
    miz_ladder public; /* first; each of its rungs is a miz_climbed_rung */
    const miz_solved *solved;
} miz_climbed;

#endif
