#include "solve/plain/reading/light.h"

typedef struct {
    int least, most;
    double mean;
} patch;

static patch patch_of(const miz_plane *grey, miz_box box)
{
    int least = 255;
    int most = 0;
    double sum = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            int value = miz_plane_at(grey, x, y);
            least = miz_min(least, value);
            most = miz_max(most, value);
            sum += value;
        }
    }
    return (patch){least, most, sum / miz_box_area(box)};
}

static miz_box tile(const miz_plane *grey, int tiles, int column, int row)
{
    int left = (int)((int64_t)grey->width * column / tiles);
    int top = (int)((int64_t)grey->height * row / tiles);
    return (miz_box){left, top,
                     miz_max(left + 1, (int)((int64_t)grey->width * (column + 1) / tiles)),
                     miz_max(top + 1, (int)((int64_t)grey->height * (row + 1) / tiles))};
}

enum { MARGIN_TILES = 40 }; /* to a side */
#define BLANK 0.25          /* of the drawing's contrast: a tile with less is margin */
#define MARGIN_SHARE 0.2    /* of the rim must be blank for the picture to have a margin */
/* Shares of dark in the drawing. Lines are the lesser part, but between the outer two shares they
 * may be as thick as the alleys, and the margin knows better. */
#define SURELY_LIGHT 0.38
#define LIKELY_DARK 0.6
#define SURELY_DARK 0.7

#define INNER_MARGIN 1.0     /* pitches: wider than an alley */
#define HEAVIEST_HEDGE 0.025 /* of the picture's longer side */
#define MOUNTED 0.7          /* of the ways in from the edge */

/* Whether, going in from the edge, a light stretch too wide for an alley follows the dark. */
static bool meets_light_margin(const miz_plane *grey, const miz_texture *texture, miz_cell at,
                               miz_cell step)
{
    miz_box all = {0, 0, grey->width, grey->height};
    int half = miz_plain_level_at(texture->levels, 0.5);
    int light = 0;
    for (; miz_box_holds(all, at); at = (miz_cell){at.x + step.x, at.y + step.y}) {
        if (miz_plane_at(grey, at.x, at.y) > half)
            light++;
        else if (light > 0)
            break;
    }
    return light > fmax(INNER_MARGIN * texture->pitch, HEAVIEST_HEDGE * miz_box_long_side(all));
}

/* A working grid of light paper on a dark table, or in a dark border. */
static bool is_mounted(const miz_plane *grey, const miz_texture *texture)
{
    int count = 0;
    for (int i = MARGIN_TILES / 4; i < 3 * MARGIN_TILES / 4; i++) {
        miz_box at = tile(grey, MARGIN_TILES, i, i);
        count += meets_light_margin(grey, texture, (miz_cell){at.left, 0}, (miz_cell){0, 1}) +
                 meets_light_margin(grey, texture, (miz_cell){at.left, grey->height - 1},
                                    (miz_cell){0, -1}) +
                 meets_light_margin(grey, texture, (miz_cell){0, at.top}, (miz_cell){1, 0}) +
                 meets_light_margin(grey, texture, (miz_cell){grey->width - 1, at.top},
                                    (miz_cell){-1, 0});
    }
    return count >= MOUNTED * 2 * MARGIN_TILES;
}

bool miz_paper_is_dark(const miz_plane *grey, const miz_texture *texture)
{
    int contrast = texture->levels.light - texture->levels.dark;
    double dark_share = texture->dark_share;
    if (dark_share < SURELY_LIGHT || dark_share > SURELY_DARK)
        return dark_share > SURELY_DARK;
    int blank = 0;
    int dark = 0;
    for (int i = 0; i < 4 * MARGIN_TILES; i++) {
        int along = i / 4;
        int side = i % 2 ? MARGIN_TILES - 1 : 0;
        patch rim = patch_of(grey, i % 4 < 2 ? tile(grey, MARGIN_TILES, along, side)
                                             : tile(grey, MARGIN_TILES, side, along));
        if (rim.most - rim.least < BLANK * contrast) {
            blank++;
            dark += rim.mean < texture->levels.dark + SURELY_LIGHT * contrast;
        }
    }
    return blank >= MARGIN_SHARE * 4 * MARGIN_TILES ? 2 * dark > blank && !is_mounted(grey, texture)
                                                    : dark_share > LIKELY_DARK;
}
