/* The outline of a maze: its large hedges, closed over their doorways. */
#ifndef MIZ_SOLVE_PLAIN_ENDS_OUTLINE_H
#define MIZ_SOLVE_PLAIN_ENDS_OUTLINE_H

#include "solve/plain/reading/marks.h"

typedef MIZ_LIST(miz_box) miz_boxes;

typedef struct miz_plain_outline {
    miz_bits outside;
    miz_box box; /* round what is inside; empty if no drawing has alleys */
    miz_point middle;
    double area;
    miz_boxes others; /* of other mazes on the page */
} miz_plain_outline;

/* Of a disc as large as what is inside. */
static inline double miz_outline_radius(const miz_plain_outline *outline)
{
    return sqrt(outline->area / MIZ_PI);
}

/* Takes from `hedge` the labels that reach in through a doorway. */
bool miz_find_outline(miz_job *job, miz_bits *hedge, double alley, double line,
                      miz_plain_outline *outline);

/* The same for a one-pixel bitmap, which holds one maze and no labels. */
bool miz_find_bitmap_outline(miz_job *job, const miz_bits *hedge, miz_plain_outline *outline);

/* Within `bay`, take into the outline what a disc of this radius cannot reach from outside. */
bool miz_shut_bay(miz_job *job, miz_plain_outline *outline, miz_box bay, double radius);

void miz_plain_outline_free(miz_plain_outline *outline);

/* If the outermost hedge is only a plain frame, make a new grid without it. */
bool miz_peel_frame(miz_job *job, const miz_bits *hedge, const miz_plain_outline *outline,
                    miz_bits *peeled);

#endif
