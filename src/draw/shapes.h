/* What a drawing holds. Here every position and size is in the drawing's own pixels. */
#ifndef MIZ_DRAW_SHAPES_H
#define MIZ_DRAW_SHAPES_H

#include "draw/drawing.h"
#include "mizmaze_shapes.h"

typedef struct miz_shape {
    miz_shape_kind kind;
    miz_layer layer;
    miz_colour colour;
    miz_box box;       /* no pixel outside it is touched; it lies within the drawing */
    float from, until; /* see miz_drawing_during */
    union {
        struct {                 /* stroke, ring and polygon */
            size_t first, count; /* of vertices; a ring's one vertex is its centre */
            float half_width, radius;
        };
        struct { /* tint, wave and picture */
            miz_frame frame;
            union {
                miz_bits mask;
                miz_plane arrival;
                miz_image picture; /* its pixels are borrowed */
            };
        };
    };
} miz_shape;

struct miz_drawing {
    int width, height;
    const miz_image *image; /* the ground, enlarged by `zoom`; if NULL, the ground is `colour` */
    int zoom;
    miz_colour colour;
    MIZ_LIST(miz_shape) shapes;
    MIZ_LIST(miz_vertex) vertices;
    bool exact; /* it is there to be measured, so it is never saved in a palette */

    bool square_cells; /* its tints are of a one-pixel bitmap, whose corners are true */

    miz_print_style style;
    const miz_image *page; /* the picture as it was read, if the ground shows it */
    miz_box part;          /* of the page, to which it is cut; all zero for the whole */
    miz_image *own_image;  /* the ground, if it is a copy of the page */
    bool no_ground;        /* in SVG and PDF, the shapes lie on nothing */

    miz_layer layer;
    miz_frame view;
    float from, until;
};

static inline bool miz_shape_is_grid(const miz_shape *shape)
{
    return shape->kind == MIZ_SHAPE_TINT || shape->kind == MIZ_SHAPE_WAVE ||
           shape->kind == MIZ_SHAPE_PICTURE;
}

void miz_shape_free(miz_shape *shape);

/* Obey what remains of its style, once all is drawn. */
bool miz_drawing_finish(miz_job *job, miz_drawing *drawing);

static inline bool miz_box_is_empty(miz_box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline miz_box miz_box_overlap(miz_box a, miz_box b)
{
    return (miz_box){miz_max(a.left, b.left), miz_max(a.top, b.top), miz_min(a.right, b.right),
                     miz_min(a.bottom, b.bottom)};
}

/* The pixels of `within` whose middles lie strictly between two corners. */
miz_box miz_box_between(miz_point least, miz_point most, miz_box within);

static inline miz_box miz_drawing_box(const miz_drawing *drawing)
{
    return (miz_box){0, 0, drawing->width, drawing->height};
}

/* Append a vertex, given in the view's units, `share` of the way through the time span. */
bool miz_add_vertex(miz_job *job, miz_drawing *drawing, miz_point at, double share, bool joined);

/* A shape of the vertices from `first` to the last, `width` wide in the view's units. */
miz_shape miz_shape_since(const miz_drawing *drawing, miz_shape_kind kind, size_t first,
                          double width, miz_colour colour);

/* Work out the box of a shape made of vertices, and append it. */
bool miz_add_shape(miz_job *job, miz_drawing *drawing, miz_shape shape);

/* Append the stroke through the vertices from `first` to the last, over its casing. */
bool miz_add_stroke(miz_job *job, miz_drawing *drawing, size_t first, miz_pen pen);

#endif
