#include "evidence/threshold.h"

#include "evidence/light.h"

#define SHADOW_WINDOW 3.0   /* pitches: a darker patch so wide is a shadow, and no hedge */
#define DEEPEST_SHADOW 0.35 /* of the full light; what is darker is ink however wide */
#define DARKEST_PART 0.15   /* of a hedge as the network draws it: all that a hairline fills */
#define NOISE_SIGMAS 4
enum { BAND_CELLS = 1 << 18 }; /* read at once, each from up to twelve bytes */

static void keep_darker(uint8_t *restrict row, const uint8_t *grey, int width, int parts,
                        uint8_t flip)
{
    for (int x = 0; x < width; x++, grey += parts)
        row[x] = (uint8_t)miz_min(row[x], miz_min(grey[0] ^ flip, grey[parts - 1] ^ flip));
}

/* The rows from `top` on, of each tone that has values. A large cell is as dark as its darkest
 * quarter. */
static bool read_band(miz_job *job, miz_extract *extract, miz_window window, int top, int rows,
                      const miz_plane tones[2])
{
    int parts = window.frame.cell >= 2 ? 2 : 1;
    double corner = (1.0 / parts - 1) / 2;
    miz_frame finer = {miz_to_picture(window.frame, (miz_point){corner, top + corner}),
                       window.frame.cell / parts};
    miz_image *view =
        miz_extract_view(job, extract, (miz_window){finer, window.width * parts, rows * parts});
    MIZ_SCOPED_MEMORY uint8_t *grey = miz_alloc_raw(job, (size_t)window.width, (size_t)parts);
    bool ok = view && grey;
    for (int y = 0; ok && y < view->height; y++) {
        miz_image_read_grey(view, 0, y, view->width, grey);
        for (int negative = 0; negative < 2; negative++)
            if (tones[negative].values)
                keep_darker(miz_plane_row(&tones[negative], top + y / parts), grey, window.width,
                            parts, negative ? 255 : 0);
    }
    miz_image_free(view);
    return ok;
}

static bool new_tone(miz_job *job, miz_window window, miz_plane *tone)
{
    if (!miz_plane_new(job, window.width, window.height, tone))
        return false;
    memset(tone->values, 255, miz_plane_area(tone));
    return true;
}

static bool read_bands(miz_job *job, miz_extract *extract, miz_window window,
                       const miz_plane tones[2])
{
    int rows = BAND_CELLS / window.width + 1;
    for (int top = 0; top < window.height; top += rows)
        if (!read_band(job, extract, window, top, miz_min(rows, window.height - top), tones))
            return false;
    return true;
}

bool miz_read_both_tones(miz_job *job, miz_extract *extract, miz_window window, miz_plane tones[2])
{
    return new_tone(job, window, &tones[0]) && new_tone(job, window, &tones[1]) &&
           read_bands(job, extract, window, tones);
}

bool miz_read_tone(miz_job *job, miz_extract *extract, miz_window window, bool negative,
                   double pitch, bool levelled, miz_plane *tone)
{
    miz_plane tones[2] = {{0}};
    if (!new_tone(job, window, tone))
        return false;
    tones[negative] = *tone;
    return read_bands(job, extract, window, tones) &&
           (!levelled || miz_level_light(job, tone, SHADOW_WINDOW * pitch, DEEPEST_SHADOW));
}

miz_levels miz_measure_levels(const miz_plane *tone, const miz_plane *odds, const miz_bits *outside)
{
    size_t alleys[256] = {0};
    size_t hedges[256] = {0};
    for (int y = 0; y < tone->height; y += 3) {
        const uint8_t *greys = miz_plane_row(tone, y);
        const uint8_t *row = miz_plane_row(odds, y);
        for (int x = 0; x < tone->width; x++) {
            bool inside = !miz_bit(outside, x, y);
            alleys[greys[x]] += inside && row[x] < MIZ_ODDS_BYTE(-3);
            hedges[greys[x]] += inside && row[x] > MIZ_ODDS_BYTE(1);
        }
    }
    int paper = miz_quantile(alleys, 0.5);
    int sigma = paper - miz_quantile(alleys, 0.16);
    return (miz_levels){paper, miz_min(miz_quantile(hedges, DARKEST_PART), paper),
                        NOISE_SIGMAS * sigma};
}
