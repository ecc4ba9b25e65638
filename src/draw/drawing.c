/* Making a drawing, and adding the plain shapes to it. */
#include "draw/shapes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = INT_MAX / 4 }; /* pixels: leaves room to count a row's bytes in an int */

static miz_drawing *of_size(miz_job *job, int width, int height, int zoom)
{
    if (width < 1 || height < 1 || zoom < 1 || miz_max(width, height) > LONGEST_SIDE / zoom) {
        miz_fail(job, MIZ_ERROR_LIMIT, "cannot draw a picture of %d x %d pixels", width, height);
        return NULL;
    }
    miz_drawing *drawing = miz_alloc(job, 1, sizeof *drawing);
    if (drawing) {
        *drawing = (miz_drawing){.width = width * zoom, .height = height * zoom, .zoom = zoom};
        miz_drawing_view(drawing, 0, 0, zoom);
    }
    return drawing;
}

miz_drawing *miz_drawing_new(miz_job *job, int width, int height, miz_colour ground)
{
    miz_drawing *drawing = of_size(job, width, height, 1);
    if (drawing)
        drawing->colour = miz_opaque(ground);
    return drawing;
}

miz_drawing *miz_drawing_of_image(miz_job *job, const miz_image *image, int zoom)
{
    miz_drawing *drawing = of_size(job, image->width, image->height, zoom);
    if (drawing)
        drawing->image = drawing->page = image;
    return drawing;
}

miz_drawing *miz_drawing_done(miz_drawing *drawing, bool made)
{
    if (made)
        return drawing;
    miz_drawing_free(drawing);
    return NULL;
}

miz_drawing *miz_drawing_end(miz_job *job, miz_drawing *drawing, miz_error *error)
{
    if (drawing && job->error.status == MIZ_OK)
        miz_drawing_finish(job, drawing);
    return miz_drawing_done(drawing, miz_job_end(job, error));
}

void miz_shape_free(miz_shape *shape)
{
    if (shape->kind == MIZ_SHAPE_TINT)
        free(shape->mask.words);
    else if (shape->kind == MIZ_SHAPE_WAVE)
        free(shape->arrival.values);
}

void miz_drawing_free(miz_drawing *drawing)
{
    if (!drawing)
        return;
    for (size_t i = 0; i < drawing->shapes.count; i++)
        miz_shape_free(&drawing->shapes.items[i]);
    miz_image_free(drawing->own_image);
    free(drawing->shapes.items);
    free(drawing->vertices.items);
    free(drawing);
}

int miz_drawing_width(const miz_drawing *drawing)
{
    return drawing ? drawing->width : 0;
}

int miz_drawing_height(const miz_drawing *drawing)
{
    return drawing ? drawing->height : 0;
}

bool miz_drawing_list_shapes(const miz_drawing *drawing, miz_shape_fn *take, void *user,
                             miz_error *error)
{
    miz_job job = miz_job_begin(NULL);
    size_t count = MIZ_GIVEN(&job, drawing) && MIZ_GIVEN(&job, take) ? drawing->shapes.count : 0;
    for (size_t i = 0; i < count; i++) {
        const miz_shape *shape = &drawing->shapes.items[i];
        miz_shape_info told = {.kind = shape->kind,
                               .colour = miz_opaque(shape->colour),
                               .opacity = miz_opacity(shape->colour) / 255.0,
                               .is_correction = shape->layer == MIZ_LAYER_STROKES};
        if (shape->kind == MIZ_SHAPE_TINT) {
            told.words = shape->mask.words;
            told.stride = shape->mask.stride;
            told.columns = shape->mask.width;
            told.rows = shape->mask.height;
            told.origin = shape->frame.origin;
            told.cell = shape->frame.cell;
        } else if (!miz_shape_is_grid(shape)) {
            told.vertices = &drawing->vertices.items[shape->first];
            told.vertex_count = shape->count;
            told.width = 2.0 * shape->half_width;
            told.radius = shape->radius;
        }
        take(user, &told);
    }
    return miz_job_end(&job, error);
}

void miz_drawing_view(miz_drawing *drawing, double left, double top, double scale)
{
    double to_middle = (scale - 1) / 2;
    drawing->view = (miz_frame){{left + to_middle, top + to_middle}, scale};
}

double miz_drawing_pixel(const miz_drawing *drawing)
{
    return 1 / drawing->view.cell;
}

void miz_drawing_during(miz_drawing *drawing, double from, double until)
{
    drawing->from = (float)fmin(from, 1);
    drawing->until = (float)fmin(fmax(from, until), 1);
}

/* ---- Shapes made of vertices ------------------------------------------------------------- */

/* Clamped before it is converted, as a shape may lie anywhere. */
static int floor_within(double value, int least, int most)
{
    return value >= most ? most : value > least ? (int)value : least;
}

miz_box miz_box_between(miz_point least, miz_point most, miz_box within)
{
    return (miz_box){floor_within(least.x + 1, within.left, within.right),
                     floor_within(least.y + 1, within.top, within.bottom),
                     floor_within(ceil(most.x), within.left, within.right),
                     floor_within(ceil(most.y), within.top, within.bottom)};
}

bool miz_add_vertex(miz_job *job, miz_drawing *drawing, miz_point at, double share, bool joined)
{
    miz_point pixel = miz_to_picture(drawing->view, at);
    float time = (float)(drawing->from + fmin(share, 1) * ((double)drawing->until - drawing->from));
    return MIZ_PUSH(job, &drawing->vertices,
                    (miz_vertex){(float)pixel.x, (float)pixel.y, time, joined});
}

miz_shape miz_shape_since(const miz_drawing *drawing, miz_shape_kind kind, size_t first,
                          double width, miz_colour colour)
{
    return (miz_shape){.kind = kind,
                       .layer = drawing->layer,
                       .colour = colour,
                       .first = first,
                       .count = drawing->vertices.count - first,
                       .half_width = (float)(width * drawing->view.cell / 2)};
}

bool miz_add_shape(miz_job *job, miz_drawing *drawing, miz_shape shape)
{
    if (shape.count == 0)
        return true;
    const miz_vertex *vertices = &drawing->vertices.items[shape.first];
    miz_point least = {INFINITY, INFINITY};
    miz_point most = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < shape.count; i++) {
        least = (miz_point){fmin(least.x, vertices[i].x), fmin(least.y, vertices[i].y)};
        most = (miz_point){fmax(most.x, vertices[i].x), fmax(most.y, vertices[i].y)};
    }
    double reach = shape.radius + shape.half_width + 0.5;
    shape.box =
        miz_box_between((miz_point){least.x - reach, least.y - reach},
                        (miz_point){most.x + reach, most.y + reach}, miz_drawing_box(drawing));
    shape.from = vertices[0].time;
    shape.until = vertices[shape.count - 1].time;
    return MIZ_PUSH(job, &drawing->shapes, shape);
}

static bool add_cased(miz_job *job, miz_drawing *drawing, miz_shape shape, miz_pen pen)
{
    miz_shape casing = shape;
    casing.colour = pen.casing_colour;
    casing.half_width += (float)(pen.casing * drawing->view.cell);
    return (pen.casing <= 0 || miz_add_shape(job, drawing, casing)) &&
           miz_add_shape(job, drawing, shape);
}

bool miz_add_stroke(miz_job *job, miz_drawing *drawing, size_t first, miz_pen pen)
{
    miz_shape stroke = miz_shape_since(drawing, MIZ_SHAPE_STROKE, first, pen.width, pen.colour);
    return add_cased(job, drawing, stroke, pen);
}

bool miz_add_disc(miz_job *job, miz_drawing *drawing, miz_point centre, double radius,
                  miz_colour colour)
{
    size_t first = drawing->vertices.count;
    return miz_add_vertex(job, drawing, centre, 0, false) &&
           miz_add_vertex(job, drawing, centre, 0, true) &&
           miz_add_stroke(job, drawing, first, (miz_pen){.colour = colour, .width = 2 * radius});
}

bool miz_add_ring(miz_job *job, miz_drawing *drawing, miz_point centre, double radius, miz_pen pen)
{
    size_t first = drawing->vertices.count;
    if (!miz_add_vertex(job, drawing, centre, 0, false))
        return false;
    miz_shape ring = miz_shape_since(drawing, MIZ_SHAPE_RING, first, pen.width, pen.colour);
    ring.radius = (float)(radius * drawing->view.cell);
    return add_cased(job, drawing, ring, pen);
}

bool miz_add_polygon(miz_job *job, miz_drawing *drawing, const miz_point *corners, size_t count,
                     miz_colour colour)
{
    size_t first = drawing->vertices.count;
    for (size_t i = 0; i < count; i++)
        if (!miz_add_vertex(job, drawing, corners[i], 0, i > 0))
            return false;
    return miz_add_shape(job, drawing,
                         miz_shape_since(drawing, MIZ_SHAPE_POLYGON, first, 0, colour));
}

bool miz_add_rectangle(miz_job *job, miz_drawing *drawing, miz_point corner, miz_point opposite,
                       miz_colour colour)
{
    miz_point corners[] = {corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}};
    return miz_add_polygon(job, drawing, corners, MIZ_COUNT(corners), colour);
}

/* ---- Shapes made of cells ---------------------------------------------------------------- */

/* An empty shape at the end of the list, for the caller to give its cells. */
static miz_shape *add_grid(miz_job *job, miz_drawing *drawing, miz_shape_kind kind, miz_frame frame,
                           miz_cell size)
{
    frame =
        (miz_frame){miz_to_picture(drawing->view, frame.origin), frame.cell * drawing->view.cell};
    miz_point least = miz_to_picture(frame, (miz_point){-0.5, -0.5});
    miz_point most = miz_to_picture(frame, (miz_point){size.x - 0.5, size.y - 0.5});
    miz_shape shape = {.kind = kind,
                       .layer = drawing->layer,
                       .box = miz_box_between(least, most, miz_drawing_box(drawing)),
                       .from = drawing->from,
                       .until = kind == MIZ_SHAPE_WAVE ? drawing->until : drawing->from,
                       .frame = frame};
    if (!MIZ_PUSH(job, &drawing->shapes, shape))
        return NULL;
    return &drawing->shapes.items[drawing->shapes.count - 1];
}

static void *copy_of(miz_job *job, const void *rows, int count, size_t row_size)
{
    void *copy = miz_alloc_raw(job, (size_t)count, row_size);
    return copy ? memcpy(copy, rows, (size_t)count * row_size) : NULL;
}

bool miz_add_tint(miz_job *job, miz_drawing *drawing, const miz_bits *mask, miz_frame frame,
                  miz_colour colour)
{
    if (!mask->words)
        return true;
    miz_cell size = {mask->width, mask->height};
    miz_shape *tint = add_grid(job, drawing, MIZ_SHAPE_TINT, frame, size);
    if (!tint)
        return false;
    tint->colour = colour;
    tint->mask = *mask;
    tint->mask.words = copy_of(job, mask->words, mask->height, mask->stride * sizeof(uint64_t));
    return tint->mask.words != NULL;
}

bool miz_add_wave(miz_job *job, miz_drawing *drawing, const miz_plane *arrival, miz_frame frame,
                  miz_colour colour)
{
    miz_cell size = {arrival->width, arrival->height};
    miz_shape *wave = add_grid(job, drawing, MIZ_SHAPE_WAVE, frame, size);
    if (!wave)
        return false;
    wave->colour = colour;
    wave->arrival = *arrival;
    wave->arrival.values = copy_of(job, arrival->values, arrival->height, (size_t)arrival->width);
    return wave->arrival.values != NULL;
}

bool miz_add_picture(miz_job *job, miz_drawing *drawing, const miz_image *image, miz_frame frame)
{
    miz_cell size = {image->width, image->height};
    miz_shape *shape = add_grid(job, drawing, MIZ_SHAPE_PICTURE, frame, size);
    if (shape)
        shape->picture = *image;
    return shape != NULL;
}
