/* What the pictures of walks and of routes share. */
#ifndef MIZ_GRAPH_DRAW_PARTS_H
#define MIZ_GRAPH_DRAW_PARTS_H

#include "draw/plan.h"

/* The plan, enlarged until an alley holds two lines side by side or a letter, if it stays small. */
miz_drawing *miz_drawing_of_roomy_plan(miz_job *job, const miz_solved *solved);

bool miz_add_shading(miz_job *job, miz_drawing *drawing, const miz_solved *solved,
                     const miz_bits *shaded);

#endif
