#include "reading/hedges.h"

#include "image/morphology.h"
#include "image/pieces.h"
#include "reading/clutter.h"
#include "reading/mend.h"

/* In alleys. */
#define WIDEST_BREAK 0.5
#define BETWEEN_BEADS \
    1.25 /* times as wide: the gaps in a row of stones are no breaks, and no ways */
#define WIDEST_PINHOLE 0.2
#define CLEARANCE 0.115 /* shuts the slits of hatching, and no alley */

#define FIRM_SHARE 0.68 /* of the way from paper to hedge: pencil and tile joints are paler */
#define BOLD_LINES 0.3  /* line widths: the radius that shaves off strokes under 0.6 as thick */
#define HAIRLINE 2.8    /* pixels */
#define FRINGE 1.5      /* cells of blur round anything */

static double given_or(miz_number number, const miz_sheet *sheet, double otherwise)
{
    double most = miz_box_long_side(sheet->picture);
    return number.given ? fmin(number.value / sheet->frame.cell, most) : otherwise;
}

/* Blur and wear eat into whichever is thinner, the hedge or the path, so the threshold favours it:
 * the faint grey of a hairline is the line. */
static double ink_share(const miz_sheet *sheet, miz_style style)
{
    if (sheet->footing == MIZ_ON_LINE)
        return sheet->alley * sheet->frame.cell < HAIRLINE ? 0.68 : 0.5;
    double inked = sheet->line / (sheet->line + sheet->alley);
    double share = fmin(fmax(0.1 + 0.75 * inked, 0.25), 0.62);
    return style == MIZ_BOLD ? FIRM_SHARE : style == MIZ_FAINT ? share / 2 : share;
}

static void choose_cleaning(const miz_sheet *sheet, miz_style style, miz_recipe *recipe)
{
    if (sheet->footing == MIZ_ON_LINE) {
        recipe->speck = sheet->alley;
        recipe->mend = WIDEST_BREAK * sheet->line;
        return;
    }
    bool gentle = style == MIZ_UNMENDED;
    recipe->speck = sheet->alley + fmin(sheet->line, sheet->alley / 4);
    recipe->tracks = true;
    recipe->letters = style == MIZ_UNLETTERED;
    recipe->shave = style == MIZ_BOLD ? BOLD_LINES * sheet->line : 0;
    recipe->mend = (gentle ? WIDEST_PINHOLE : WIDEST_BREAK) * sheet->alley;
    recipe->clearance = gentle ? 0 : CLEARANCE * sheet->alley;
    recipe->narrow_doors = gentle;
}

miz_recipe miz_recipe_for(const miz_sheet *sheet, miz_style style, const miz_settings *settings)
{
    miz_recipe recipe = {.threshold = miz_level_at(sheet->levels, ink_share(sheet, style)),
                         .walled = style == MIZ_WALLED};
    if (style != MIZ_BARE && !sheet->survey->one_pixel)
        choose_cleaning(sheet, style, &recipe);
    if (settings->threshold.given)
        recipe.threshold = (int)settings->threshold.value;
    recipe.every_speck = settings->speck.given;
    recipe.every_neck = settings->mend.given;
    recipe.speck = given_or(settings->speck, sheet, recipe.speck);
    recipe.mend = given_or(settings->mend, sheet, recipe.mend);
    recipe.clearance = given_or(settings->clearance, sheet, recipe.clearance);
    return recipe;
}

/* Paint the user's strokes. In `cleared`, if it is given, note what they erase. */
static void paint_strokes(const miz_sheet *sheet, const miz_settings *settings, miz_bits *hedge,
                          miz_bits *cleared)
{
    for (size_t i = 0; i < settings->strokes.count; i++) {
        const miz_stroke *stroke = &settings->strokes.items[i];
        double width = stroke->erase ? 0.6 * sheet->alley : sheet->line;
        if (stroke->width > 0)
            width = stroke->width / sheet->frame.cell;
        for (size_t j = 0; j < stroke->points.count; j++) {
            miz_point from = miz_sheet_place(sheet, stroke->points.items[j ? j - 1 : 0]);
            miz_point to = miz_sheet_place(sheet, stroke->points.items[j]);
            miz_bits_stroke(hedge, from, to, width, !stroke->erase);
            if (cleared)
                miz_bits_stroke(cleared, from, to, width, stroke->erase);
        }
    }
}

/* A mark's own outline and blur go with it, but not the firm hedge that it touches. */
static bool clear_marks(miz_job *job, const miz_sheet *sheet, miz_reading *reading)
{
    MIZ_SCOPED(miz_bits) marked = {0};
    if (!sheet->coloured.words)
        return true;
    if (!miz_find_coloured_marks(job, sheet, &reading->marks, &marked))
        return false;
    miz_bits_subtract(&reading->hedge, &marked);
    miz_bits_or(&reading->cleared, &marked);
    return true;
}

/* Take the tracks among `suspects`, which are part of the ink, out of the hedge. */
static bool clear_tracks_among(miz_job *job, miz_bits *suspects, miz_reading *reading)
{
    MIZ_SCOPED(miz_bits) rest = {0};
    double alley;
    if ((double)miz_bits_count(suspects) < 2 * reading->alley)
        return true;
    if (!miz_drop_small(job, suspects, 2 * reading->alley) ||
        !miz_bits_copy(job, &reading->hedge, &rest))
        return false;
    if (miz_bits_count(suspects) == 0)
        return true;
    if (!miz_subtract_near(job, &rest, suspects, FRINGE) ||
        !miz_drop_dust(job, &rest, reading->line) || !miz_measure_spaces(job, &rest, &alley))
        return false;
    if (alley == 0 || alley > 3 * reading->alley + reading->line)
        return true; /* with the suspects went the hedges */
    if (!miz_keep_tracks(job, suspects, &rest, alley))
        return false;
    if (miz_bits_count(suspects) == 0)
        return true;
    reading->alley = alley;
    miz_bits_or(&reading->cleared, suspects);
    miz_bits_subtract(&reading->hedge, suspects);
    return true;
}

static bool clear_tracks(miz_job *job, const miz_sheet *sheet, miz_reading *reading)
{
    MIZ_SCOPED(miz_bits) pen = {0};
    MIZ_SCOPED(miz_bits) firm = {0};
    MIZ_SCOPED(miz_bits) pencil = {0};
    if (sheet->coloured.words) {
        if (!miz_bits_copy(job, &sheet->coloured, &pen))
            return false;
        miz_bits_and(&pen, &reading->hedge);
        if (!clear_tracks_among(job, &pen, reading))
            return false;
    }
    return miz_sheet_ink(job, sheet, miz_level_at(sheet->levels, FIRM_SHARE), &firm) &&
           miz_bits_copy(job, &reading->hedge, &pencil) &&
           miz_subtract_near(job, &pencil, &firm, FRINGE) &&
           clear_tracks_among(job, &pencil, reading);
}

static bool shave(miz_job *job, const miz_reading *reading, miz_bits *hedge)
{
    MIZ_SCOPED(miz_bits) bold = {0};
    if (!miz_open(job, hedge, fmax(reading->recipe.shave, 1), &bold))
        return false;
    miz_bits_move(hedge, &bold);
    return true;
}

static bool drop_specks(miz_job *job, miz_reading *reading)
{
    const miz_recipe *recipe = &reading->recipe;
    if (recipe->every_speck)
        return miz_drop_small(job, &reading->hedge, recipe->speck);
    return recipe->speck == 0 || miz_drop_specks(job, recipe->speck, reading);
}

static bool clean_hedges(miz_job *job, const miz_sheet *sheet, miz_reading *reading)
{
    const miz_recipe *recipe = &reading->recipe;
    if ((recipe->tracks && !clear_tracks(job, sheet, reading)) ||
        (recipe->shave > 0 && !shave(job, reading, &reading->hedge)) ||
        (recipe->letters && !miz_drop_letters(job, reading)) || !drop_specks(job, reading))
        return false;
    miz_neck_search breaks = {NULL, recipe->mend, reading->alley, reading->line,
                              recipe->every_neck || reading->beaded};
    if (reading->beaded && !recipe->every_neck)
        breaks.widest *= BETWEEN_BEADS;
    return recipe->mend == 0 || miz_mend_hedges(job, &reading->hedge, breaks, &reading->mends);
}

#define HATCH_GAP 0.17 /* of the space between the turns: half the widest slit within the line */
#define HATCHED 1.15   /* times the area: shutting the slits adds so much only to hatching */

/* A band drawn in hatching is one line, as wide as the band. */
static bool fill_hatching(miz_job *job, miz_bits *line, double space, double *width)
{
    MIZ_SCOPED(miz_bits) band = {0};
    if (!miz_close(job, line, HATCH_GAP * space, &band))
        return false;
    if ((double)miz_bits_count(&band) < HATCHED * (double)miz_bits_count(line))
        return true;
    miz_bits_move(line, &band);
    return miz_fill_holes(job, line, space * space / 2) && miz_measure_strokes(job, line, width);
}

/* Where one walks on the line, it is the line that has specks, pinholes and breaks. */
static bool clean_line(miz_job *job, miz_recipe recipe, double *width, double space,
                       miz_bits *hedge, miz_necks *mends)
{
    miz_bits_invert(hedge);
    bool ok = (recipe.speck == 0 || fill_hatching(job, hedge, space, width)) &&
              miz_fill_holes(job, hedge, recipe.speck * recipe.speck) &&
              miz_mend_line(job, hedge, recipe.mend, space, *width, mends);
    miz_bits_invert(hedge);
    return ok;
}

bool miz_read_hedges(miz_job *job, const miz_sheet *sheet, miz_recipe recipe,
                     const miz_settings *settings, miz_reading *reading)
{
    *reading = (miz_reading){.recipe = recipe, .alley = sheet->alley, .line = sheet->line};
    if (!miz_sheet_ink(job, sheet, recipe.threshold, &reading->ink) ||
        !miz_bits_copy(job, &reading->ink, &reading->hedge) ||
        !miz_bits_like(job, &reading->ink, &reading->cleared) || !clear_marks(job, sheet, reading))
        return false;
    paint_strokes(sheet, settings, &reading->hedge, &reading->cleared);
    if (recipe.walled) {
        miz_bits_beyond(&reading->hedge, sheet->picture, true);
        miz_bits_beyond(&reading->hedge, miz_box_grown(sheet->picture, 2), false);
    }
    if (!(sheet->footing == MIZ_ON_LINE ? clean_line(job, recipe, &reading->alley, reading->line,
                                                     &reading->hedge, &reading->mends)
                                        : clean_hedges(job, sheet, reading)))
        return false;
    paint_strokes(sheet, settings, &reading->hedge, NULL); /* cleaning may not undo them */
    return true;
}

void miz_reading_free(miz_reading *reading)
{
    miz_bits_free(&reading->ink);
    miz_bits_free(&reading->hedge);
    miz_bits_free(&reading->cleared);
    miz_marks_free(&reading->marks);
    miz_marks_free(&reading->figures);
    miz_necks_free(&reading->mends);
}

/* A line is strictly where it is firm, joined up again where that breaks it. */
static bool read_line_strictly(miz_job *job, const miz_sheet *sheet, const miz_reading *reading,
                               int *threshold, miz_bits *hedge)
{
    MIZ_SCOPED(miz_necks) mends = {0};
    double width = sheet->alley;
    *threshold += (sheet->levels.light - *threshold) / 5;
    return miz_sheet_ink(job, sheet, *threshold, hedge) &&
           clean_line(job, reading->recipe, &width, reading->line, hedge, &mends);
}

/* The faint ink that touches a hedge or is long enough to be one, and is no track. */
static bool add_faint_ink(miz_job *job, const miz_reading *reading, miz_bits *faint)
{
    MIZ_SCOPED(miz_bits) tracks = {0};
    if (!miz_subtract_near(job, faint, &reading->cleared, FRINGE + reading->line / 4) ||
        (reading->recipe.shave > 0 && !shave(job, reading, faint)))
        return false;
    if (reading->recipe.tracks &&
        !(miz_bits_copy(job, faint, &tracks) &&
          miz_subtract_near(job, &tracks, &reading->hedge, fmax(FRINGE, reading->alley / 8)) &&
          miz_keep_tracks(job, &tracks, &reading->hedge, reading->alley) &&
          miz_subtract_near(job, faint, &tracks, FRINGE)))
        return false;
    miz_bits_or(faint, &reading->hedge);
    return true;
}

bool miz_read_strictly(miz_job *job, const miz_sheet *sheet, const miz_reading *reading,
                       const miz_settings *settings, int *threshold, miz_bits *hedge)
{
    *threshold = reading->recipe.threshold;
    if (!sheet->tone.values)
        return miz_bits_copy(job, &reading->hedge, hedge);
    if (sheet->footing == MIZ_ON_LINE) {
        if (!read_line_strictly(job, sheet, reading, threshold, hedge))
            return false;
    } else {
        MIZ_SCOPED(miz_plane) room = {0};
        if (!miz_room_between(job, &reading->hedge, &room))
            return false;
        *threshold = miz_max(*threshold, miz_paper_floor(&sheet->tone, &room, reading->alley));
        if (!miz_sheet_ink(job, sheet, *threshold, hedge) || !add_faint_ink(job, reading, hedge))
            return false;
    }
    paint_strokes(sheet, settings, hedge, NULL);
    return true;
}
