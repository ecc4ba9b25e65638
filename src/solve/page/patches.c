#include "solve/page/patches.h"

#include "evidence/evidence.h"
#include "image/morphology.h"
#include "image/pieces.h"

/* In the network's cells. */
#define FIRST_SIDE 176.0 /* of the first look, were the page square; each next is twice as fine */
#define FINEST_PITCH 3.0 /* at which a maze is made out; a coarser look runs several together */
#define CLEAR_PITCH 5.5  /* at which a closer look would show no more of it */
#define WIDEST_PITCH 30.0
enum { LOOKS = 4 };

#define FINEST_CELL 0.45  /* pixels: a closer look shows nothing new */
#define SURE_MAZE 4.0     /* the logit that a patch must usually have */
#define FEWEST_CELLS 12.0 /* square pitches, in a maze */
#define NECK 1.5          /* hint cells: patches that are joined by less than this radius are two */
#define MADE_UP 0.6       /* of a box, that the mazes which it runs together must fill */
#define NEARLY_AS_FIT 1.0 /* octaves */
#define SAME_MAZE 0.5     /* of the smaller of two boxes, where they show one maze */
#define LITTLE_ELSE 0.003 /* of the page: too little print to hold a maze not yet seen */
enum { PRINT_CONTRAST = 24 }; /* levels between two cells, where one has print on it */

typedef struct {
    const miz_evidence *evidence;
    miz_plane outside; /* on the grid of the hints, as are the pieces */
    miz_pieces pieces;
} look;

static void look_free(look *seen)
{
    miz_plane_free(&seen->outside);
    miz_pieces_free(&seen->pieces);
}

static miz_patch measure(const look *seen, const miz_piece *piece)
{
    const miz_evidence *evidence = seen->evidence;
    size_t pitches[256] = {0};
    size_t outsides[256] = {0};
    double ground = 0;
    for (int y = piece->box.top; y < piece->box.bottom; y++) {
        for (int x = piece->box.left; x < piece->box.right; x++) {
            if (miz_piece_at(&seen->pieces, x, y) != piece)
                continue;
            pitches[miz_plane_at(&evidence->hints[MIZ_HINT_PITCH], x, y)]++;
            outsides[miz_plane_at(&seen->outside, x, y)]++;
            ground += miz_logit_of(miz_plane_at(&evidence->hints[MIZ_HINT_GROUND], x, y));
        }
    }
    double octaves = (double)(miz_quantile(pitches, 0.5) - MIZ_EVEN) / MIZ_PITCH_UNIT;
    miz_frame frame = miz_hint_frame(evidence);
    miz_box box = piece->box;
    miz_cell low = miz_cell_of(miz_to_picture(frame, (miz_point){box.left - 0.5, box.top - 0.5}));
    miz_cell high =
        miz_cell_of(miz_to_picture(frame, (miz_point){box.right - 0.5, box.bottom - 0.5}));
    return (miz_patch){.box = {low.x, low.y, high.x + 1, high.y + 1},
                       .pitch = MIZ_USUAL_PITCH * exp2(octaves) * evidence->window.frame.cell,
                       .maze = -miz_logit_of(miz_quantile(outsides, 0.5)),
                       .misfit = fabs(octaves),
                       .dark_path = ground < 0};
}

static bool is_maze_like(miz_patch patch, double area, double cell)
{
    return patch.maze >= SURE_MAZE && patch.pitch >= FINEST_PITCH * cell &&
           patch.pitch <= WIDEST_PITCH * cell && area >= FEWEST_CELLS * pow(patch.pitch, 2);
}

static bool add_patches(miz_job *job, const miz_extract *extract, const miz_evidence *evidence,
                        int index, miz_patches *patches)
{
    MIZ_SCOPED(look) seen = {.evidence = evidence};
    MIZ_SCOPED(miz_bits) inside = {0};
    MIZ_SCOPED(miz_bits) solid = {0};
    const miz_plane *hint = &evidence->hints[MIZ_HINT_PITCH];
    miz_frame frame = miz_hint_frame(evidence);
    miz_window coarse = {miz_frame_within(evidence->window.frame, frame), hint->width,
                         hint->height};
    if (!miz_plane_resample(job, &evidence->outside, coarse, &seen.outside) ||
        !miz_plane_up_to(job, &seen.outside, MIZ_ODDS_BYTE(-1), &inside) ||
        !miz_open(job, &inside, NECK, &solid) ||
        !miz_pieces_find(job, &solid, MIZ_BY_EDGES, &seen.pieces))
        return false;
    for (size_t i = 0; i < seen.pieces.count; i++) {
        miz_patch patch = measure(&seen, &seen.pieces.items[i]);
        double area = (double)seen.pieces.items[i].area * pow(frame.cell, 2);
        patch.look = index;
        patch.box = miz_box_common(patch.box, extract->box);
        if (is_maze_like(patch, area, evidence->window.frame.cell) &&
            !MIZ_PUSH(job, patches, patch))
            return false;
    }
    return true;
}

static int by_misfit(const void *a, const void *b)
{
    const miz_patch *one = a;
    const miz_patch *other = b;
    if (one->misfit != other->misfit)
        return one->misfit < other->misfit ? -1 : 1;
    return one->box.top != other->box.top ? one->box.top - other->box.top
                                          : one->box.left - other->box.left;
}

/* Whether another look shows plainly that this patch is several mazes. */
static bool runs_together(const miz_patches *patches, miz_patch patch)
{
    for (int index = 0; index < LOOKS; index++) {
        size_t count = 0;
        double area = 0;
        for (size_t i = 0; index != patch.look && i < patches->count; i++) {
            miz_patch part = patches->items[i];
            if (part.look == index && part.maze >= MIZ_PLAIN_MAZE &&
                miz_share_in_common(part.box, patch.box) >= SAME_MAZE) {
                count++;
                area += miz_box_area(miz_box_common(part.box, patch.box));
            }
        }
        if (count > 1 && area >= MADE_UP * miz_box_area(patch.box))
            return true;
    }
    return false;
}

/* The look that suits a maze best has the first word. Another may add to its box, but may not run
 * two mazes together. */
static void merge(miz_patches *patches)
{
    size_t kept = 0;
    for (size_t i = 0; i < patches->count; i++)
        if (runs_together(patches, patches->items[i]))
            patches->items[i].misfit = INFINITY;
    if (patches->count > 1)
        qsort(patches->items, patches->count, sizeof *patches->items, by_misfit);
    for (size_t i = 0; i < patches->count; i++) {
        miz_patch patch = patches->items[i];
        miz_patch *same = NULL;
        size_t met = 0;
        for (miz_patch *other = patches->items; other < patches->items + kept; other++) {
            if (miz_share_in_common(patch.box, other->box) >= SAME_MAZE) {
                same = other;
                met++;
            }
        }
        if (met == 0)
            patches->items[kept++] = patch;
        else if (met == 1 && patch.maze >= fmin(same->maze, MIZ_PLAIN_MAZE) &&
                 patch.misfit < same->misfit + NEARLY_AS_FIT)
            same->box = miz_box_union(same->box, patch.box);
    }
    patches->count = kept;
}

static bool is_clearly_seen(const miz_patches *patches, double cell, miz_point at)
{
    for (size_t i = 0; i < patches->count; i++) {
        const miz_patch *patch = &patches->items[i];
        if (patch->pitch >= CLEAR_PITCH * cell &&
            miz_box_holds(miz_box_grown(patch->box, (int)patch->pitch), miz_cell_of(at)))
            return true;
    }
    return false;
}

/* The share of the page that has print on it which may be a maze, though none was clearly seen. */
static bool measure_the_rest(miz_job *job, miz_extract *extract, const miz_evidence *evidence,
                             const miz_patches *patches, double *share)
{
    miz_window window = evidence->window;
    miz_image *view = miz_extract_view(job, extract, window);
    MIZ_SCOPED_MEMORY uint8_t *row = view ? miz_alloc(job, (size_t)view->width, 1) : NULL;
    *share = 0;
    for (int y = 0; row && y < view->height; y++) {
        miz_image_read_grey(view, 0, y, view->width, row);
        for (int x = 1; x < view->width; x++)
            if (abs(row[x] - row[x - 1]) >= PRINT_CONTRAST &&
                miz_plane_at(&evidence->outside, x, y) < MIZ_EVEN &&
                !is_clearly_seen(patches, window.frame.cell,
                                 miz_to_picture(window.frame, (miz_point){x, y})))
                *share += 1.0 / view->width / view->height;
    }
    miz_image_free(view);
    return row != NULL;
}

bool miz_find_patches(miz_job *job, miz_extract *extract, miz_patches *patches)
{
    miz_box page = extract->box;
    double cell = fmax(sqrt(miz_box_area(page)), miz_box_long_side(page) / 3.0) / FIRST_SIDE;
    double rest = 1;
    cell = fmax(cell, 2 * FINEST_CELL);
    for (int i = 0; i < LOOKS && cell >= FINEST_CELL && rest > 0; i++) {
        MIZ_SCOPED(miz_evidence) evidence = {0};
        miz_window window = miz_window_on(page, cell);
        if (!miz_evidence_take(job, extract, window, false, false, &evidence) ||
            !add_patches(job, extract, &evidence, i, patches) ||
            (i == LOOKS - 2 && !measure_the_rest(job, extract, &evidence, patches, &rest)))
            return false;
        rest = rest < LITTLE_ELSE && patches->count > 0 ? 0 : rest;
        cell /= 2;
    }
    merge(patches);
    return true;
}
