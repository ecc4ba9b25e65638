/* The library's results as fields of a JSON object. types.d.ts gives the same shapes to tsc. */
#ifndef MIZ_WEB_DESCRIBE_H
#define MIZ_WEB_DESCRIBE_H

#include "report/json.h"

/* `grid` is its miz_draw_grid. */
void describe_solution(text *json, const miz_solution *solution, const miz_drawing *grid);
void describe_settings(text *json, const miz_settings *settings, const miz_image *image);
void describe_strokes(text *json, const miz_settings *settings, const miz_image *image,
                      const miz_solution *solution);
void describe_walk(text *json, const miz_walk *walk);

/* Its shapes, without its ground, so that the page can paint them sharply at any zoom. */
void describe_drawing(text *json, const miz_drawing *drawing, const miz_image *image);

#endif
