/* A drawing: a ground, and shapes laid on it in order. No pixel is made until it is saved.
 *
 * Positions and sizes are in the units of the drawing's view, with 0,0 the middle of the top left
 * unit. A drawing of a picture starts with a view in that picture's pixels, however much it is
 * enlarged; a blank one, in its own. Pictures are borrowed; everything else is copied. */
#ifndef MIZ_DRAW_DRAWING_H
#define MIZ_DRAW_DRAWING_H

#include "base/settings.h"
#include "draw/colours.h"
#include "solve/solved.h"

miz_drawing *miz_drawing_new(miz_job *job, int width, int height, miz_colour ground);
miz_drawing *miz_drawing_of_image(miz_job *job, const miz_image *image, int zoom);

/* The last step in making a drawing: give it back if `made`, or else free it and give NULL. */
miz_drawing *miz_drawing_done(miz_drawing *drawing, bool made);

/* The same for a public call: it was made unless the job has failed. */
miz_drawing *miz_drawing_end(miz_job *job, miz_drawing *drawing, miz_error *error);

/* Give a new drawing, which may be NULL, the settings for print. miz_drawing_end obeys those that
 * choose its layers and its ink. */
miz_drawing *miz_drawing_styled(miz_drawing *drawing, const miz_settings *settings);
const miz_print_style *miz_drawing_style(const miz_drawing *drawing);

/* For the shapes that follow. It starts as MIZ_LAYER_PICTURE. */
void miz_drawing_layer(miz_drawing *drawing, miz_layer layer);

/* Have miz_drawing_end cut a drawing of a picture to this box of it, and any named before. */
void miz_drawing_keep(miz_drawing *drawing, miz_box part);

/* For the shapes that follow, a unit is `scale` pixels, and the top left corner of unit 0,0 lies
 * `left` and `top` pixels from the drawing's. This places the panels of a page. */
void miz_drawing_view(miz_drawing *drawing, double left, double top, double scale);

/* One pixel of the drawing, in the view's units. */
double miz_drawing_pixel(const miz_drawing *drawing);

/* For the shapes that follow: when they come, in an animation that runs from time 0 to 1. Lines
 * and waves grow from `from` to `until`, and other shapes appear at `from`. Both start as 0.
 * A still picture shows time 1. */
void miz_drawing_during(miz_drawing *drawing, double from, double until);

/* Only `colour` and `width` need be given. */
typedef struct miz_pen {
    miz_colour colour;
    double width;
    double casing; /* a border of this width on each side, which sets it off from the ground */
    miz_colour casing_colour;
    double dash, gap;            /* lines only: lengths drawn and left, not counting round ends */
    double arrow, arrow_spacing; /* lines only: the width of arrowheads, and how far apart */
} miz_pen;

/* The pen of a route or a walk, in the colour and width that the style asks for. */
miz_pen miz_styled_pen(const miz_drawing *drawing, miz_pen pen, double alley);

/* Round at its ends and joins. Where it crosses itself, a faded line is no darker. */
bool miz_add_line(miz_job *job, miz_drawing *drawing, const miz_point *points, size_t count,
                  miz_pen pen);
bool miz_add_disc(miz_job *job, miz_drawing *drawing, miz_point centre, double radius,
                  miz_colour colour);
bool miz_add_ring(miz_job *job, miz_drawing *drawing, miz_point centre, double radius, miz_pen pen);

/* Filled. A rectangle's edges are sharp where they fall between pixels, on halves. A polygon
 * should have few corners, since each is visited for every row; use a tint for an intricate one. */
bool miz_add_rectangle(miz_job *job, miz_drawing *drawing, miz_point corner, miz_point opposite,
                       miz_colour colour);
bool miz_add_polygon(miz_job *job, miz_drawing *drawing, const miz_point *corners, size_t count,
                     miz_colour colour);

typedef enum miz_align { MIZ_ALIGN_LEFT, MIZ_ALIGN_CENTRE, MIZ_ALIGN_RIGHT } miz_align;

/* Only `colour` and `size` need be given. */
typedef struct miz_lettering {
    miz_colour colour;
    double size; /* the height of a capital; 8 pixels is the least that reads well */
    miz_align align;
    bool bold;
    double halo; /* as a pen's casing */
    miz_colour halo_colour;
} miz_lettering;

/* One line of text, with `at` halfway up its capitals. What is not printable ASCII shows as "?". */
bool miz_add_text(miz_job *job, miz_drawing *drawing, miz_point at, const char *text,
                  miz_lettering lettering);
double miz_text_width(const char *text, double size);

/* Colour the set cells of a grid. Where cells are smaller than pixels, they are averaged. */
bool miz_add_tint(miz_job *job, miz_drawing *drawing, const miz_bits *mask, miz_frame frame,
                  miz_colour colour);

/* Black lines across the set cells, `spacing` apart, that rise to the right or are `falling`. */
bool miz_add_hatching(miz_job *job, miz_drawing *drawing, const miz_bits *mask, miz_frame frame,
                      double spacing, bool falling);

/* A tint that spreads. A cell's `arrival` runs from 1, at the start of the span given to
 * miz_drawing_during, to 255 at its end; 0 is never. */
bool miz_add_wave(miz_job *job, miz_drawing *drawing, const miz_plane *arrival, miz_frame frame,
                  miz_colour colour);

/* A picture whose pixels are the cells of `frame`; MIZ_SAME_FRAME makes them the view's units. */
bool miz_add_picture(miz_job *job, miz_drawing *drawing, const miz_image *image, miz_frame frame);

#define MIZ_SAME_FRAME ((miz_frame){{0, 0}, 1})

#endif
