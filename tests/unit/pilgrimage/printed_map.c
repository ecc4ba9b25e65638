#include "printed_map.h"

enum { PAPER = 255, INK = 20 };

static bool on_road(const miz_map *map, miz_town town, miz_point offset, double line)
{
    bool level = fabs(offset.x) > fabs(offset.y);
    miz_town next = {town.column + (level ? (int)copysign(1, offset.x) : 0),
                     town.row + (level ? 0 : (int)copysign(1, offset.y))};
    return fabs(level ? offset.y : offset.x) <= line / 2 && miz_map_holds(map, next) &&
           !miz_road_closed(map, town, next);
}

static int grey_at(const miz_map *map, const print_style *style, miz_point at)
{
    for (size_t i = 0; i < style->blot_count; i++) {
        const blot *mark = &style->blots[i];
        if (at.x >= mark->left && at.x <= mark->right && at.y >= mark->top && at.y <= mark->bottom)
            return mark->grey;
    }
    miz_town town = {(int)lround(at.x), (int)lround(at.y)};
    if (!miz_map_holds(map, town))
        return PAPER;
    miz_point offset = {at.x - town.column, at.y - town.row};
    double out = style->square ? fmax(fabs(offset.x), fabs(offset.y))
                               : miz_distance(offset, (miz_point){0, 0});
    if (out > style->town)
        return on_road(map, town, offset, style->line) ? INK : PAPER;
    bool black = map->has_start && miz_same_town(town, map->start);
    return black || (!style->solid && out > style->town - style->line) ? INK : PAPER - style->fill;
}

/* The mean of four samples. `turn` is a cosine and a sine; `at` is from the picture's middle. */
static double scan_pixel(const miz_map *map, const print_style *style, miz_point turn, miz_point at)
{
    double sum = 0;
    for (int sample = 0; sample < 4; sample++) {
        double x = (at.x + (sample & 1 ? 0.25 : -0.25)) / style->pitch * (style->mirrored ? -1 : 1);
        double y = (at.y + (sample & 2 ? 0.25 : -0.25)) / style->pitch;
        sum += grey_at(map, style,
                       (miz_point){x * turn.x + y * turn.y + (map->columns - 1) / 2.0,
                                   y * turn.x - x * turn.y + (map->rows - 1) / 2.0});
    }
    return style->negative ? PAPER - sum / 4 : sum / 4;
}

miz_image *print_map(const miz_map *map, print_style style)
{
    miz_point turn = {cos(style.turn * MIZ_PI / 180), sin(style.turn * MIZ_PI / 180)};
    int width = (int)((map->columns + 1 + fabs(turn.y) * map->rows) * style.pitch);
    int height = (int)((map->rows + 1 + fabs(turn.y) * map->columns) * style.pitch);
    miz_job job = miz_job_begin(NULL);
    miz_image *image = miz_image_new(&job, width, height, MIZ_LAYOUT_GREY);
    assert_non_null(image);
    uint64_t seed = 1;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            miz_point at = {x - (width - 1) / 2.0, y - (height - 1) / 2.0};
            double grey = scan_pixel(map, &style, turn, at) * (1 - style.shadow * x / width);
            int noise = random_below(&seed, 2 * style.noise + 1) - style.noise;
            miz_image_row(image, y)[x] = (uint8_t)miz_clamp((int)grey + noise, 0, PAPER);
        }
    }
    return image;
}
