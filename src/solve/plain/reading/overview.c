#include "solve/plain/reading/overview.h"

#include "base/settings.h"
#include "evidence/extract.h"
#include "image/morphology.h"
#include "image/resample.h"
#include "image/source.h"
#include "solve/plain/reading/bitmap.h"
#include "solve/plain/reading/colour.h"
#include "solve/plain/reading/light.h"
#include "solve/plain/reading/specks.h"

#define FIRST_LOOK 1.2e6     /* cells: enough for most mazes, and quick */
#define FEWEST_CELLS 6.5     /* to an alley, below which a reduced picture is looked at again */
#define WANTED_CELLS 9.0     /* to an alley, on that second look */
#define SHADOW_WINDOW 0.11   /* of the picture's longer side: no hedge is so thick */
#define COLOURED_HEDGES 0.45 /* of the length of all strokes */
#define GRAIN 1.25           /* cells */
#define GRAIN_DEPTH 80       /* levels */
#define INKED_MARGIN 0.75    /* of the edge */
#define WHITE_PAPER 250      /* and up: a scanner may flatten it, shadow or none */
#define EVEN_PAPER 3         /* levels */
#define DEEPEST_SHADOW 0.3   /* of the full light; what is darker is ink however wide */

static bool read_tone(miz_job *job, const miz_image *picture, miz_box box, miz_overview *overview)
{
    bool in_colour = picture->layout == MIZ_LAYOUT_RGB;
    bool held = picture != overview->image || miz_box_area(box) <= MIZ_MOST_HELD;
    miz_image colours = in_colour ? miz_image_part(picture, box) : (miz_image){0};
    miz_colour_axis axis = in_colour ? miz_colour_axis_of(&colours) : (miz_colour_axis){{0}};
    if (!miz_to_grey(job, picture, box, in_colour ? &axis : NULL, held, &overview->tone))
        return false;
    miz_texture texture = miz_measure_texture(&overview->tone);
    overview->dark_paper = miz_paper_is_dark(&overview->tone, &texture);
    if (overview->dark_paper)
        miz_plane_invert(&overview->tone);
    double window = SHADOW_WINDOW * miz_box_long_side(box);
    /* Where the paper is the same all over the drawing, a darker patch is no shadow. */
    bool flat_tint = texture.middle_spread[1] == 0 && texture.levels.light < WHITE_PAPER;
    bool even =
        texture.spread[!overview->dark_paper] <= EVEN_PAPER || (!overview->dark_paper && flat_tint);
    return miz_level_light(job, &overview->tone, window, even ? 1 : DEEPEST_SHADOW) &&
           (!in_colour || miz_find_coloured(job, &colours, axis, &overview->tone,
                                            overview->dark_paper, &overview->coloured));
}

/* If much of the drawing is coloured, so are its hedges, and only broader patches can be marks. */
static bool allow_coloured_hedges(miz_job *job, const miz_bits *ink, miz_overview *overview)
{
    MIZ_SCOPED(miz_bits) strokes = {0};
    MIZ_SCOPED(miz_bits) patches = {0};
    if (!overview->coloured.words || miz_bits_count(&overview->coloured) == 0)
        return true;
    if (!miz_open(job, &overview->coloured, overview->stroke + 1, &patches) ||
        !miz_bits_copy(job, &overview->coloured, &strokes) ||
        !miz_subtract_near(job, &strokes, &patches, 1))
        return false;
    miz_bits_and(&strokes, ink);
    if ((double)miz_bits_count_runs(&strokes) > COLOURED_HEDGES * (double)miz_bits_count_runs(ink))
        miz_bits_move(&overview->coloured, &patches);
    return true;
}

static bool measure(miz_job *job, miz_overview *overview)
{
    MIZ_SCOPED(miz_bits) ink = {0};
    overview->levels = miz_plain_measure_levels(&overview->tone);
    overview->space = overview->stroke = 0;
    if (overview->levels.light == overview->levels.dark)
        return true;
    if (!miz_plane_up_to(job, &overview->tone, miz_plain_level_at(overview->levels, MIZ_INK_SHARE),
                         &ink) ||
        !miz_measure_strokes(job, &ink, &overview->stroke) ||
        !allow_coloured_hedges(job, &ink, overview) || !miz_drop_dust(job, &ink, overview->stroke))
        return false;
    overview->inked_margin =
        miz_bits_rim_share(&ink, (miz_box){0, 0, ink.width, ink.height}) > INKED_MARGIN;
    return miz_measure_spaces(job, &ink, &overview->space);
}

static bool look(miz_job *job, int factor, miz_overview *overview)
{
    miz_plane_free(&overview->tone);
    miz_bits_free(&overview->coloured);
    overview->factor = factor;
    if (factor == 1)
        return read_tone(job, overview->image, overview->box, overview) && measure(job, overview);
    miz_image *picture = miz_image_reduce(job, overview->image, overview->box, factor);
    bool ok = picture &&
              read_tone(job, picture, (miz_box){0, 0, picture->width, picture->height}, overview);
    miz_image_free(picture);
    return ok && measure(job, overview);
}

/* The grain of a dim photograph may outnumber its lines. It averages out on a coarser grid. */
static bool is_grainy(const miz_overview *overview)
{
    return overview->stroke > 0 && overview->stroke <= GRAIN &&
           overview->levels.light - overview->levels.dark < GRAIN_DEPTH;
}

static int factor_for(double alley_pixels)
{
    return (int)fmin(fmax(alley_pixels / WANTED_CELLS, 1), MIZ_LARGEST_REDUCTION);
}

bool miz_overview_picture(miz_job *job, const miz_image *image, const miz_settings *settings,
                          miz_overview *overview)
{
    *overview = (miz_overview){.image = image, .factor = 1};
    if (!miz_box_to_read(job, image, settings, &overview->box) ||
        !miz_overview_bitmap(job, settings, overview))
        return false;
    if (overview->one_pixel)
        return true;
    int factor =
        (int)fmin(ceil(sqrt(miz_box_area(overview->box) / FIRST_LOOK)), MIZ_LARGEST_REDUCTION);
    if (settings->alley.given)
        factor = miz_min(factor, factor_for(settings->alley.value));
    if (settings->raw)
        factor = 1;
    while (look(job, factor, overview)) {
        if (factor == 1 && !settings->raw && is_grainy(overview))
            return look(job, 2, overview) &&
                   (overview->space >= FEWEST_CELLS || look(job, 1, overview));
        if (factor == 1 || settings->alley.given || overview->space >= FEWEST_CELLS)
            return true;
        /* Alleys too fine for this grid blur together, so the measure is only a hint. */
        factor = miz_clamp(factor_for(overview->space * factor), factor / 3, factor - 1);
        factor = miz_max(factor, 1);
    }
    return false;
}

void miz_overview_free(miz_overview *overview)
{
    miz_bits_free(&overview->ink);
    miz_plane_free(&overview->tone);
    miz_bits_free(&overview->coloured);
}
