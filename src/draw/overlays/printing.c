/* What the settings for print do to a plan: where it is cut, and its tints in black ink. */
#include "draw/overlays/overlay.h"
#include "draw/shapes.h"

#define HATCH_SPACING 0.3 /* alleys */
#define FINEST_HATCH 3.0  /* pixels of the drawing */

/* In alleys beyond the outer hedge. */
#define MARKER_MARGIN 0.8
#define BARE_MARGIN 0.3

static miz_box box_between(miz_point a, miz_point b, miz_box within)
{
    miz_point least = {floor(fmin(a.x, b.x) - 0.5), floor(fmin(a.y, b.y) - 0.5)};
    miz_point most = {floor(fmax(a.x, b.x) + 1.5), floor(fmax(a.y, b.y) + 1.5)};
    miz_box box = miz_box_between(least, most, within);
    return miz_box_is_empty(box) ? within : box;
}

static miz_box maze_box(const miz_grids *maze, double margin, miz_box within)
{
    miz_box alleys = maze->path.words ? miz_bits_bounds(&maze->path) : (miz_box){0};
    if (!alleys.right)
        return within;
    alleys = miz_box_grown(alleys, (int)ceil(maze->line + margin * maze->alley));
    return box_between(
        miz_to_picture(maze->frame, (miz_point){alleys.left, alleys.top}),
        miz_to_picture(maze->frame, (miz_point){alleys.right - 1, alleys.bottom - 1}), within);
}

miz_box miz_plan_part(const miz_solved *solved, const miz_settings *settings)
{
    const miz_image *image = solved->image;
    miz_box part = {0, 0, image->width, image->height};
    settings = miz_settings_or_defaults(settings);
    const miz_settings *cropped = settings->crop_from.given ? settings : solved->settings;
    if (settings->style.cut != MIZ_CUT_NOTHING && cropped && cropped->crop_from.given)
        part = box_between(miz_position_in(cropped->crop_from.at, image->width, image->height),
                           miz_position_in(cropped->crop_to.at, image->width, image->height), part);
    double margin = settings->style.no_markers ? BARE_MARGIN : MARKER_MARGIN;
    return settings->style.cut == MIZ_CUT_TO_MAZE ? maze_box(&solved->maze, margin, part) : part;
}

miz_drawing *miz_styled_plan(miz_drawing *drawing, const miz_solved *solved,
                             const miz_settings *settings)
{
    if (!miz_drawing_styled(drawing, settings))
        return NULL;
    drawing->square_cells = solved->maze.one_pixel;
    if (drawing->style.cut != MIZ_CUT_NOTHING)
        miz_drawing_keep(drawing, miz_plan_part(solved, settings));
    return drawing;
}

/* An island is a hedge, too thin to hatch, and is made bold. What the two ends reach is told apart
 * by the slant. */
bool miz_add_wash(miz_job *job, miz_drawing *drawing, const miz_grids *maze, const miz_bits *mask,
                  miz_colour colour)
{
    if (!drawing->style.black || drawing->layer == MIZ_LAYER_ISLANDS)
        return miz_add_tint(job, drawing, mask, maze->frame, colour);
    double spacing = fmax(HATCH_SPACING * maze->alley * maze->frame.cell,
                          FINEST_HATCH * miz_drawing_pixel(drawing));
    return miz_add_hatching(job, drawing, mask, maze->frame, spacing,
                            miz_blue(colour) > miz_red(colour));
}
