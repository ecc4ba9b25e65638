#include "draw/overlays/tints.h"

#include "image/morphology.h"

/* In pixels of the drawing. */
#define ROOMY_ALLEY 24.0
enum { LARGEST_ENLARGED = 2400 };

#define SHADE_OPACITY 0.5

miz_drawing *miz_drawing_of_roomy_plan(miz_job *job, const miz_solved *solved)
{
    int most = LARGEST_ENLARGED / miz_max(solved->image->width, solved->image->height);
    int zoom = (int)fmin(ceil(ROOMY_ALLEY / fmax(solved->public.alley, 1)), most);
    return miz_drawing_of_zoomed_plan(job, solved, miz_max(zoom, miz_plan_zoom(solved)));
}

bool miz_add_grown_tint(miz_job *job, miz_drawing *drawing, const miz_grids *maze,
                        const miz_bits *mask, double cells, miz_colour colour)
{
    if (maze->one_pixel || cells < 1)
        return miz_add_wash(job, drawing, maze, mask, colour);
    miz_bits grown = {0};
    bool ok =
        miz_dilate(job, mask, cells, &grown) && miz_add_wash(job, drawing, maze, &grown, colour);
    miz_bits_free(&grown);
    return ok;
}

/* Grown to meet the hedges' blurred edges. */
bool miz_add_shading(miz_job *job, miz_drawing *drawing, const miz_skeleton *skeleton,
                     const miz_bits *shaded)
{
    miz_drawing_layer(drawing, MIZ_LAYER_SHADING);
    return miz_add_grown_tint(job, drawing, skeleton->maze, shaded, 1 + skeleton->terrain.margin,
                              miz_faded(MIZ_GREY, SHADE_OPACITY));
}
