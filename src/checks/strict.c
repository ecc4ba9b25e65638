#include "checks/checks.h"

#include "image/morphology.h"

#define TIE 0.015 /* of the length: of two routes so close, either is the shortest */

/* The cell of the chain, or of the stretch that it strays on, with most new hedge round it. */
static miz_cell worst_crossing(const miz_site *site, const miz_bits *hedge, const miz_bits *strict,
                               const miz_cells *chain)
{
    miz_cell worst = chain->items[0];
    int most = 0;
    for (size_t i = 0; i < chain->count; i++) {
        miz_cell at = chain->items[i];
        if (!miz_bit(strict, at.x, at.y))
            continue;
        miz_cell middle = miz_site_mid_alley(site, at);
        int score =
            1 + 4 * !miz_bit(&site->path, at.x, at.y) + 16 * miz_bit(strict, middle.x, middle.y);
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

bool miz_check_strict(miz_job *job, const miz_site *site, const miz_ends *ends,
                      const miz_bits *hedge, const miz_route *route, bool wanted, miz_trial *strict,
                      miz_check *check)
{
    *check = (miz_check){.outcome = MIZ_PASSED};
    /* The strict reading only adds hedge, so a route that is still open is still the shortest. */
    if (!wanted && is_clear(&strict->hedge, &route->chain))
        return true;
    if (!miz_run_trial(job, site, ends, 0, strict))
        return false;
    const char *reason = "with every faint grey as hedge there is no route";
    if (strict->route.chain.count > 0) {
        miz_parting parting;
        if (!miz_compare_routes(job, site, hedge, &route->chain, &strict->route.chain, &parting))
            return false;
        if (!parting.parted || fabs(strict->route.length - route->length) <= TIE * route->length)
            return true;
        reason = "with every faint grey as hedge the route is another";
    }
    miz_cell at = worst_crossing(site, hedge, &strict->hedge, &route->chain);
    *check = (miz_check){MIZ_FAILED, miz_cell_pixel(site, at), reason};
    return true;
}
