#include "image/mount.h"

enum {
    ALIKE = 6,   /* levels, in each channel */
    NEARLY = 20, /* the same, where JPEG disturbs an edge */
    RINGING = 8, /* pixels, over which it does */
    MOST_LAYERS = 4,
    SPAN = 512 /* pixels that are read at once */
};

#define BROAD 0.03  /* of the picture's shorter side: within such a layer, a thin one is a frame */
#define STRAY 0.002 /* of an edge may have the mount's colour by chance */
#define PAPER 0.25  /* of the picture */
#define KEPT 0.2    /* of each side is left, at least */

typedef struct {
    const miz_image *image;
    uint8_t colour[3];
} mount;

/* How many pixels of a box have the mount's colour. */
static double count_alike(const mount *layer, miz_box box, int levels)
{
    uint8_t rgb[3 * SPAN];
    size_t count = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x += SPAN) {
            int length = miz_min(SPAN, box.right - x);
            miz_image_read_rgb(layer->image, x, y, length, rgb);
            for (int i = 0; i < 3 * length; i += 3)
                count += abs(rgb[i] - layer->colour[0]) <= levels &&
                         abs(rgb[i + 1] - layer->colour[1]) <= levels &&
                         abs(rgb[i + 2] - layer->colour[2]) <= levels;
        }
    }
    return (double)count;
}

/* The part of a box from one depth to another, within its left, top, right or bottom side. */
static miz_box strip_of(miz_box box, int side, int from, int to)
{
    const miz_box strips[] = {{box.left + from, box.top, box.left + to, box.bottom},
                              {box.left, box.top + from, box.right, box.top + to},
                              {box.right - to, box.top, box.right - from, box.bottom},
                              {box.left, box.bottom - to, box.right, box.bottom - from}};
    return strips[side];
}

static miz_box less(miz_box box, const int depths[4])
{
    return (miz_box){box.left + depths[0], box.top + depths[1], box.right - depths[2],
                     box.bottom - depths[3]};
}

static bool is_enough(const miz_image *image, miz_box box)
{
    return box.right - box.left > KEPT * image->width + 4 * RINGING &&
           box.bottom - box.top > KEPT * image->height + 4 * RINGING;
}

/* Along the middle row and the middle column. */
static void sound(const mount *layer, miz_box box, int depths[4])
{
    miz_cell middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    const miz_box lines[] = {{box.left, middle.y, box.right, middle.y + 1},
                             {middle.x, box.top, middle.x + 1, box.bottom}};
    for (int side = 0; side < 4; side++) {
        miz_box line = lines[side % 2];
        int depth = 0;
        while (depth < miz_box_long_side(line) / 2 &&
               count_alike(layer, strip_of(line, side, depth, depth + 1), NEARLY) > 0)
            depth++;
        depths[side] = depth;
    }
}

/* Move a depth to the first line that is mostly another colour. Whether that is wholly so. */
static bool find_edge(const mount *layer, miz_box box, int side, miz_box inner, int *depth)
{
    miz_box along = miz_box_grown(inner, -RINGING); /* clear of the corners */
    int last = *depth + RINGING;
    for (*depth = miz_max(*depth - RINGING, 0); *depth <= last; ++*depth) {
        miz_box line = strip_of(box, side, *depth, *depth + 1);
        line = side % 2 ? (miz_box){along.left, line.top, along.right, line.bottom}
                        : (miz_box){line.left, along.top, line.right, along.bottom};
        if (2 * count_alike(layer, line, NEARLY) < miz_box_area(line))
            return count_alike(layer, line, ALIKE) <= STRAY * miz_box_area(line);
    }
    return false;
}

static bool peel(const mount *layer, double thinnest, miz_box *box)
{
    int depths[4];
    sound(layer, *box, depths);
    miz_box inner = less(*box, depths);
    int broadest = miz_max(miz_max(depths[0], depths[1]), miz_max(depths[2], depths[3]));
    if (broadest <= thinnest || !is_enough(layer->image, inner))
        return false;
    for (int side = 0; side < 4; side++)
        if (!find_edge(layer, *box, side, inner, &depths[side]))
            return false;
    for (int side = 0; side < 4; side++) {
        miz_box band = strip_of(*box, side, 0, miz_max(depths[side] - RINGING, depths[side] > 0));
        if (count_alike(layer, band, ALIKE) < miz_box_area(band))
            return false;
    }
    *box = less(*box, depths);
    return true;
}

static bool is_paper(const mount *layer, miz_box box)
{
    enum { ROWS = 32 };
    double alike = 0;
    for (int i = 0; i < ROWS; i++) {
        int depth = (int)((i + 0.5) / ROWS * (box.bottom - box.top));
        alike += count_alike(layer, strip_of(box, 1, depth, depth + 1), ALIKE);
    }
    return alike >= PAPER * ROWS * (box.right - box.left);
}

/* A margin of the picture's own paper goes only if a frame stands within it. */
miz_box miz_within_mount(const miz_image *image)
{
    miz_box box = {0, 0, image->width, image->height};
    miz_box picture = box;
    for (int i = 0; i < MOST_LAYERS && image->layout != MIZ_LAYOUT_BIT; i++) {
        mount layer = {.image = image};
        miz_image_read_rgb(image, box.left, box.top, 1, layer.colour);
        if (!peel(&layer, i == 0 ? BROAD * miz_box_short_side(box) : 0, &box))
            break;
        picture = is_paper(&layer, box) ? picture : box;
    }
    return picture;
}
