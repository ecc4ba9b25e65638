#include "evidence/locate.h"

#include "image/pieces.h"

/* In the network's cells. */
#define FIRST_SIDE 176.0 /* of the small copy, were it square */
#define FINEST_PITCH 3.6 /* that can be measured; a finer maze is only known to be finer */

#define CLOSER 2.3       /* from one look to the next */
#define FINEST_CELL 0.14 /* pixels: no maze has a pitch under two */
#define FEWEST_CELLS 7.0 /* square pitches, in a maze */
#define LESSER_MAZE 0.12 /* of the largest's area: what is smaller is ornament */
#define NARROWER 0.35    /* the quantile of the pitch to suit: wide alleys forgive more */
#define FEW 0.05    /* of the maze is narrower than its narrowest pitch, or wider than its widest */
#define FAR_OFF 1.5 /* ratio to the usual pitch, at which the network reads less well */
#define MARGIN 2.5  /* pitches round the maze, for its arrows and words */
#define NEAR_ENOUGH 1.22    /* ratio to the usual pitch */
#define UNSURE 0.012        /* the share of unsure cells that earns a finer second look */
#define SECOND_OPINION 1.4  /* times as fine */
#define PITCH_TO_ALLEY 1.25 /* where the user gives the alley */

/* Logits that it is a maze. From afar a fine one is only a grey patch, of any pitch. */
#define GREY_PATCH 2.5
#define PLAIN_MAZE 6.0

enum { MOST_TRIES = 3 }; /* at the scale */

static bool find_inside(miz_job *job, const miz_evidence *evidence, miz_plane *outside,
                        miz_pieces *mazes)
{
    MIZ_SCOPED(miz_bits) inside = {0};
    const miz_plane *pitch = &evidence->hints[MIZ_HINT_PITCH];
    miz_window coarse = {miz_frame_within(evidence->window.frame, miz_hint_frame(evidence)),
                         pitch->width, pitch->height};
    return miz_plane_resample(job, &evidence->outside, coarse, outside) &&
           miz_plane_up_to(job, outside, MIZ_EVEN, &inside) &&
           miz_pieces_find(job, &inside, MIZ_BY_EDGES, mazes);
}

static double pitch_of(const miz_evidence *evidence, int byte)
{
    return MIZ_USUAL_PITCH * exp2((double)(byte - MIZ_EVEN) / MIZ_PITCH_UNIT) *
           evidence->window.frame.cell;
}

static void measure_maze(const miz_evidence *evidence, const miz_plane *outside,
                         const miz_pieces *mazes, const miz_piece *maze, miz_sighting *sighting)
{
    size_t pitches[256] = {0};
    size_t outsides[256] = {0};
    double ground = 0;
    for (int y = maze->box.top; y < maze->box.bottom; y++) {
        for (size_t i = mazes->row_start[y]; i < mazes->row_start[y + 1]; i++) {
            const miz_run *run = &mazes->runs[i];
            for (int x = run->left; &mazes->items[run->piece] == maze && x < run->right; x++) {
                pitches[miz_plane_at(&evidence->hints[MIZ_HINT_PITCH], x, y)]++;
                outsides[miz_plane_at(outside, x, y)]++;
                ground += miz_plane_at(&evidence->hints[MIZ_HINT_GROUND], x, y);
            }
        }
    }
    sighting->pitch = pitch_of(evidence, miz_quantile(pitches, NARROWER));
    sighting->narrowest = pitch_of(evidence, miz_quantile(pitches, FEW));
    sighting->widest = pitch_of(evidence, miz_quantile(pitches, 1 - FEW));
    sighting->ground = miz_logit_of(ground / (double)maze->area) * (evidence->negative ? -1 : 1);
    sighting->maze = -miz_logit_of(miz_quantile(outsides, 0.5));
}

bool miz_sight(miz_job *job, const miz_extract *extract, const miz_evidence *evidence,
               miz_sighting *sighting)
{
    MIZ_SCOPED(miz_plane) outside = {0};
    MIZ_SCOPED(miz_pieces) mazes = {0};
    *sighting = (miz_sighting){0};
    if (!find_inside(job, evidence, &outside, &mazes))
        return false;
    const miz_piece *largest = miz_pieces_largest(&mazes);
    if (!largest)
        return true;
    measure_maze(evidence, &outside, &mazes, largest, sighting);
    miz_frame frame = miz_hint_frame(evidence);
    sighting->found = (double)largest->area * pow(frame.cell / sighting->pitch, 2) >= FEWEST_CELLS;
    miz_box all = {0};
    for (size_t i = 0; i < mazes.count; i++)
        if ((double)mazes.items[i].area >= LESSER_MAZE * (double)largest->area)
            all = miz_box_gather(all, mazes.items[i].box);
    miz_cell low = miz_cell_of(miz_to_picture(frame, (miz_point){all.left - 0.5, all.top - 0.5}));
    miz_cell high =
        miz_cell_of(miz_to_picture(frame, (miz_point){all.right - 0.5, all.bottom - 0.5}));
    sighting->tight = (miz_box){low.x, low.y, high.x + 1, high.y + 1};
    sighting->box = miz_box_common(miz_box_grown(sighting->tight, (int)(MARGIN * sighting->pitch)),
                                   extract->box);
    return true;
}

static bool look(miz_job *job, miz_extract *extract, miz_box box, double cell, bool negative,
                 miz_evidence *evidence, miz_sighting *sighting)
{
    miz_evidence_free(evidence);
    return miz_evidence_take(job, extract, miz_window_on(box, cell), negative, false, evidence) &&
           miz_sight(job, extract, evidence, sighting);
}

static miz_box middle_of(miz_box box, double side)
{
    return miz_box_common(miz_box_round(miz_cell_of(miz_box_middle(box)), (int)(side / 2)), box);
}

bool miz_locate(miz_job *job, miz_extract *extract, const miz_settings *settings,
                miz_sighting *sighting)
{
    MIZ_SCOPED(miz_evidence) evidence = {0};
    bool negative = settings->path == MIZ_GROUND_DARK;
    miz_box box = extract->box;
    double cell = fmax(sqrt(miz_box_area(box)), miz_box_long_side(box) / 3.0) / FIRST_SIDE;
    *sighting = (miz_sighting){0};
    bool measured = false; /* then only a plain maze seen from closer has a say */
    /* The first two looks take in the whole picture. After that, a sample of its middle will do. */
    for (int i = 0; i == 0 || cell >= FINEST_CELL; i++) {
        miz_sighting seen;
        bool whole = i < 2 && !sighting->found;
        if (!look(job, extract, whole ? box : middle_of(box, FIRST_SIDE * cell),
                  fmax(cell, FINEST_CELL), negative, &evidence, &seen))
            return false;
        if (seen.found && (!measured || seen.maze >= PLAIN_MAZE)) {
            seen.box = box = whole ? seen.box : box;
            *sighting = seen;
            measured = seen.pitch >= FINEST_PITCH * cell;
            if (measured && seen.maze >= GREY_PATCH)
                break;
        }
        cell /= CLOSER;
    }
    return true;
}

/* The given ends are in the maze, whatever the first look made of them. */
static miz_box with_ends(const miz_extract *extract, const miz_settings *settings, miz_box box,
                         double pitch)
{
    const miz_place ends[] = {settings->from, settings->to};
    for (size_t i = 0; i < MIZ_COUNT(ends); i++) {
        miz_point at = miz_position_in(ends[i].at, extract->image->width, extract->image->height);
        if (ends[i].given && !miz_box_holds(box, miz_cell_of(at)))
            box = miz_box_union(box, miz_box_round(miz_cell_of(at), (int)(MARGIN * pitch)));
    }
    return miz_box_common(box, extract->box);
}

/* Grow `box` on each side where the maze that was seen through it may go on. */
static bool outgrows(const miz_extract *extract, const miz_sighting *seen, miz_box *box)
{
    miz_box old = *box;
    miz_box inner = miz_box_grown(old, -(int)(seen->pitch / 2));
    miz_box far = miz_box_common(miz_box_grown(old, miz_box_long_side(old) / 3), extract->box);
    *box = (miz_box){seen->tight.left < inner.left ? far.left : old.left,
                     seen->tight.top < inner.top ? far.top : old.top,
                     seen->tight.right > inner.right ? far.right : old.right,
                     seen->tight.bottom > inner.bottom ? far.bottom : old.bottom};
    return miz_box_area(*box) > miz_box_area(old);
}

static double cell_for(double pitch)
{
    return fmax(pitch / MIZ_USUAL_PITCH, FINEST_CELL);
}

/* A second look errs in other places, and the two together in few. Where the alleys vary, it suits
 * the wide ones or the narrow, and where the network is unsure it is finer. */
static bool add_second_look(miz_job *job, miz_extract *extract, const miz_sighting *sighting,
                            miz_evidence *evidence)
{
    double pitch = evidence->window.frame.cell * MIZ_USUAL_PITCH;
    double finer = pitch / sighting->narrowest;
    double coarser = sighting->widest / pitch;
    bool plain = fmax(finer, coarser) < FAR_OFF && miz_evidence_unsure(evidence) < UNSURE;
    bool wide = coarser >= FAR_OFF && coarser > finer * FAR_OFF;
    if (!plain)
        pitch = wide ? sighting->widest : pitch / fmin(fmax(finer, SECOND_OPINION), 2);
    MIZ_SCOPED(miz_evidence) other = {0};
    miz_window window = miz_window_on(sighting->box, cell_for(pitch));
    if (!miz_evidence_take(job, extract, window, evidence->negative, true, &other))
        return false;
    if (!wide && !plain) { /* the finer grid is kept */
        miz_evidence first = *evidence;
        *evidence = other;
        other = first;
    }
    return miz_evidence_blend(job, evidence, &other);
}

bool miz_examine(miz_job *job, miz_extract *extract, const miz_settings *settings, bool negative,
                 miz_sighting *sighting, miz_evidence *evidence)
{
    miz_box box = with_ends(extract, settings, sighting->box, sighting->pitch);
    double pitch = settings->alley.given ? PITCH_TO_ALLEY * settings->alley.value : sighting->pitch;
    for (int tries = 1;; tries++) {
        if (miz_box_area(box) > MIZ_LARGEST_MAZE * pitch * pitch) {
            *sighting = (miz_sighting){.too_fine = true};
            return true;
        }
        if (!look(job, extract, box, cell_for(pitch), negative, evidence, sighting))
            return false;
        if (!sighting->found)
            return true;
        double off = settings->alley.given ? 1 : sighting->pitch / pitch;
        if (tries == MOST_TRIES ||
            (!outgrows(extract, sighting, &box) && off < NEAR_ENOUGH && off > 1 / NEAR_ENOUGH))
            break;
        pitch *= off;
    }
    sighting->box = box;
    return add_second_look(job, extract, sighting, evidence);
}
