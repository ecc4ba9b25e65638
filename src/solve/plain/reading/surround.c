#include "solve/plain/reading/surround.h"

#include "image/morphology.h"
#include "image/pieces.h"

/* The radius that fits into a surround and into no hedge. */
#define SURROUND_ALLEYS 0.5
#define SURROUND_LINES 2.0

static void choose_on_the_edge(miz_pieces *pieces, miz_box picture)
{
    for (size_t i = 0; i < pieces->count; i++) {
        miz_box box = pieces->items[i].box;
        int edges = (box.left <= picture.left) + (box.top <= picture.top) +
                    (box.right >= picture.right) + (box.bottom >= picture.bottom);
        pieces->items[i].chosen = edges >= 2;
    }
}

/* A new grid of the broad patches of ink or colour that lie along the picture's edges. */
static bool find_surround(miz_job *job, const miz_working_grid *working_grid,
                          const miz_plain_reading *reading, miz_bits *surround)
{
    MIZ_SCOPED(miz_bits) unlike_paper = {0};
    MIZ_SCOPED(miz_bits) core = {0};
    MIZ_SCOPED(miz_pieces) patches = {0};
    double radius = fmax(SURROUND_ALLEYS * reading->alley, SURROUND_LINES * reading->line);
    /* Closed over the grain of a table. */
    if (!miz_close(job, &reading->hedge, fmin(reading->line, reading->alley / 6), &unlike_paper))
        return false;
    if (working_grid->coloured.words)
        miz_bits_or(&unlike_paper, &working_grid->coloured);
    miz_bits_beyond(&unlike_paper, working_grid->picture, true);
    if (!miz_erode(job, &unlike_paper, radius, &core))
        return false;
    miz_bits_beyond(&core, working_grid->picture, false);
    if (!miz_pieces_find(job, &core, MIZ_BY_CORNERS, &patches))
        return false;
    if (patches.count == 0)
        return true;
    choose_on_the_edge(&patches, working_grid->picture);
    miz_bits_free(&core);
    return miz_pieces_chosen(job, &patches, &core) &&
           miz_dilate(job, &core, radius + 2 * MIZ_FRINGE, surround);
}

bool miz_drop_surround(miz_job *job, const miz_working_grid *working_grid,
                       miz_plain_reading *reading)
{
    MIZ_SCOPED(miz_bits) surround = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!find_surround(job, working_grid, reading, &surround))
        return false;
    if (!surround.words || miz_bits_count(&surround) == 0)
        return true;
    if (!miz_pieces_find(job, &reading->hedge, MIZ_BY_CORNERS, &pieces))
        return false;
    MIZ_SCOPED_MEMORY size_t *within = miz_alloc(job, pieces.count, sizeof *within);
    if (!within)
        return false;
    miz_pieces_overlap(&pieces, &surround, within);
    double balance = 0; /* of the ink beyond the surround: what would stay, less what would go */
    for (size_t i = 0; i < pieces.count; i++) {
        miz_piece *piece = &pieces.items[i];
        piece->chosen = 2 * within[i] > piece->area;
        balance += (double)(piece->area - within[i]) * (piece->chosen ? -1 : 1);
    }
    if (balance > 0) { /* otherwise the hedges are one with the surround */
        miz_pieces_paint(&pieces, &reading->hedge, false);
        miz_pieces_paint(&pieces, &reading->cleared, true);
    }
    return true;
}
