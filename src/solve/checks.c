#include "solve/checks.h"

#include "image/morphology.h"
#include "maze/route/wave.h"
#include "maze/snap.h"

/* In alleys. */
#define DOORSTEP 1.0      /* round a doorway, in which the outline is still that doorway's */
#define FAR_NARROWER 0.36 /* a gap that wide is a pinch... */
#define ROUND_IT 0.45     /* ...if it is also this share of the alleys on both sides of it */

#define TIE 0.015 /* of the length: of two routes so close, either is the shortest */
enum { MOST_PARDONS = 32 };

static miz_check failure(const miz_reading *reading, miz_cell at, const char *reason)
{
    return (miz_check){MIZ_FAILED, miz_point_of(miz_cell_of(miz_cell_pixel(reading, at))), reason};
}

/* A new grid of the path that touches open ground outside, but for the true doorways. */
static bool find_cracks(miz_job *job, const miz_reading *reading, const miz_bits *hedge,
                        const miz_bits *path, miz_bits *cracks)
{
    MIZ_SCOPED(miz_bits) open_air = {0};
    if (!miz_bits_copy(job, &reading->grids.outside, &open_air))
        return false;
    miz_bits_subtract(&open_air, hedge);
    if (!miz_dilate(job, &open_air, 1, cracks))
        return false;
    miz_bits_and(cracks, path);
    return miz_subtract_near(job, cracks, &reading->doorsteps, DOORSTEP * reading->grids.alley);
}

bool miz_check_sealed(miz_job *job, const miz_reading *reading, const miz_trial *trial,
                      miz_check *check)
{
    MIZ_SCOPED(miz_bits) path = {0};
    MIZ_SCOPED(miz_bits) cracks = {0};
    MIZ_SCOPED(miz_cells) places = {0};
    MIZ_SCOPED(miz_wave) wave = {0};
    *check =
        (miz_check){reading->unfenced ? MIZ_NO_MEANING : MIZ_PASSED, .reason = reading->unfenced};
    /* In a bitmap every gap is as wide as an alley, and so is a doorway. */
    if (reading->unfenced || reading->grids.one_pixel)
        return true;
    /* A crack must fail even if the walker is too broad for it. */
    if (!miz_find_path(job, reading, &trial->hedge, 0, &path) ||
        !find_cracks(job, reading, &trial->hedge, &path, &cracks) ||
        !miz_bits_list(job, &cracks, &places))
        return false;
    const miz_cells *chain = &trial->route.chain;
    if (places.count &&
        !miz_wave_spread(job, &path, MIZ_MOVES_4, chain->items, chain->count, &wave))
        return false;
    uint32_t nearest = MIZ_UNREACHED;
    for (size_t i = 0; i < places.count; i++) {
        if (miz_wave_at(&wave, places.items[i]) < nearest) {
            nearest = miz_wave_at(&wave, places.items[i]);
            *check =
                failure(reading, places.items[i], "a crack in the outer hedge lets the outside in");
        }
    }
    return true;
}

/* The cell of the chain where the strict hedges are likeliest to be a true one. The count of the
 * cells that they cover is 0 if the chain is clear of them. */
static size_t find_worst_crossing(const miz_reading *reading, const miz_bits *strict,
                                  const miz_cells *chain, miz_cell *worst)
{
    size_t count = 0;
    int most = -1;
    for (size_t i = 0; i < chain->count; i++) {
        miz_cell at = chain->items[i];
        if (!miz_bit(strict, at.x, at.y))
            continue;
        miz_cell middle = miz_mid_alley(reading, at);
        int score = miz_plane_at(&reading->grids.odds, middle.x, middle.y) +
                    256 * miz_bit(strict, middle.x, middle.y) +
                    256 * miz_bit(&reading->seams, at.x, at.y);
        count++;
        if (score > most) {
            most = score;
            *worst = at;
        }
    }
    return count;
}

bool miz_check_strict(miz_job *job, const miz_reading *reading, const miz_ends *ends,
                      const miz_trial *trial, bool wanted, miz_trial *strict, miz_check *check)
{
    const miz_route *route = &trial->route;
    miz_cell at = route->chain.items[0];
    *check = (miz_check){.outcome = MIZ_PASSED};
    /* The strict reading only adds hedge, so a route that is still open is still the shortest. */
    if (find_worst_crossing(reading, &strict->hedge, &route->chain, &at) == 0 && !wanted)
        return true;
    if (!miz_run_trial(job, reading, ends, 0, strict))
        return false;
    if (strict->route.chain.count == 0) {
        *check = failure(reading, at, "with every faint grey as hedge there is no route");
        return true;
    }
    miz_parting parting;
    if (!miz_compare_routes(job, reading, &route->chain, &strict->route.chain, &parting))
        return false;
    if (parting.parted && fabs(strict->route.length - route->length) > TIE * route->length)
        *check = failure(reading, at, "with every faint grey as hedge the route is another");
    return true;
}

/* The open cells beyond `from` in steps of `step`, up to `most`. */
static int run_from(const miz_bits *hedge, miz_cell from, miz_cell step, int most)
{
    int count = 0;
    while (count < most &&
           !miz_bit(hedge, from.x + (count + 1) * step.x, from.y + (count + 1) * step.y))
        count++;
    return count;
}

/* The narrowest line from hedge to hedge that the chain crosses at one of its cells. */
static float gap_at(const miz_bits *hedge, const miz_cells *chain, size_t i, int most)
{
    static const miz_cell steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    miz_cell at = chain->items[i];
    miz_cell before = chain->items[i - (i < 2 ? i : 2)];
    miz_cell after = chain->items[i + 2 < chain->count ? i + 2 : chain->count - 1];
    float gap = (float)most;
    for (size_t j = 0; j < MIZ_COUNT(steps); j++) {
        miz_cell step = steps[j];
        int behind = step.x * (before.y - at.y) - step.y * (before.x - at.x);
        int ahead = step.x * (after.y - at.y) - step.y * (after.x - at.x);
        if (behind * ahead >= 0)
            continue;
        int cells = 1 + run_from(hedge, at, step, most) +
                    run_from(hedge, at, (miz_cell){-step.x, -step.y}, most);
        gap = fminf(gap, (float)cells * hypotf((float)step.x, (float)step.y));
    }
    return gap;
}

static float widest_of(const float *gaps, size_t count)
{
    float widest = 0;
    for (size_t i = 0; i < count; i++)
        widest = fmaxf(widest, gaps[i]);
    return widest;
}

static bool is_only_way(miz_job *job, const miz_trial *trial, miz_cell pinch, double gap,
                        bool *only)
{
    MIZ_SCOPED(miz_bits) path = {0};
    MIZ_SCOPED(miz_pieces) parts = {0};
    if (!miz_bits_copy(job, &trial->path, &path))
        return false;
    miz_bits_disc(&path, miz_point_of(pinch), gap + 0.5, false);
    if (!miz_pieces_find(job, &path, MIZ_BY_EDGES, &parts))
        return false;
    miz_cell first = trial->route.chain.items[0];
    miz_cell last = trial->route.chain.items[trial->route.chain.count - 1];
    *only = miz_piece_at(&parts, first.x, first.y) != miz_piece_at(&parts, last.x, last.y);
    return true;
}

bool miz_check_width(miz_job *job, const miz_reading *reading, const miz_trial *trial,
                     miz_check *check)
{
    const miz_cells *chain = &trial->route.chain;
    double alley = reading->grids.alley;
    *check = (miz_check){.outcome = MIZ_PASSED};
    if (FAR_NARROWER * alley <= 1) /* no gap is narrower than one cell */
        return true;
    MIZ_SCOPED_MEMORY float *gaps = miz_alloc(job, chain->count, sizeof *gaps);
    if (!gaps)
        return false;
    for (size_t i = 0; i < chain->count; i++)
        gaps[i] = gap_at(&trial->hedge, chain, i, (int)alley + 1);
    size_t span = (size_t)(reading->pitch / 2) + 1;
    size_t by_an_end = trial->borrowed ? 3 * span : span; /* marks and furniture stand there */
    for (size_t i = by_an_end, pardoned = 0; i + by_an_end < chain->count; i++) {
        miz_cell at = chain->items[i];
        if (gaps[i] >= FAR_NARROWER * alley || miz_bit(&reading->painted, at.x, at.y) ||
            gaps[i] >=
                ROUND_IT * fminf(widest_of(gaps + i - span, span), widest_of(gaps + i + 1, span)))
            continue;
        bool only = false;
        if (pardoned++ < MOST_PARDONS && trial->borrowed &&
            !is_only_way(job, trial, at, gaps[i], &only))
            return false;
        if (!only) {
            *check = failure(reading, at, "the route passes a gap far narrower than the alleys");
            break;
        }
        i += span / 2;
    }
    return true;
}
