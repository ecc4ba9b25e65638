#include "graph/draw_parts.h"

/* In pixels of the drawing. */
#define ROOMY_ALLEY 24.0
enum { LARGEST_ENLARGED = 2400 };

#define SHADE_OPACITY 0.5

miz_drawing *miz_drawing_of_roomy_plan(miz_job *job, const miz_solved *solved)
{
    int most = LARGEST_ENLARGED / miz_max(solved->image->width, solved->image->height);
    int zoom = (int)fmin(ceil(ROOMY_ALLEY / fmax(solved->public.alley, 1)), most);
    return miz_drawing_of_image(job, solved->image, miz_max(zoom, miz_plan_zoom(solved)));
}

bool miz_add_shading(miz_job *job, miz_drawing *drawing, const miz_solved *solved,
                     const miz_bits *shaded)
{
    return miz_add_tint(job, drawing, shaded, solved->maze.frame,
                        miz_faded(MIZ_GREY, SHADE_OPACITY));
}
