/* A drawing as the settings for print would have it: its pens, its layers, its ink and its edges.
 */
#include "draw/shapes.h"

enum { PALE = 200 }; /* the grey level from which a fill is left as paper, in black ink */

miz_drawing *miz_drawing_styled(miz_drawing *drawing, const miz_settings *settings)
{
    if (drawing)
        drawing->style = miz_settings_or_defaults(settings)->style;
    return drawing;
}

const miz_print_style *miz_drawing_style(const miz_drawing *drawing)
{
    return &drawing->style;
}

void miz_drawing_layer(miz_drawing *drawing, miz_layer layer)
{
    drawing->layer = layer;
}

void miz_drawing_keep(miz_drawing *drawing, miz_box part)
{
    drawing->part = miz_box_gather(drawing->part, part);
}

miz_pen miz_styled_pen(const miz_drawing *drawing, miz_pen pen, double alley)
{
    const miz_print_style *style = &drawing->style;
    if (style->colour.given)
        pen.colour = style->colour.rgb;
    if (style->width.value > 0) {
        double width = style->width.value * (style->width.percent ? alley / 100 : 1);
        pen.arrow *= width / pen.width;
        pen.width = width;
    }
    if (style->no_arrows)
        pen.arrow = 0;
    return pen;
}

static unsigned layers_shown(const miz_print_style *style)
{
    const unsigned markers = 1U << MIZ_LAYER_CIRCLES | 1U << MIZ_LAYER_MARKERS;
    const unsigned remarks = 1U << MIZ_LAYER_STROKES | 1U << MIZ_LAYER_UNREACHED |
                             1U << MIZ_LAYER_CIRCLES | 1U << MIZ_LAYER_MENDS |
                             1U << MIZ_LAYER_HIGHLIGHT | 1U << MIZ_LAYER_WARNINGS |
                             1U << MIZ_LAYER_BADGES;
    unsigned usual = style->clean ? ~remarks : style->black ? ~(1U << MIZ_LAYER_HIGHLIGHT) : ~0U;
    return (style->layers ? style->layers : usual) & ~(style->no_markers ? markers : 0);
}

static void drop_layers(miz_drawing *drawing)
{
    unsigned shown = layers_shown(&drawing->style);
    size_t kept = 0;
    for (size_t i = 0; i < drawing->shapes.count; i++) {
        miz_shape *shape = &drawing->shapes.items[i];
        if (shown >> shape->layer & 1)
            drawing->shapes.items[kept++] = *shape;
        else
            miz_shape_free(shape);
    }
    drawing->shapes.count = kept;
    if (!(shown >> MIZ_LAYER_PICTURE & 1)) {
        drawing->image = drawing->page = NULL;
        drawing->colour = MIZ_WHITE;
        drawing->no_ground = true;
    }
}

static miz_colour in_black(miz_colour colour)
{
    return miz_grey(miz_red(colour), miz_green(colour), miz_blue(colour)) >= PALE ? MIZ_WHITE
                                                                                  : MIZ_BLACK;
}

/* What stands for the picture keeps its tones, as a scan does. */
static void blacken(miz_drawing *drawing)
{
    drawing->colour = MIZ_WHITE;
    for (size_t i = 0; i < drawing->shapes.count; i++) {
        miz_shape *shape = &drawing->shapes.items[i];
        unsigned grey =
            miz_grey(miz_red(shape->colour), miz_green(shape->colour), miz_blue(shape->colour));
        bool toned = shape->kind == MIZ_SHAPE_WAVE ||
                     (shape->layer == MIZ_LAYER_PICTURE && grey > miz_red(MIZ_CHARCOAL));
        shape->colour = toned ? (shape->colour & ~(miz_colour)MIZ_WHITE) | miz_rgb(grey, grey, grey)
                              : in_black(shape->colour);
    }
}

static void move_shapes(miz_drawing *drawing, int right, int down)
{
    for (size_t i = 0; i < drawing->vertices.count; i++) {
        drawing->vertices.items[i].x += (float)right;
        drawing->vertices.items[i].y += (float)down;
    }
    for (size_t i = 0; i < drawing->shapes.count; i++) {
        miz_shape *shape = &drawing->shapes.items[i];
        miz_box box =
            miz_box_overlap(miz_box_moved(shape->box, right, down), miz_drawing_box(drawing));
        shape->box = miz_box_is_empty(box) ? (miz_box){0} : box;
        if (miz_shape_is_grid(shape)) {
            shape->frame.origin.x += right;
            shape->frame.origin.y += down;
        }
    }
}

static void cut_to_part(miz_drawing *drawing)
{
    miz_box part = drawing->part;
    drawing->width = (part.right - part.left) * drawing->zoom;
    drawing->height = (part.bottom - part.top) * drawing->zoom;
    move_shapes(drawing, -part.left * drawing->zoom, -part.top * drawing->zoom);
}

static bool copy_ground(miz_job *job, miz_drawing *drawing, bool in_grey)
{
    const miz_image *image = drawing->image;
    miz_box part =
        drawing->part.right ? drawing->part : (miz_box){0, 0, image->width, image->height};
    int width = part.right - part.left;
    in_grey |= image->layout != MIZ_LAYOUT_RGB;
    miz_image *copy = drawing->own_image = miz_image_new(
        job, width, part.bottom - part.top, in_grey ? MIZ_LAYOUT_GREY : MIZ_LAYOUT_RGB);
    for (int y = 0; copy && y < copy->height; y++)
        (in_grey ? miz_image_read_grey : miz_image_read_rgb)(image, part.left, part.top + y, width,
                                                             miz_image_row(copy, y));
    drawing->image = copy;
    return copy && miz_image_narrow(job, copy);
}

bool miz_drawing_finish(miz_job *job, miz_drawing *drawing)
{
    bool black = drawing->style.black;
    drop_layers(drawing);
    if (black)
        blacken(drawing);
    if (drawing->part.right)
        cut_to_part(drawing);
    if (!drawing->image ||
        !(drawing->part.right || (black && drawing->image->layout == MIZ_LAYOUT_RGB)))
        return true;
    return copy_ground(job, drawing, black);
}
