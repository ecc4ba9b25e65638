#include "solve/page/clean.h"

#include "image/pieces.h"

enum {
    ROWS = 64,     /* that are sampled */
    CONTRAST = 128 /* between the two greys */
};

#define FLAT 0.93     /* of the pixels have one or the other */
#define SOLID 0.97    /* of the hedges are ink */
#define REACHED 0.995 /* of the alleys */

static int commonest(const size_t counts[256], int first, int last)
{
    int best = first;
    for (int grey = first; grey <= last; grey++)
        best = counts[grey] > counts[best] ? grey : best;
    return best;
}

bool miz_is_clean(const miz_image *image)
{
    if (image->layout != MIZ_LAYOUT_GREY)
        return image->layout == MIZ_LAYOUT_BIT;
    size_t counts[256] = {0};
    size_t total = 0;
    for (int y = 0; y < image->height; y += image->height / ROWS + 1, total += (size_t)image->width)
        for (int x = 0; x < image->width; x++)
            counts[miz_image_row(image, y)[x]]++;
    int dark = commonest(counts, 0, 127);
    int light = commonest(counts, 128, 255);
    return light - dark >= CONTRAST &&
           (double)(counts[dark] + counts[light]) >= FLAT * (double)total;
}

static bool has_plain_ends(const miz_solution *solution)
{
    return solution->start_kind == solution->goal_kind && solution->entrance_count == 1 &&
           (solution->goal_kind == MIZ_END_DOORWAY || solution->goal_kind == MIZ_END_GIVEN);
}

/* A break in a hedge makes a loop, and a loop parts an island from the rest. */
static bool has_no_loop(miz_job *job, const miz_bits *path, bool *none)
{
    MIZ_SCOPED(miz_bits) rest = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_bits_copy(job, path, &rest))
        return false;
    miz_bits_invert(&rest);
    if (!miz_pieces_find(job, &rest, MIZ_BY_EDGES, &pieces))
        return false;
    *none = pieces.count == 1;
    return true;
}

static bool is_perfect(miz_job *job, const miz_solved *solved, bool *perfect)
{
    const miz_grids *maze = &solved->maze;
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_pieces_find(job, &maze->path, MIZ_BY_CORNERS, &pieces))
        return false;
    const miz_piece *own = miz_piece_at(&pieces, solved->goal_cell.x, solved->goal_cell.y);
    double area = (double)miz_bits_count(&maze->path);
    return !own || (double)own->area < REACHED * area || has_no_loop(job, &maze->path, perfect);
}

static bool chose_nothing(const miz_solved *solved)
{
    const miz_solution *solution = &solved->public;
    const miz_grids *maze = &solved->maze;
    return solution->mended_count == 0 && !solution->dark_path &&
           solution->strict.outcome == MIZ_PASSED && solution->width.outcome == MIZ_PASSED &&
           has_plain_ends(solution) && maze->ink.words &&
           miz_bits_count_both(&maze->ink, &maze->path) == 0 &&
           (double)miz_bits_count_both(&maze->ink, &maze->hedge) >=
               SOLID * (double)miz_bits_count(&maze->hedge);
}

bool miz_is_plain_case(miz_job *job, const miz_solved *solved, bool *plain)
{
    *plain = solved->public.verdict == MIZ_SOLVED && solved->maze.one_pixel;
    return solved->public.verdict != MIZ_SOLVED || *plain || !chose_nothing(solved) ||
           is_perfect(job, solved, plain);
}
