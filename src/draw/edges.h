/* The edges of a tint, for the formats that draw it as vectors. */
#ifndef MIZ_DRAW_EDGES_H
#define MIZ_DRAW_EDGES_H

#include "draw/shapes.h"
#include "maze/contours.h"

/* Hand over each closed loop, in the drawing's pixels. Holes run the other way round. */
bool miz_each_tint_edge(miz_job *job, const miz_drawing *drawing, const miz_shape *tint,
                        miz_contour_fn *take, void *context);

/* A wave or a picture can only be pixels, and so must the shapes beneath it: so many in all. */
size_t miz_shapes_as_pixels(const miz_drawing *drawing);

#endif
