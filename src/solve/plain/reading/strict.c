#include "solve/plain/reading/strict.h"

#include "image/morphology.h"
#include "image/pieces.h"
#include "solve/plain/reading/thin_path.h"

#define DOT_SHARE 0.5 /* of the way from paper to hedge: a small dot never gets much darker */

#define SMALLEST_DOT 0.15 /* square line widths: dust is smaller */
enum { FEWEST_DOTS = 3 };

/* In alleys. */
#define DOT_GAP 0.16       /* half the gap between the dots of a gate */
#define SHORTEST_GATE 0.95 /* with that much round it, corner to corner */
#define LONGEST_GATE 1.6

/* Dots that lie in a short row reach farther than a lone one does. */
static bool add_gates(miz_job *job, const miz_plain_reading *reading, miz_bits *dots,
                      miz_bits *faint)
{
    MIZ_SCOPED(miz_bits) joined = {0};
    MIZ_SCOPED(miz_pieces) rows = {0};
    MIZ_SCOPED(miz_pieces) each = {0};
    MIZ_SCOPED(miz_bits) gates = {0};
    double alley = reading->alley;
    if (!miz_subtract_near(job, dots, &reading->cleared, DOT_GAP * alley) ||
        !miz_dilate(job, dots, DOT_GAP * alley, &joined) ||
        !miz_pieces_find(job, &joined, MIZ_BY_CORNERS, &rows) ||
        !miz_pieces_find(job, dots, MIZ_BY_CORNERS, &each))
        return false;
    MIZ_SCOPED_MEMORY size_t *counts = miz_alloc(job, rows.count, sizeof *counts);
    if (!counts)
        return false;
    for (size_t i = 0; i < each.count; i++) {
        miz_cell dot = miz_piece_cell(&each, &each.items[i]);
        counts[miz_piece_at(&rows, dot.x, dot.y) - rows.items] +=
            (double)each.items[i].area >= SMALLEST_DOT * reading->line * reading->line;
    }
    for (size_t i = 0; i < rows.count; i++) {
        miz_piece *row = &rows.items[i];
        double length = hypot(miz_box_long_side(row->box), miz_box_short_side(row->box)) / alley;
        row->chosen = counts[i] >= FEWEST_DOTS && length >= SHORTEST_GATE && length <= LONGEST_GATE;
    }
    miz_bits_free(&joined);
    if (!miz_pieces_chosen(job, &rows, &joined) ||
        !miz_dilate(job, &joined, DOT_GAP * alley / 2, &gates))
        return false;
    miz_bits_or(faint, &gates);
    return true;
}

/* Add to `faint` the dots that the reading dropped, joined into rows. A row across a gap may be a
 * gate, unless the user has said what a speck is. */
static bool join_dots(miz_job *job, const miz_working_grid *working_grid,
                      const miz_plain_reading *reading, miz_bits *faint)
{
    MIZ_SCOPED(miz_bits) dots = {0};
    MIZ_SCOPED(miz_bits) rows = {0};
    if (reading->recipe.every_speck)
        return true;
    if (!miz_working_grid_ink(job, working_grid,
                              miz_plain_level_at(working_grid->levels, DOT_SHARE), &dots))
        return false;
    miz_bits_subtract(&dots, &reading->hedge);
    miz_bits_subtract(&dots, &reading->cleared);
    if (miz_bits_count(&dots) == 0)
        return true;
    if (!miz_dilate(job, &dots, fmin(DOT_GAP * reading->alley, reading->line), &rows))
        return false;
    miz_bits_or(faint, &rows);
    return add_gates(job, reading, &dots, faint);
}

/* A thin path is strictly where it is firm. */
static bool read_path_strictly(miz_job *job, const miz_working_grid *working_grid,
                               const miz_plain_reading *reading, int *threshold, miz_bits *hedge)
{
    MIZ_SCOPED(miz_necks) mends = {0};
    miz_plain_recipe unmended = reading->recipe;
    unmended.mend = 0;
    *threshold += (working_grid->levels.light - *threshold) / 2;
    if (!miz_working_grid_ink(job, working_grid, *threshold, hedge) ||
        !miz_subtract_near(job, hedge, &reading->cleared, MIZ_FRINGE))
        return false;
    return miz_clean_thin_path(job, unmended, reading->alley, reading->line, hedge, &mends);
}

/* Of the faint ink clear of the hedges, a broad stain is no hedge. */
static bool drop_stains(miz_job *job, const miz_plain_reading *reading, miz_bits *faint)
{
    MIZ_SCOPED(miz_bits) clear = {0};
    MIZ_SCOPED(miz_bits) stains = {0};
    double blur = fmax(MIZ_FRINGE, reading->alley / 8);
    if (!miz_bits_copy(job, faint, &clear) ||
        !miz_subtract_near(job, &clear, &reading->hedge, blur))
        return false;
    return miz_bits_count(&clear) == 0 || (miz_open(job, &clear, reading->line + 1, &stains) &&
                                           miz_subtract_near(job, faint, &stains, 2 * blur));
}

bool miz_read_strictly(miz_job *job, const miz_working_grid *working_grid,
                       const miz_plain_reading *reading, const miz_plane *room,
                       const miz_settings *settings, int *threshold, miz_bits *hedge)
{
    *threshold = reading->recipe.threshold;
    if (!miz_plane_exists(&working_grid->tone))
        return miz_bits_copy(job, &reading->hedge, hedge);
    if (reading->recipe.thin_path) {
        if (!read_path_strictly(job, working_grid, reading, threshold, hedge))
            return false;
    } else {
        if (!miz_paper_floor(job, &working_grid->tone, room, reading->alley, threshold))
            return false;
        *threshold = miz_max(*threshold, reading->recipe.threshold);
        if (!miz_working_grid_ink(job, working_grid, *threshold, hedge) ||
            !miz_subtract_near(job, hedge, &reading->cleared, MIZ_FRINGE + reading->line / 4) ||
            (reading->recipe.tidy &&
             !(drop_stains(job, reading, hedge) && join_dots(job, working_grid, reading, hedge))))
            return false;
        /* What is drawn on a mark is part of it, and may not shut an end in. */
        for (size_t i = 0; i < reading->marks.count; i++) {
            miz_box box = reading->marks.items[i].box;
            miz_bits_disc(hedge, miz_box_middle(box), miz_box_short_side(box) / 2.0, false);
        }
        miz_bits_or(hedge, &reading->hedge);
    }
    miz_plain_paint_strokes(working_grid, settings, hedge, NULL);
    return true;
}
