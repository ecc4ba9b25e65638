#include "solve/plain/reading/bitmap.h"

#include "base/settings.h"

enum {
    SAMPLED_ROWS = 61,
    SAMPLED_WIDTH = 4096,
    LONG_RUN = 4, /* pixels; runs are counted by length up to this */
    SAME_LEVEL = 12,
    FEWEST_RUNS = 4
};
#define PURE_SHARE 0.93  /* of the pixels have one of the two colours; the rest are marks */
#define SINGLE_SHARE 0.3 /* of a colour's runs are one pixel long, if its strokes are so wide */

typedef struct {
    size_t levels[256];
    size_t runs[2][LONG_RUN + 1]; /* dark and light, by length */
} sample;

static int read_sample_row(const miz_overview *overview, int index, uint8_t *grey)
{
    miz_box box = overview->box;
    int rows = miz_min(SAMPLED_ROWS, box.bottom - box.top);
    int width = miz_min(box.right - box.left, SAMPLED_WIDTH);
    if (index >= rows)
        return 0;
    int y = box.top + (int)((int64_t)(box.bottom - box.top) * index / rows);
    if (rows < box.bottom - box.top && y + 1 < box.bottom && (y + index) % 2)
        y++; /* rows of both parities, as one kind may hold only hedges */
    miz_image_read_grey(overview->image, box.left + (box.right - box.left - width) / 2, y, width,
                        grey);
    return width;
}

static void count_runs(const uint8_t *grey, int width, int threshold, sample *seen)
{
    for (int x = 1, start = -1; x < width; x++) {
        if ((grey[x] > threshold) == (grey[x - 1] > threshold))
            continue;
        if (start >= 0)
            seen->runs[grey[x - 1] > threshold][miz_min(x - start, LONG_RUN)]++;
        start = x;
    }
}

static int commonest(const size_t levels[256], int from, int to)
{
    int best = from;
    for (int level = from; level <= to; level++)
        best = levels[level] > levels[best] ? level : best;
    return best;
}

static bool has_two_colours(const size_t levels[256], miz_plain_levels two)
{
    double pure = 0;
    double all = 0;
    for (int level = 0; level < 256; level++) {
        all += (double)levels[level];
        if (abs(level - two.dark) <= SAME_LEVEL || abs(level - two.light) <= SAME_LEVEL)
            pure += (double)levels[level];
    }
    return two.light - two.dark > 4 * SAME_LEVEL && pure >= PURE_SHARE * all;
}

static bool is_mostly(const size_t runs[LONG_RUN + 1], size_t short_runs)
{
    size_t all = 0;
    for (int length = 1; length <= LONG_RUN; length++)
        all += runs[length];
    return all >= FEWEST_RUNS && (double)short_runs >= SINGLE_SHARE * (double)all;
}

/* Thin lines between wide alleys are an ordinary drawing, whichever is light. */
static bool has_single_alleys(const sample *seen, miz_ground ground)
{
    const size_t *path = seen->runs[ground != MIZ_GROUND_DARK];
    const size_t *hedge = seen->runs[ground == MIZ_GROUND_DARK];
    return is_mostly(path, path[1]) && is_mostly(hedge, hedge[1] + hedge[2] + hedge[3]);
}

static bool copy_packed(miz_job *job, miz_overview *overview)
{
    const miz_image *image = overview->image;
    miz_bits white = {image->width, image->height, image->stride / sizeof *white.words,
                      (uint64_t *)(void *)image->pixels};
    if (!miz_bits_cut(job, &white, overview->box, &overview->ink))
        return false;
    miz_bits_invert(&overview->ink);
    return true;
}

static bool threshold_rows(miz_job *job, miz_overview *overview, int threshold)
{
    miz_box box = overview->box;
    MIZ_SCOPED(miz_plane) grey = {0};
    if (!miz_bits_new(job, box.right - box.left, box.bottom - box.top, &overview->ink) ||
        !miz_plane_new(job, box.right - box.left, 1, &grey))
        return false;
    for (int y = box.top; y < box.bottom; y++) {
        miz_image_read_grey(overview->image, box.left, y, grey.width, grey.values);
        miz_row_up_to(grey.values, grey.width, threshold,
                      miz_bits_row(&overview->ink, y - box.top));
    }
    return true;
}

/* Whatever is of neither colour is a mark. */
static bool find_marks(miz_job *job, miz_overview *overview)
{
    miz_box box = overview->box;
    if (!miz_bits_like(job, &overview->ink, &overview->coloured))
        return false;
    for (int y = box.top; y < box.bottom; y++) {
        const uint8_t *pixel = miz_image_row(overview->image, y) + 3 * (size_t)box.left;
        for (int x = box.left; x < box.right; x++, pixel += 3) {
            int level = miz_grey(pixel[0], pixel[1], pixel[2]);
            if (abs(level - overview->levels.dark) > SAME_LEVEL &&
                abs(level - overview->levels.light) > SAME_LEVEL)
                miz_bit_put(&overview->coloured, x - box.left, y - box.top, true);
        }
    }
    return true;
}

bool miz_overview_bitmap(miz_job *job, const miz_settings *settings, miz_overview *overview)
{
    if (settings->alley.given && settings->alley.value >= 1.5)
        return true;
    uint8_t grey[SAMPLED_WIDTH];
    sample seen = {{0}, {{0}}};
    for (int row = 0, width; (width = read_sample_row(overview, row, grey)) > 0; row++)
        for (int x = 0; x < width; x++)
            seen.levels[grey[x]]++;
    int threshold = miz_otsu(seen.levels);
    miz_plain_levels two = {commonest(seen.levels, 0, threshold),
                            commonest(seen.levels, threshold + 1, 255)};
    for (int row = 0, width; (width = read_sample_row(overview, row, grey)) > 0; row++)
        count_runs(grey, width, threshold, &seen);
    if (!settings->alley.given &&
        !(has_two_colours(seen.levels, two) && has_single_alleys(&seen, settings->path)))
        return true;

    overview->one_pixel = true;
    overview->space = overview->stroke = 1;
    overview->levels = two;
    if (overview->image->layout == MIZ_LAYOUT_BIT)
        return copy_packed(job, overview);
    threshold = miz_plain_level_at(two, 0.5);
    if (settings->threshold.given)
        threshold = settings->path == MIZ_GROUND_DARK ? 254 - (int)settings->threshold.value
                                                      : (int)settings->threshold.value;
    return threshold_rows(job, overview, threshold) &&
           (overview->image->layout != MIZ_LAYOUT_RGB || find_marks(job, overview));
}
