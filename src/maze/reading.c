#include "maze/reading.h"

#include "image/morphology.h"
#include "maze/faint.h"
#include "maze/gates.h"
#include "maze/outline.h"
#include "maze/outside.h"
#include "maze/widths.h"

/* Cells to a pitch on the working grid, whose cells are whole pixels or whole parts of one. */
#define FEWEST_CELLS 9.0
#define ENOUGH_CELLS 14.0
#define RAW_CELLS 60.0 /* under --raw a pinhole must stay open */
enum { RIM = 3 };      /* cells of outside all round */

#define INK_SHARE                                                                               \
    0.36              /* of the way from paper to ink: the faint grey of a hairline is the line \
                       */
#define FRINGE 0.1    /* pitches by which the network may broaden a thin hedge, on each side */
#define THIN_PATH 2.2 /* hedges so many times as wide as the alleys leave a line to walk on */

/* The threshold has a say if it finds nearly all of the hedges, little else, and finds them solid.
 */
#define HEDGES_FOUND 0.85
#define ALLEYS_INKED 0.12
#define MOST_STROKES 1.4 /* for each of the hedges': outlines make two, and hatching many */

static miz_window working_window(const miz_sighting *sighting, bool raw)
{
    double pitch = sighting->pitch;
    double cell = pitch < FEWEST_CELLS ? 1 / ceil(FEWEST_CELLS / pitch)
                                       : fmax(1, floor(pitch / (raw ? RAW_CELLS : ENOUGH_CELLS)));
    miz_window window = miz_window_on(sighting->box, cell);
    window.frame.origin = miz_to_picture(window.frame, (miz_point){-RIM, -RIM});
    return (miz_window){window.frame, window.width + 2 * RIM, window.height + 2 * RIM};
}

static void clear_where(miz_plane *plane, const miz_bits *mask)
{
    for (int y = 0; y < plane->height; y++) {
        for (int x = miz_bits_seek(mask, 0, y, true); x < plane->width;) {
            int end = miz_bits_seek(mask, x, y, false);
            memset(miz_plane_row(plane, y) + x, 0, (size_t)(end - x));
            x = miz_bits_seek(mask, end, y, true);
        }
    }
}

static bool hear_network(miz_job *job, miz_window window, miz_reading *reading)
{
    MIZ_SCOPED(miz_plane) outside = {0};
    miz_grids *grids = &reading->grids;
    window.frame = miz_frame_within(reading->evidence.window.frame, window.frame);
    if (!miz_plane_resample(job, &reading->evidence.hedge, window, &grids->odds) ||
        !miz_plane_resample(job, &reading->evidence.outside, window, &outside) ||
        !miz_find_outside(job, &outside, reading))
        return false;
    clear_where(&grids->odds, &grids->outside);
    if (!miz_plane_up_to(job, &grids->odds, MIZ_EVEN, &grids->hedge))
        return false;
    miz_bits_invert(&grids->hedge);
    return true;
}

/* Where the two witnesses agree, the threshold knows better where a hedge's edges are. */
static bool compare_witnesses(miz_job *job, miz_reading *reading)
{
    MIZ_SCOPED(miz_bits) agreed = {0};
    MIZ_SCOPED(miz_bits) near = {0};
    miz_grids *grids = &reading->grids;
    if (!miz_bits_copy(job, &grids->ink, &agreed))
        return false;
    miz_bits_and(&agreed, &grids->hedge);
    if (!miz_dilate(job, &agreed, 1 + FRINGE * reading->pitch, &near))
        return false;
    double hedge = (double)miz_bits_count(&grids->hedge);
    double ground =
        (double)(miz_plane_area(&grids->odds) - miz_bits_count(&grids->outside)) - hedge;
    size_t strays = miz_bits_count(&grids->ink) -
                    miz_bits_count_both(&grids->ink, &grids->outside) - miz_bits_count(&agreed);
    reading->inked = (double)miz_bits_count_both(&near, &grids->hedge) >= HEDGES_FOUND * hedge &&
                     (double)strays <= ALLEYS_INKED * ground &&
                     (double)miz_bits_count_runs(&agreed) <=
                         MOST_STROKES * (double)miz_bits_count_runs(&grids->hedge);
    if (reading->inked) {
        miz_bits_subtract(&grids->hedge, &near);
        miz_bits_or(&grids->hedge, &agreed);
    }
    return true;
}

static bool hear_threshold(miz_job *job, miz_extract *extract, miz_window window,
                           const miz_settings *settings, miz_reading *reading)
{
    miz_grids *grids = &reading->grids;
    if (!miz_read_tone(job, extract, window, reading->dark_path, reading->pitch, !settings->raw,
                       &grids->tone))
        return false;
    reading->levels = miz_measure_levels(&grids->tone, &grids->odds, &grids->outside);
    reading->threshold = miz_level_at(reading->levels, INK_SHARE);
    return miz_plane_up_to(job, &grids->tone, reading->threshold, &grids->ink) &&
           compare_witnesses(job, reading);
}

static bool measure(miz_job *job, const miz_settings *settings, miz_reading *reading)
{
    miz_grids *grids = &reading->grids;
    MIZ_SCOPED(miz_bits) ground = {0};
    if (!miz_find_path(job, reading, &grids->hedge, 0, &ground) ||
        !miz_measure_width(job, &ground, &grids->alley) ||
        !miz_measure_width(job, &grids->hedge, &grids->line))
        return false;
    grids->on_line = reading->dark_path && grids->line > THIN_PATH * grids->alley;
    if (settings->alley.given)
        grids->alley =
            fmin(settings->alley.value / grids->frame.cell, miz_box_long_side(reading->picture));
    return true;
}

void miz_paint_strokes(const miz_reading *reading, const miz_settings *settings, bool all,
                       miz_bits *bits)
{
    const miz_grids *grids = &reading->grids;
    for (size_t i = 0; i < settings->strokes.count; i++) {
        const miz_stroke *stroke = &settings->strokes.items[i];
        double width = miz_stroke_width(stroke, grids->frame.cell, grids->alley, grids->line);
        for (size_t j = 0; j < stroke->points.count; j++)
            miz_bits_stroke(bits, miz_reading_place(reading, stroke->points.items[j ? j - 1 : 0]),
                            miz_reading_place(reading, stroke->points.items[j]), width,
                            all || !stroke->erase);
    }
}

/* The user's strokes overrule both witnesses. */
static bool obey_strokes(miz_job *job, const miz_settings *settings, miz_reading *reading)
{
    miz_grids *grids = &reading->grids;
    MIZ_SCOPED(miz_cells) cells = {0};
    if (settings->strokes.count == 0)
        return true;
    if (!miz_bits_like(job, &grids->hedge, &reading->painted))
        return false;
    miz_paint_strokes(reading, settings, true, &reading->painted);
    miz_paint_strokes(reading, settings, false, &grids->hedge);
    miz_paint_strokes(reading, settings, false, &grids->ink);
    miz_bits_subtract(&reading->painted, &grids->outside);
    if (!miz_bits_list(job, &reading->painted, &cells))
        return false;
    for (size_t i = 0; i < cells.count; i++) {
        miz_cell at = cells.items[i];
        miz_plane_row(&grids->odds, at.y)[at.x] = miz_bit(&grids->hedge, at.x, at.y) ? 255 : 0;
    }
    return true;
}

bool miz_find_path(miz_job *job, const miz_reading *reading, const miz_bits *hedge,
                   double clearance, miz_bits *path)
{
    if (!(clearance >= 1 ? miz_dilate(job, hedge, clearance, path)
                         : miz_bits_copy(job, hedge, path)))
        return false;
    miz_bits_or(path, &reading->grids.outside);
    miz_bits_invert(path);
    return true;
}

bool miz_read_ground(miz_job *job, miz_extract *extract, const miz_settings *settings,
                     miz_sighting sighting, bool dark_path, miz_reading *reading)
{
    *reading = (miz_reading){.image = extract->image, .dark_path = dark_path, .sighting = sighting};
    if (!miz_examine(job, extract, settings, dark_path, &reading->sighting, &reading->evidence))
        return false;
    if (!reading->sighting.found)
        return true;
    miz_grids *grids = &reading->grids;
    miz_window window = working_window(&reading->sighting, settings->raw);
    grids->frame = window.frame;
    reading->picture = miz_box_grown((miz_box){0, 0, window.width, window.height}, -RIM);
    reading->pitch = reading->sighting.pitch / window.frame.cell;
    return miz_progress(job, "hedges", 0) && hear_network(job, window, reading) &&
           hear_threshold(job, extract, window, settings, reading) &&
           measure(job, settings, reading) &&
           (!reading->inked || miz_heed_faint_hedges(job, grids)) &&
           obey_strokes(job, settings, reading) && miz_progress(job, "gates", 0) &&
           miz_find_regions(job, grids, reading->pitch, reading->inked, &reading->regions) &&
           miz_settle_gates(job, reading) && miz_paint_gates(job, reading) &&
           miz_trace_outline(job, reading) && miz_room_between(job, &grids->hedge, &reading->room);
}

void miz_reading_free(miz_reading *reading)
{
    miz_grids *grids = &reading->grids;
    miz_bits *bits[] = {&grids->ink,     &grids->hedge,     &grids->outside, &grids->path,
                        &reading->marks, &reading->painted, &reading->seams, &reading->doorsteps};
    for (size_t i = 0; i < MIZ_COUNT(bits); i++)
        miz_bits_free(bits[i]);
    miz_plane_free(&grids->tone);
    miz_plane_free(&grids->odds);
    miz_plane_free(&reading->room);
    miz_evidence_free(&reading->evidence);
    miz_regions_free(&reading->regions);
    miz_pieces_free(&reading->mazes);
    free(reading->openings.items);
    *reading = (miz_reading){0};
}
