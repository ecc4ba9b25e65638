/* Hatching, which stands for a tint where there is only black ink. */
#include "draw/shapes.h"

#define LINE_SHARE 0.25 /* of the spacing */
#define STEP 0.5        /* cells along a line, between looks at the mask */

/* The line on which x + y is `sum`, or if it is `falling`, its mirror image. */
static bool trace_line(miz_job *job, miz_drawing *drawing, const miz_bits *mask, miz_frame frame,
                       double sum, bool falling)
{
    double top = fmax(-0.5, sum - mask->width + 0.5);
    double bottom = fmin(mask->height - 0.5, sum + 0.5);
    bool down = false;
    for (int step = 0; down || top + step * STEP <= bottom; step++) {
        double y = top + step * STEP;
        miz_point at = {falling ? mask->width - 1 - (sum - y) : sum - y, y};
        miz_cell cell = miz_cell_of(at);
        if (miz_bit(mask, cell.x, cell.y) == down)
            continue;
        if (!miz_add_vertex(job, drawing, miz_to_picture(frame, at), 0, down))
            return false;
        down = !down;
    }
    return true;
}

bool miz_add_hatching(miz_job *job, miz_drawing *drawing, const miz_bits *mask, miz_frame frame,
                      double spacing, bool falling)
{
    size_t first = drawing->vertices.count;
    double apart = sqrt(2) * spacing / frame.cell;
    for (size_t i = 0; mask->words && (double)i * apart < mask->width + mask->height; i++)
        if (!trace_line(job, drawing, mask, frame, (double)i * apart, falling))
            return false;
    return miz_add_stroke(job, drawing, first,
                          (miz_pen){.colour = MIZ_BLACK, .width = LINE_SHARE * spacing});
}
