/* Drawing on a solution's plan, in the picture's pixels and in proportion to its alleys. */
#ifndef MIZ_DRAW_OVERLAYS_OVERLAY_H
#define MIZ_DRAW_OVERLAYS_OVERLAY_H

#include "draw/drawing.h"

/* The plan with the user's corrections on it. The first enlarges it by miz_plan_zoom, a whole
 * number that is more than 1 if it is small and its alleys are narrow. */
miz_drawing *miz_drawing_of_plan(miz_job *job, const miz_solved *solved);
miz_drawing *miz_drawing_of_zoomed_plan(miz_job *job, const miz_solved *solved, int zoom);
int miz_plan_zoom(const miz_solved *solved);

/* Give a plan, which may be NULL, the settings for print. */
miz_drawing *miz_styled_plan(miz_drawing *drawing, const miz_solved *solved,
                             const miz_settings *settings);

/* The part of the picture that the setting "cut" keeps. */
miz_box miz_plan_part(const miz_solved *solved, const miz_settings *settings);

bool miz_add_corrections(miz_job *job, miz_drawing *drawing, const miz_solved *solved);

/* Tint a mask of the maze's grid; or hatch it, if the ink is black. */
bool miz_add_wash(miz_job *job, miz_drawing *drawing, const miz_grids *maze, const miz_bits *mask,
                  miz_colour colour);

/* In the picture's pixels. None but `alley` is too small to be seen in the drawing's view. */
typedef struct miz_sizes {
    double alley;
    double route;  /* the width of a route */
    double casing; /* round a route, a marker or a letter */
    double marker; /* the radius of an end's marker */
    double text;   /* the height of a label */
} miz_sizes;

miz_sizes miz_plan_sizes(const miz_drawing *drawing, const miz_solved *solved);

/* A cased line with arrowheads, in a colour that stands out from this plan. */
miz_pen miz_route_pen(const miz_drawing *drawing, const miz_solved *solved);

/* The solution's own route, if it has one: whole if it is sure, and dashed if it is doubtful. */
bool miz_add_route(miz_job *job, miz_drawing *drawing, const miz_solved *solved);

/* Stages of that: a part of the line; and all of one that has bridges or waypoints. */
bool miz_add_stretch(miz_job *job, miz_drawing *drawing, const miz_solved *solved,
                     const miz_point *line, size_t count, miz_pen pen);
bool miz_add_course(miz_job *job, miz_drawing *drawing, const miz_solved *solved, miz_pen pen);

/* The waypoints, numbered in the order of the route. */
bool miz_add_stops(miz_job *job, miz_drawing *drawing, const miz_solved *solved);

/* The start (a green disc), the other entrances (green rings) and the goal (a blue target). */
bool miz_add_ends(miz_job *job, miz_drawing *drawing, const miz_solved *solved);

/* A ring that cannot be missed. */
bool miz_add_warning(miz_job *job, miz_drawing *drawing, const miz_solved *solved, miz_point at);
double miz_warning_radius(const miz_drawing *drawing, const miz_solved *solved);

/* The ends, lying over the rings of the failed checks and the doubts, and under their labels. */
bool miz_add_ends_and_warnings(miz_job *job, miz_drawing *drawing, const miz_solved *solved);

/* All that miz_draw_solution lays on the plan. */
bool miz_add_solution(miz_job *job, miz_drawing *drawing, const miz_solved *solved);

/* The odds of hedge, on a blank sheet, with the route and the gates that decide it. */
bool miz_add_evidence(miz_job *job, miz_drawing *drawing, const miz_solved *solved);

#endif
