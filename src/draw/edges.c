#include "draw/edges.h"

#define SLACK 0.55             /* cells: enough to straighten the steps of a slanting edge */
enum { LONGEST_STRETCH = 64 }; /* points that become one straight line, which bounds the work */

typedef struct {
    miz_frame frame;
    bool exact;
    miz_points corners;
    miz_contour_fn *take;
    void *context;
} tracer;

static bool is_straight(const miz_point *first, const miz_point *last)
{
    miz_point way = {last->x - first->x, last->y - first->y};
    double length = miz_distance(*first, *last);
    for (const miz_point *at = first + 1; at < last; at++)
        if (fabs(way.x * (at->y - first->y) - way.y * (at->x - first->x)) > SLACK * length ||
            miz_distance(*first, *at) > length)
            return false;
    return true;
}

static bool take_loop(miz_job *job, void *context, const miz_points *loop)
{
    tracer *self = context;
    self->corners.count = 0;
    for (size_t at = 0, next = 1; at < loop->count; at = next++) {
        if (!MIZ_PUSH(job, &self->corners, miz_to_picture(self->frame, loop->items[at])))
            return false;
        while (!self->exact && next + 1 < loop->count && next - at < LONGEST_STRETCH &&
               is_straight(&loop->items[at], &loop->items[next + 1]))
            next++;
    }
    return self->take(job, self->context, &self->corners);
}

bool miz_each_tint_edge(miz_job *job, const miz_drawing *drawing, const miz_shape *tint,
                        miz_contour_fn *take, void *context)
{
    tracer self = {tint->frame, drawing->square_cells, {0}, take, context};
    miz_grids grids = {.hedge = tint->mask, .one_pixel = self.exact};
    bool ok = miz_each_contour(job, &grids, take_loop, &self);
    miz_points_free(&self.corners);
    return ok;
}

size_t miz_shapes_as_pixels(const miz_drawing *drawing)
{
    size_t count = drawing->shapes.count;
    while (count > 0 && drawing->shapes.items[count - 1].kind != MIZ_SHAPE_WAVE &&
           drawing->shapes.items[count - 1].kind != MIZ_SHAPE_PICTURE)
        count--;
    return count;
}
