#include "solve/plain/reading/marks.h"

#include "image/morphology.h"
#include "image/pieces.h"

/* In alleys. */
#define SMALLEST_MARK 0.22
#define LARGEST_MARK 5.0
#define LONGEST_SPARSE_MARK 3.0 /* a longer one must be solid, or it is a pen stroke */
#define PARTS_APART 0.25        /* half the widest gap within one mark, as between letters */
#define SMALLEST_ICON 0.55

#define LARGEST_SHARE 0.15 /* of the picture: in a fine maze a mark may span many alleys */
#define THIN_HEDGES 0.25   /* of an alley: beside thicker ones, a dot is no thicker than a hedge */
#define THICKER 1.1        /* line widths: the radius that no corner of a hedge holds */
#define SOLID 0.3          /* of its box */

#define FLOOR 0.05       /* of the picture */
#define SAME_COLOUR 30.0 /* levels */

void miz_marks_free(miz_marks *marks)
{
    free(marks->items);
    *marks = (miz_marks){0};
}

static double largest_mark(const miz_working_grid *working_grid)
{
    return fmax(LARGEST_MARK * working_grid->alley,
                LARGEST_SHARE * miz_box_long_side(working_grid->picture));
}

static bool is_compact(const miz_working_grid *working_grid, const miz_piece *piece)
{
    double length = miz_box_long_side(piece->box);
    double smallest =
        working_grid->overview->one_pixel ? 1 : fmax(SMALLEST_MARK * working_grid->alley, 2);
    if (miz_box_short_side(piece->box) < smallest || (double)piece->area < smallest * smallest ||
        length > largest_mark(working_grid))
        return false;
    return length <= LONGEST_SPARSE_MARK * working_grid->alley ||
           ((double)piece->area >= SOLID * miz_box_area(piece->box) &&
            (double)piece->area >= SMALLEST_ICON * working_grid->alley * length);
}

/* Unchoose the pieces that are no thicker than a hedge and go on from one. */
static bool spare_tinted_hedges(miz_job *job, const miz_working_grid *working_grid,
                                const miz_bits *plain, miz_pieces *pieces)
{
    MIZ_SCOPED(miz_bits) thick = {0};
    MIZ_SCOPED(miz_bits) beside = {0};
    if (working_grid->line > THIN_HEDGES * working_grid->alley)
        return true;
    MIZ_SCOPED_MEMORY size_t *counts = miz_alloc(job, pieces->count, 2 * sizeof *counts);
    if (!counts || !miz_erode(job, &working_grid->coloured, THICKER * working_grid->line, &thick) ||
        !miz_dilate(job, plain, 1.5, &beside))
        return false;
    miz_pieces_overlap(pieces, &thick, counts);
    miz_pieces_overlap(pieces, &beside, counts + pieces->count);
    for (size_t i = 0; i < pieces->count; i++)
        pieces->items[i].chosen &= counts[i] > 0 || counts[pieces->count + i] == 0;
    return true;
}

static void read_colour(const miz_working_grid *working_grid, miz_point on_grid, uint8_t rgb[3])
{
    const miz_image *image = working_grid->overview->image;
    miz_cell pixel = miz_cell_of(miz_to_picture(working_grid->frame, on_grid));
    miz_image_read_rgb(image, miz_clamp(pixel.x, 0, image->width - 1),
                       miz_clamp(pixel.y, 0, image->height - 1), 1, rgb);
}

typedef struct {
    double sums[3], weight;
} mean_colour;

/* Sample each piece down the middles of its runs, where its neighbours tinge it least. */
static void sample_colours(const miz_working_grid *working_grid, const miz_pieces *pieces,
                           mean_colour *means)
{
    for (int y = 0; y < pieces->height; y++) {
        for (size_t i = pieces->row_start[y]; i < pieces->row_start[y + 1]; i++) {
            const miz_run *run = &pieces->runs[i];
            uint8_t rgb[3];
            read_colour(working_grid, (miz_point){(run->left + run->right - 1) / 2.0, y}, rgb);
            means[run->piece].weight += run->right - run->left;
            for (int j = 0; j < 3; j++)
                means[run->piece].sums[j] += (run->right - run->left) * rgb[j];
        }
    }
}

static bool are_alike(const mean_colour *a, const mean_colour *b)
{
    double apart = 0;
    for (int j = 0; j < 3; j++)
        apart = fmax(apart, fabs(a->sums[j] / a->weight - b->sums[j] / b->weight));
    return apart <= SAME_COLOUR;
}

/* Unchoose the scraps of a coloured floor or background. */
static bool spare_floor(miz_job *job, const miz_working_grid *working_grid, miz_pieces *pieces)
{
    const miz_piece *floor = miz_pieces_largest(pieces);
    if (!floor || floor->chosen ||
        (double)floor->area < FLOOR * miz_box_area(working_grid->picture))
        return true;
    MIZ_SCOPED_MEMORY mean_colour *means = miz_alloc(job, pieces->count, sizeof *means);
    if (!means)
        return false;
    sample_colours(working_grid, pieces, means);
    for (size_t i = 0; i < pieces->count; i++)
        pieces->items[i].chosen &= !are_alike(&means[i], &means[floor - pieces->items]);
    return true;
}

/* A new grid of the patches of colour with their parts joined. Long strokes are left out, and so
 * are the highlights within a hedge. */
static bool join_parts(miz_job *job, const miz_working_grid *working_grid, const miz_bits *ink,
                       miz_bits *joined)
{
    MIZ_SCOPED(miz_bits) plain = {0};
    MIZ_SCOPED(miz_bits) hedges = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    MIZ_SCOPED(miz_bits) parts = {0};
    if (!miz_bits_copy(job, ink, &plain) ||
        !miz_pieces_find(job, &working_grid->coloured, MIZ_BY_CORNERS, &pieces))
        return false;
    miz_bits_subtract(&plain, &working_grid->coloured);
    miz_pieces_choose_small(&pieces, largest_mark(working_grid));
    if (!spare_floor(job, working_grid, &pieces) ||
        !spare_tinted_hedges(job, working_grid, &plain, &pieces) ||
        !miz_pieces_chosen(job, &pieces, &parts) ||
        !miz_close(job, &plain, fmin(working_grid->line, working_grid->alley / 2) / 2, &hedges))
        return false;
    miz_bits_subtract(&parts, &hedges);
    return miz_close(job, &parts, PARTS_APART * working_grid->alley, joined);
}

static int greenness_at(const miz_working_grid *working_grid, miz_point on_grid)
{
    uint8_t rgb[3];
    read_colour(working_grid, on_grid, rgb);
    return rgb[1] - rgb[0];
}

bool miz_find_coloured_marks(miz_job *job, const miz_working_grid *working_grid,
                             const miz_bits *ink, miz_marks *marks, miz_bits *marked)
{
    MIZ_SCOPED(miz_bits) joined = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!join_parts(job, working_grid, ink, &joined) ||
        !miz_pieces_find(job, &joined, MIZ_BY_CORNERS, &pieces))
        return false;
    for (size_t i = 0; i < pieces.count; i++) {
        miz_piece *piece = &pieces.items[i];
        piece->chosen = is_compact(working_grid, piece);
        miz_cell sample;
        if (piece->chosen &&
            miz_bits_nearest(&working_grid->coloured, piece->middle, miz_box_long_side(piece->box),
                             &sample) &&
            !MIZ_PUSH(job, marks,
                      (miz_plain_mark){piece->box, piece->middle, piece->area,
                                       greenness_at(working_grid, miz_point_of(sample))}))
            return false;
    }
    if (!miz_pieces_chosen(job, &pieces, marked))
        return false;
    miz_bits_and(marked, &working_grid->coloured);
    return true;
}
