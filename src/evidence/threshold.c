#include "evidence/threshold.h"

#include "evidence/light.h"

#define SHADOW_WINDOW 3.0   /* pitches: a darker patch so wide is a shadow, and no hedge */
#define DEEPEST_SHADOW 0.35 /* of the full light; what is darker is ink however wide */
#define DARKEST_PART 0.15   /* of a hedge as the network draws it: all that a hairline fills */
#define NOISE_SIGMAS 4
enum { BAND_CELLS = 1 << 18 }; /* read at once, each from up to twelve bytes */

static void keep_darker(uint8_t *row, const uint8_t *grey, int width, int parts, uint8_t flip)
{
    for (int x = 0; x < width; x++, grey += parts)
        row[x] = (uint8_t)miz_min(row[x], miz_min(grey[0] ^ flip, grey[parts - 1] ^ flip));
}

/* The rows from `top` on. A large cell is as dark as its darkest quarter. */
static bool read_band(miz_job *job, miz_extract *extract, miz_frame frame, bool negative, int top,
                      int rows, miz_plane *tone)
{
    int parts = frame.cell >= 2 ? 2 : 1;
    double corner = (1.0 / parts - 1) / 2;
    miz_frame finer = {miz_to_picture(frame, (miz_point){corner, top + corner}),
                       frame.cell / parts};
    miz_image *view =
        miz_extract_view(job, extract, (miz_window){finer, tone->width * parts, rows * parts});
    MIZ_SCOPED_MEMORY uint8_t *grey = miz_alloc_raw(job, (size_t)tone->width, (size_t)parts);
    bool ok = view && grey;
    for (int y = 0; ok && y < view->height; y++) {
        miz_image_read_grey(view, 0, y, view->width, grey);
        keep_darker(miz_plane_row(tone, top + y / parts), grey, tone->width, parts,
                    negative ? 255 : 0);
    }
    miz_image_free(view);
    return ok;
}

bool miz_read_tone(miz_job *job, miz_extract *extract, miz_window window, bool negative,
                   double pitch, bool levelled, miz_plane *tone)
{
    if (!miz_plane_new(job, window.width, window.height, tone))
        return false;
    memset(tone->values, 255, miz_plane_area(tone));
    int rows = BAND_CELLS / window.width + 1;
    for (int top = 0; top < window.height; top += rows)
        if (!read_band(job, extract, window.frame, negative, top,
                       miz_min(rows, window.height - top), tone))
            return false;
    return !levelled || miz_level_light(job, tone, SHADOW_WINDOW * pitch, DEEPEST_SHADOW);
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
