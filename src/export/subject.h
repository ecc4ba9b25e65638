/* What the exports need of a solution. */
#ifndef MIZ_EXPORT_SUBJECT_H
#define MIZ_EXPORT_SUBJECT_H

#include "mizmaze_export.h"
#include "solve/solved.h"

typedef struct miz_subject {
    const miz_solved *solved;
    const miz_grids *grids;
    const miz_plane *room;   /* between the hedges; none for a one-pixel bitmap */
    const miz_bits *painted; /* the user's strokes; may have no words */
    bool overruled;          /* the user said what is hedge, so the hedges are final */
    bool inked;              /* the hedges are solid ink */
    bool ground_given;
    double pitch; /* in cells of the grids */
    miz_box box;  /* of those cells, round the maze that was solved */
    miz_box seen; /* of the picture's pixels, as cropped */
} miz_subject;

/* The reading that the route was found in; or, for the hedges, that with the evidence if it is of
 * the same ground. Both fail with MIZ_ERROR_FORMAT if there is no maze. */
bool miz_subject_as_shown(miz_job *job, const miz_solution *solution, miz_subject *subject);
bool miz_subject_of(miz_job *job, const miz_solution *solution, miz_subject *subject);

/* The same picture with the same settings, but with hedge and path changed over. */
miz_solution *miz_solve_other_ground(miz_job *job, const miz_subject *subject);

/* Whether the ends were seen or given, and are no mere guess. */
bool miz_ends_are_known(const miz_solution *solution);

static inline miz_point miz_plus(miz_point a, double times, miz_point b)
{
    return (miz_point){a.x + times * b.x, a.y + times * b.y};
}

static inline miz_point miz_minus(miz_point a, miz_point b)
{
    return miz_plus(a, -1, b);
}

static inline double miz_dot(miz_point a, miz_point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double miz_cross(miz_point a, miz_point b)
{
    return a.x * b.y - a.y * b.x;
}

/* Of length 1, unless it has none. */
static inline miz_point miz_unit(miz_point a)
{
    double length = sqrt(miz_dot(a, a));
    return length > 0 ? (miz_point){a.x / length, a.y / length} : a;
}

/* As miz_cell_of, without the cost of floor(), for places not far off a grid. */
static inline miz_cell miz_cell_near(miz_point at)
{
    return (miz_cell){(int)(at.x + 2.5) - 2, (int)(at.y + 2.5) - 2};
}

static inline bool miz_bit_near(const miz_bits *bits, miz_point at)
{
    miz_cell cell = miz_cell_near(at);
    return miz_bit(bits, cell.x, cell.y);
}

#endif
