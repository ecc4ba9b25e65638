#include "solve/plain/reading/working_grid.h"

#include "image/resample.h"
#include "image/source.h"
#include "solve/plain/reading/colour.h"
#include "solve/plain/reading/light.h"

enum { LEAST_RIM = 3, MOST_ZOOM = 4 };
#define RIM 0.6 /* alleys: room enough outside to measure a gap at the picture's edge */

/* Cells to an alley. Fewer than the first cannot tell a break from a doorway; more than the last
 * only cost time. A line that one walks on needs just enough to hold together. */
#define COARSEST 6.5
#define COARSEST_LINE 2.5
#define WANTED 12.0
#define FINEST 48.0
#define SMALL_GRID 0.4e6    /* cells: no reduction is worth its loss below this */
#define THINNEST_LINE 2.5   /* cells: a reduction stops short of losing the hedges */
#define MOST_ENLARGED 6.0e6 /* cells */

/* A second, closer levelling flattens pale floors, watermarks and the mottling of paper. */
#define MOTTLE_WINDOW 2.0  /* of an alley and a line together */
#define DEEPEST_MOTTLE 0.3 /* of the hedges' contrast */

typedef struct {
    int up, down;
} zoom;

static zoom choose_zoom(const miz_working_grid *working_grid, const miz_settings *settings)
{
    const miz_plane *tone = &working_grid->overview->tone;
    double coarsest = working_grid->footing == MIZ_ON_LINE ? COARSEST_LINE : COARSEST;
    if (settings->raw || working_grid->overview->one_pixel || working_grid->alley == 0)
        return (zoom){1, 1};
    if (working_grid->alley < coarsest) {
        double most = fmin(sqrt(MOST_ENLARGED / tone->width / tone->height), MOST_ZOOM);
        return (zoom){(int)fmax(fmin(ceil(coarsest / working_grid->alley), most), 1), 1};
    }
    double down = fmin(working_grid->alley / WANTED, working_grid->line / THINNEST_LINE);
    down = fmax(fmin(down, sqrt((double)tone->width * tone->height / SMALL_GRID) + 0.5), 1);
    return (zoom){1,
                  (int)fmin(fmax(down, ceil(working_grid->alley / FINEST)), MIZ_LARGEST_REDUCTION)};
}

static bool zoom_tone(miz_job *job, const miz_plane *tone, zoom by, miz_plane *zoomed)
{
    MIZ_SCOPED(miz_plane) held = {0};
    if (tone->source && by.up == by.down) {
        *zoomed = miz_plane_share(tone);
        return true;
    }
    if (tone->source && !miz_plane_copy(job, tone, &held))
        return false;
    tone = tone->source ? &held : tone;
    return by.up > 1 ? miz_plane_enlarge(job, tone, by.up, zoomed)
                     : miz_plane_reduce(job, tone, by.down, zoomed);
}

static bool pad_tone(miz_job *job, const miz_plane *tone, miz_working_grid *working_grid)
{
    return miz_plane_pad(job, tone, working_grid->rim,
                         working_grid->footing == MIZ_ON_LINE ? 0 : 255, &working_grid->tone);
}

static bool lay_tone(miz_job *job, zoom by, bool level, miz_working_grid *working_grid)
{
    const miz_overview *overview = working_grid->overview;
    MIZ_SCOPED(miz_plane) tone = {0};
    if (!zoom_tone(job, &overview->tone, by, &tone))
        return false;
    double contrast = (overview->levels.light - overview->levels.dark) / 255.0;
    if (level &&
        !miz_level_light(job, &tone, MOTTLE_WINDOW * (working_grid->alley + working_grid->line),
                         1 - DEEPEST_MOTTLE * contrast))
        return false;
    if (working_grid->footing != MIZ_ON_PAPER)
        miz_plane_invert(&tone);
    working_grid->levels = miz_plain_measure_levels(&tone);
    working_grid->picture =
        (miz_box){working_grid->rim, working_grid->rim, working_grid->rim + tone.width,
                  working_grid->rim + tone.height};
    return pad_tone(job, &tone, working_grid);
}

static bool lay_coloured(miz_job *job, zoom by, miz_working_grid *working_grid)
{
    const miz_bits *coloured = &working_grid->overview->coloured;
    miz_box box = miz_box_grown(working_grid->picture, working_grid->rim);
    if (!miz_bits_new(job, box.right, box.bottom, &working_grid->coloured))
        return false;
    for (int y = 0; y < working_grid->picture.bottom - working_grid->rim; y++) {
        int from_y = miz_min((y * by.down + by.down / 2) / by.up, coloured->height - 1);
        for (int x = miz_bits_seek(coloured, 0, from_y, true); x < coloured->width;) {
            int end = miz_bits_seek(coloured, x, from_y, false);
            miz_bits_span(&working_grid->coloured,
                          working_grid->rim + (x * by.up + by.down / 2) / by.down,
                          working_grid->rim + (end * by.up + by.down / 2) / by.down,
                          working_grid->rim + y, true);
            x = miz_bits_seek(coloured, end, from_y, true);
        }
    }
    return true;
}

bool miz_working_grid_make(miz_job *job, const miz_overview *overview, miz_footing footing,
                           const miz_settings *settings, miz_working_grid *working_grid)
{
    *working_grid =
        (miz_working_grid){.overview = overview, .footing = footing, .levels = overview->levels};
    working_grid->alley = footing == MIZ_ON_PAPER ? overview->space : overview->stroke;
    working_grid->line = footing == MIZ_ON_PAPER ? overview->stroke : overview->space;
    if (settings->alley.given && !overview->one_pixel)
        working_grid->alley =
            fmin(settings->alley.value, miz_box_long_side(overview->box)) / overview->factor;
    zoom by = choose_zoom(working_grid, settings);
    double cell = (double)overview->factor * by.down / by.up;
    working_grid->alley *= (double)by.up / by.down;
    working_grid->line *= (double)by.up / by.down;
    working_grid->rim = LEAST_RIM + (int)(RIM * fmin(working_grid->alley, 2 * FINEST));
    double first = (cell - 1) / 2 - working_grid->rim * cell;
    working_grid->frame =
        (miz_frame){{overview->box.left + first, overview->box.top + first}, cell};
    if (overview->one_pixel)
        working_grid->picture =
            (miz_box){working_grid->rim, working_grid->rim, working_grid->rim + overview->ink.width,
                      working_grid->rim + overview->ink.height};
    else if (!lay_tone(job, by, footing == MIZ_ON_PAPER, working_grid))
        return false;
    return !overview->coloured.words || lay_coloured(job, by, working_grid);
}

void miz_working_grid_free(miz_working_grid *working_grid)
{
    miz_plane_free(&working_grid->tone);
    miz_bits_free(&working_grid->coloured);
}

bool miz_working_grid_unlevel(miz_job *job, miz_working_grid *working_grid)
{
    const miz_overview *overview = working_grid->overview;
    MIZ_SCOPED(miz_plane) grey = {0};
    if (overview->one_pixel)
        return true;
    if (!miz_to_grey(job, overview->image, overview->box, NULL, !overview->tone.source, &grey))
        return false;
    if (miz_is_dark_path(overview, working_grid->footing))
        miz_plane_invert(&grey);
    miz_plane_free(&working_grid->tone);
    if (!pad_tone(job, &grey, working_grid))
        return false;
    working_grid->levels = miz_plain_measure_levels(&working_grid->tone);
    return true;
}

bool miz_working_grid_ink(miz_job *job, const miz_working_grid *working_grid, int threshold,
                          miz_bits *ink)
{
    if (miz_plane_exists(&working_grid->tone))
        return miz_plane_up_to(job, &working_grid->tone, threshold, ink);
    const miz_bits *dark = &working_grid->overview->ink;
    if (!miz_bits_cut(job, dark,
                      miz_box_grown((miz_box){0, 0, dark->width, dark->height}, working_grid->rim),
                      ink))
        return false;
    if (working_grid->footing != MIZ_ON_PAPER) {
        miz_bits_invert(ink);
        miz_bits_beyond(ink, working_grid->picture, working_grid->footing == MIZ_ON_LINE);
    }
    return true;
}
