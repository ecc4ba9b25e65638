#include "solve/plain/checks/checks.h"

#include "image/morphology.h"

#define TIE 0.015 /* of the length: of two routes so close, either is the shortest */

/* The cell of the chain, or of the stretch that it strays on, with most new hedge round it. */
static miz_cell worst_crossing(const miz_enclosure *enclosure, const miz_bits *hedge,
                               const miz_bits *strict, const miz_cells *chain)
{
    miz_cell worst = chain->items[0];
    int most = 0;
    for (size_t i = 0; i < chain->count; i++) {
        miz_cell at = chain->items[i];
        if (!miz_bit(strict, at.x, at.y))
            continue;
        miz_cell middle = miz_enclosure_mid_alley(enclosure, at);
        int score = 1 + 4 * !miz_bit(&enclosure->path, at.x, at.y) +
                    16 * miz_bit(strict, middle.x, middle.y);
        for (int j = 0; j < 9; j++)
            score += miz_bit(strict, at.x + j % 3 - 1, at.y + j / 3 - 1) &&
                     !miz_bit(hedge, at.x + j % 3 - 1, at.y + j / 3 - 1);
        if (score > most) {
            most = score;
            worst = at;
        }
    }
    return worst;
}

static bool is_clear(const miz_bits *hedge, const miz_cells *chain)
{
    for (size_t i = 0; i < chain->count; i++)
        if (miz_bit(hedge, chain->items[i].x, chain->items[i].y))
            return false;
    return true;
}

static void open_stretch(const miz_cells *chain, size_t first, size_t last, miz_bits *strict)
{
    for (size_t i = first; i < last; i++)
        miz_bits_stroke(strict, miz_point_of(chain->items[i]), miz_point_of(chain->items[i + 1]), 1,
                        false);
}

bool miz_rejoin_thin_path(miz_job *job, const miz_enclosure *enclosure, const miz_cells *chain,
                          miz_bits *strict)
{
    MIZ_SCOPED(miz_bits) firm = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!enclosure->reading->recipe.thin_path || chain->count == 0)
        return true;
    if (!miz_enclosure_path(job, enclosure, strict, 0, &firm) ||
        !miz_pieces_find(job, &firm, MIZ_BY_EDGES, &pieces))
        return false;
    size_t left_off = 0;
    for (size_t i = 0; i < chain->count; i++) {
        miz_piece *piece = miz_piece_at(&pieces, chain->items[i].x, chain->items[i].y);
        if (!piece)
            continue;
        if (!piece->chosen)
            open_stretch(chain, left_off, i, strict);
        piece->chosen = true;
        left_off = i;
    }
    open_stretch(chain, left_off, chain->count - 1, strict);
    return true;
}

bool miz_plain_check_strict(miz_job *job, const miz_enclosure *enclosure,
                            const miz_plain_ends *ends, const miz_bits *hedge,
                            const miz_route *route, bool wanted, miz_plain_trial *strict,
                            miz_check *check)
{
    *check = (miz_check){.outcome = MIZ_PASSED};
    /* The strict reading only adds hedge, so a route that is still open is still the shortest. */
    if (!wanted && is_clear(&strict->hedge, &route->chain))
        return true;
    if (!miz_rejoin_thin_path(job, enclosure, &route->chain, &strict->hedge) ||
        !miz_plain_run_trial(job, enclosure, ends, 0, strict))
        return false;
    const char *reason = "with every faint grey as hedge there is no route";
    if (strict->route.chain.count > 0) {
        miz_plain_parting parting;
        if (!miz_plain_compare_routes(job, enclosure, hedge, &route->chain, &strict->route.chain,
                                      &parting))
            return false;
        double tie = enclosure->reading->recipe.thin_path ? 0 : TIE * route->length;
        if (!parting.parted || fabs(strict->route.length - route->length) <= tie)
            return true;
        reason = "with every faint grey as hedge the route is another";
    }
    miz_cell at = worst_crossing(enclosure, hedge, &strict->hedge, &route->chain);
    *check = (miz_check){MIZ_FAILED, miz_plain_cell_pixel(enclosure, at), reason};
    return true;
}
