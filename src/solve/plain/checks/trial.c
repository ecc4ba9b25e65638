/* Routes through other readings of the same enclosure, and whether they are the same route. */
#include "solve/plain/checks/checks.h"

#include "image/morphology.h"

#define END_SHIFT 0.75 /* alleys that an end may move to find the path of another reading */

/* The roomiest cell near `cell` that is on `path` and in its sight on the enclosure's own. */
static miz_cell shifted(const miz_enclosure *enclosure, const miz_bits *path, miz_cell cell)
{
    if (miz_enclosure_one_pixel(enclosure))
        return cell;
    int reach = (int)(END_SHIFT * enclosure->alley) + 1;
    miz_cell best = cell;
    int best_worth = INT32_MIN;
    for (int y = cell.y - reach; y <= cell.y + reach; y++) {
        for (int x = cell.x - reach; x <= cell.x + reach; x++) {
            if (!miz_bit(path, x, y))
                continue;
            bool clear = miz_bit(path, x - 1, y) + miz_bit(path, x + 1, y) +
                             miz_bit(path, x, y - 1) + miz_bit(path, x, y + 1) >=
                         3;
            int worth =
                clear * reach * reach - (x - cell.x) * (x - cell.x) - (y - cell.y) * (y - cell.y);
            if (worth > best_worth &&
                miz_bits_sees(&enclosure->path, miz_point_of(cell), (miz_point){x, y})) {
                best_worth = worth;
                best = (miz_cell){x, y};
            }
        }
    }
    return best;
}

bool miz_plain_run_trial(miz_job *job, const miz_enclosure *enclosure, const miz_plain_ends *ends,
                         double clearance, miz_plain_trial *trial)
{
    MIZ_SCOPED(miz_cells) starts = {0};
    if (!miz_enclosure_path(job, enclosure, &trial->hedge, clearance, &trial->path))
        return false;
    for (size_t i = 0; i < ends->starts.count; i++)
        if (!MIZ_PUSH(job, &starts, shifted(enclosure, &trial->path, ends->starts.items[i])))
            return false;
    return miz_find_route(job, &trial->path, miz_enclosure_one_pixel(enclosure), &starts,
                          shifted(enclosure, &trial->path, ends->goal), &trial->route);
}

void miz_plain_trial_free(miz_plain_trial *trial)
{
    miz_bits_free(&trial->hedge);
    miz_bits_free(&trial->path);
    miz_route_free(&trial->route);
}

/* Mark where a line crosses from row to row, for an even-odd fill. */
static void cross_rows(miz_bits *crossings, miz_cell from, miz_cell to)
{
    for (int y = miz_min(from.y, to.y); y < miz_max(from.y, to.y); y++) {
        int x = from.x + (int)((int64_t)(to.x - from.x) * (y - from.y) / (to.y - from.y));
        miz_bit_put(crossings, x, y, !miz_bit(crossings, x, y));
    }
}

static void fill_between_crossings(miz_bits *bits)
{
    for (int y = 0; y < bits->height; y++) {
        for (int x = miz_bits_seek(bits, 0, y, true); x < bits->width;) {
            int end = miz_bits_seek(bits, x + 1, y, true);
            miz_bits_span(bits, x, end, y, true);
            miz_bit_put(bits, end, y, false);
            x = miz_bits_seek(bits, end, y, true);
        }
    }
}

bool miz_trace_chain(miz_job *job, const miz_bits *model, const miz_cells *chain, miz_bits *traced)
{
    if (!miz_bits_like(job, model, traced))
        return false;
    for (size_t i = 0; i < chain->count; i++)
        miz_bit_put(traced, chain->items[i].x, chain->items[i].y, true);
    return true;
}

/* The last cell of `chain` before it first strays from `other`. */
static bool find_fork(miz_job *job, const miz_enclosure *enclosure, const miz_cells *chain,
                      const miz_cells *other, miz_cell *fork)
{
    MIZ_SCOPED(miz_bits) traced = {0};
    MIZ_SCOPED(miz_bits) near = {0};
    if (!miz_trace_chain(job, &enclosure->path, other, &traced) ||
        !miz_dilate(job, &traced, enclosure->alley / 2, &near))
        return false;
    size_t i = 0;
    while (i + 1 < chain->count && miz_bit(&near, chain->items[i].x, chain->items[i].y))
        i++;
    *fork = chain->items[i];
    return true;
}

#define LEAST_HEDGE 0.6 /* alleys of line: passing either side of a speck is no other route */

#define LEAST_TURN 1.5 /* square spaces: the slits in a hatched path are smaller */

static bool holds_a_turn(miz_job *job, const miz_enclosure *enclosure, const miz_bits *between,
                         bool *holds)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_pieces_find(job, between, MIZ_BY_EDGES, &pieces))
        return false;
    *holds = (double)miz_pieces_largest(&pieces)->area >=
             LEAST_TURN * enclosure->reading->line * enclosure->reading->line;
    return true;
}

bool miz_plain_compare_routes(miz_job *job, const miz_enclosure *enclosure, const miz_bits *hedge,
                              const miz_cells *chain, const miz_cells *other,
                              miz_plain_parting *parting)
{
    MIZ_SCOPED(miz_bits) between = {0};
    if (!miz_bits_like(job, hedge, &between))
        return false;
    for (size_t i = 1; i < chain->count; i++)
        cross_rows(&between, chain->items[i - 1], chain->items[i]);
    for (size_t i = 1; i < other->count; i++)
        cross_rows(&between, other->items[i - 1], other->items[i]);
    cross_rows(&between, chain->items[0], other->items[0]);
    cross_rows(&between, chain->items[chain->count - 1], other->items[other->count - 1]);
    fill_between_crossings(&between);
    double least = miz_enclosure_one_pixel(enclosure)
                       ? 1
                       : LEAST_HEDGE * enclosure->alley * enclosure->reading->line;
    miz_bits_and(&between, hedge);
    parting->parted = (double)miz_bits_count(&between) >= least;
    if (parting->parted && enclosure->reading->recipe.thin_path &&
        !holds_a_turn(job, enclosure, &between, &parting->parted))
        return false;
    return !parting->parted || find_fork(job, enclosure, chain, other, &parting->at);
}
