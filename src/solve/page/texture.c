#include "solve/page/texture.h"

enum {
    TILE = 64, /* pixels: the side of a square that is tried for noise, and the longest repeat */
    FEWEST_TILES = 4, /* across the picture */
    SPAN = 1024       /* pixels of a row that are compared at once */
};

/* The correlation of pixels that have nothing to do with each other has a spread of 1 / TILE. */
#define CHANCE (7.0 / TILE)

static bool is_noise_at(const miz_image *image, int left, int top)
{
    static const miz_cell lags[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}};
    enum { SIDE = TILE + 2 };
    uint8_t grey[SIDE][SIDE];
    int sum = 0;
    for (int y = 0; y < SIDE; y++) {
        miz_image_read_grey(image, left, top + y, SIDE, grey[y]);
        for (int x = 0; x < SIDE; x++)
            sum += grey[y][x];
    }
    int mean = sum / (SIDE * SIDE);
    int variance = 0;
    for (size_t i = 0; i < MIZ_COUNT(lags); i++) {
        int product = 0;
        for (int y = 0; y < TILE; y++)
            for (int x = 0; x < TILE; x++)
                product += (grey[y][x] - mean) * (grey[y + lags[i].y][x + lags[i].x] - mean);
        if (i == 0)
            variance = product;
        else if (abs(product) >= CHANCE * variance)
            return false;
    }
    return true;
}

static bool is_noise(const miz_image *image)
{
    int last_x = image->width - TILE - 2;
    int last_y = image->height - TILE - 2;
    for (int y = 0; y < last_y + TILE; y += TILE)
        for (int x = 0; x < last_x + TILE; x += TILE)
            if (!is_noise_at(image, miz_min(x, last_x), miz_min(y, last_y)))
                return false;
    return true;
}

/* From the middle row on, since a margin repeats in every way. */
static bool repeats(const miz_image *image, int right, int down)
{
    uint8_t here[SPAN];
    uint8_t there[SPAN];
    int rows = image->height - down;
    for (int i = 0; i < rows; i++) {
        int y = (i + rows / 2) % rows;
        for (int x = 0; x + right < image->width; x += SPAN) {
            int count = miz_min(SPAN, image->width - right - x);
            miz_image_read_grey(image, x, y, count, here);
            miz_image_read_grey(image, x + right, y + down, count, there);
            if (memcmp(here, there, (size_t)count) != 0)
                return false;
        }
    }
    return true;
}

static bool has_period(const miz_image *image, bool upright)
{
    for (int period = 1; period <= TILE; period++)
        if (repeats(image, upright ? 0 : period, upright ? period : 0))
            return true;
    return false;
}

bool miz_is_texture(const miz_image *image, const miz_settings *settings)
{
    return !settings->from.given && !settings->to.given &&
           miz_min(image->width, image->height) >= FEWEST_TILES * TILE &&
           (is_noise(image) || (has_period(image, false) && has_period(image, true)));
}
