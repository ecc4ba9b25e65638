#include "maze/weave/mouths.h"

#include "image/morphology.h"
#include "image/pieces.h"
#include "maze/graph/graph.h"

/* In alleys. */
#define SHORTEST_MOUTH 0.5
#define LONGEST_MOUTH 2.6 /* where a slanting alley forks as it comes out */
#define PROBE_DEPTH 0.1   /* the lower alley may show for little more before it joins another */
#define SHOULDERS 0.15    /* by which the upper alley runs on past a mouth, at least */
#define SHORTEST_TUNNEL 0.6
#define ONE_BRIDGE 1.9
#define LONGEST_TUNNEL 16.0
#define OUT_OF_LINE 0.35 /* that two mouths of a tunnel may be */
#define END_DEPTH 0.35
#define COLUMN (LONGEST_TUNNEL + 0.5) /* however a tunnel slants, it spans no more */

#define FACING (-0.8)       /* the cosine between the ways into two mouths of one tunnel */
#define STEEPEST_SLANT 0.75 /* the tangent, for one bridge: alleys of hexagons have 0.58 */
#define LEAST_COVER 0.3     /* of a tunnel lies under floor */

typedef struct {
    miz_point at;
    miz_point over; /* of length 1: square to it, towards the upper alley */
    miz_point axis; /* the same, along the lower alley where that shows */
    double area, thickness;
    bool vague; /* which side the upper alley is on */
    size_t partner;
    double cost;
    size_t below; /* the next in its column, or 0 */
} mouth;

typedef MIZ_LIST(mouth) mouth_list;

typedef struct {
    double xx, xy, yy;
} spread;

double miz_run_along(const miz_bits *bits, bool value, miz_point from, miz_point direction,
                     double most)
{
    int halves = 0;
    while (halves < 2 * most && miz_bit_at(bits, miz_along(from, direction, halves / 2.0)) == value)
        halves++;
    return halves / 2.0;
}

static miz_point reversed(miz_point direction)
{
    return (miz_point){-direction.x, -direction.y};
}

static miz_point direction_to(miz_point from, miz_point to)
{
    double distance = fmax(miz_distance(from, to), 1e-9);
    return (miz_point){(to.x - from.x) / distance, (to.y - from.y) / distance};
}

static spread *second_moments(miz_job *job, const miz_pieces *pieces)
{
    spread *moments = miz_alloc(job, pieces->count, sizeof *moments);
    for (int y = 0; moments && y < pieces->height; y++) {
        for (size_t i = pieces->row_start[y]; i < pieces->row_start[y + 1]; i++) {
            const miz_run *run = &pieces->runs[i];
            miz_point middle = pieces->items[run->piece].middle;
            double cells = run->right - run->left;
            double across = (run->left + run->right - 1) / 2.0 - middle.x;
            double down = y - middle.y;
            moments[run->piece].xx += cells * (across * across + cells * cells / 12);
            moments[run->piece].xy += cells * across * down;
            moments[run->piece].yy += cells * (down * down + 1.0 / 12);
        }
    }
    return moments;
}

/* The floor that runs beside a mouth, on one side of it. */
typedef struct {
    double length; /* 0 if there is none */
    miz_point middle;
} chord;

static chord chord_beside(const miz_bits *floor, const mouth *parting, miz_point side, double depth,
                          double most)
{
    double reach = parting->thickness / 2 + 3;
    double edge = miz_run_along(floor, false, parting->at, side, reach);
    if (edge >= reach)
        return (chord){0};
    miz_point from = miz_along(parting->at, side, edge + depth);
    miz_point tangent = {-side.y, side.x};
    double ahead = miz_run_along(floor, true, from, tangent, most);
    double behind = miz_run_along(floor, true, from, reversed(tangent), most);
    return (chord){ahead + behind, miz_along(from, tangent, (ahead - behind) / 2)};
}

/* The lower alley is as wide as the mouth, and the upper one runs on past both its ends. */
static bool orient(const miz_bits *floor, double alley, double length, mouth *parting)
{
    double depth = fmax(PROBE_DEPTH * alley, 1);
    double most = length + alley / 2;
    chord upper = chord_beside(floor, parting, parting->over, depth, most);
    chord lower = chord_beside(floor, parting, reversed(parting->over), depth, most);
    if (fmin(upper.length, lower.length) < SHORTEST_MOUTH * alley)
        return false;
    parting->vague = fabs(upper.length - lower.length) < fmax(SHOULDERS * alley, 1.5);
    if (upper.length < lower.length) {
        parting->over = reversed(parting->over);
        lower = upper;
    }
    chord deeper =
        chord_beside(floor, parting, reversed(parting->over), depth + fmax(alley / 3, 3), most);
    bool shows = fabs(deeper.length - lower.length) <= fmax(SHOULDERS * alley, 1);
    parting->axis =
        shows && !parting->vague ? direction_to(deeper.middle, lower.middle) : parting->over;
    return true;
}

/* `all` is the area of the partings that are not mere corners. */
static bool list_mouths(miz_job *job, const miz_bits *floor, double alley, double radius,
                        mouth_list *mouths, double *all)
{
    MIZ_SCOPED(miz_bits) thin = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_close(job, floor, radius, &thin))
        return false;
    miz_bits_subtract(&thin, floor);
    MIZ_SCOPED_MEMORY spread *moments =
        miz_pieces_find(job, &thin, MIZ_BY_CORNERS, &pieces) ? second_moments(job, &pieces) : NULL;
    for (size_t i = 0; moments && i < pieces.count; i++) {
        spread m = moments[i];
        double area = (double)pieces.items[i].area;
        double mean = (m.xx + m.yy) / 2;
        double apart = hypot((m.xx - m.yy) / 2, m.xy);
        double length = sqrt(12 * (mean + apart) / area);
        if (length < SHORTEST_MOUTH * alley)
            continue;
        double angle = atan2(2 * m.xy, m.xx - m.yy) / 2;
        mouth parting = {.at = pieces.items[i].middle,
                         .over = {-sin(angle), cos(angle)},
                         .area = area,
                         .thickness = area / length,
                         .partner = MIZ_NONE,
                         .cost = INFINITY};
        *all += area;
        if (length <= LONGEST_MOUTH * alley + radius && orient(floor, alley, length, &parting) &&
            !MIZ_PUSH(job, mouths, parting))
            return false;
    }
    return moments != NULL;
}

static double cover_between(const miz_bits *floor, miz_point a, miz_point b)
{
    int steps = (int)miz_distance(a, b) + 1;
    int covered = 0;
    for (int i = 0; i < steps; i++)
        covered += miz_bit_at(floor, miz_between(a, b, (i + 0.5) / steps));
    return (double)covered / steps;
}

static double cost_of_pair(const miz_bits *floor, double alley, const mouth *a, const mouth *b)
{
    double cosine = a->over.x * b->over.x + a->over.y * b->over.y;
    if ((a->vague && b->vague) || (a->vague || b->vague ? -fabs(cosine) : cosine) > FACING)
        return INFINITY;
    miz_point axis = a->vague   ? reversed(b->axis)
                     : b->vague ? a->axis
                                : direction_to(b->axis, a->axis);
    miz_point span = {b->at.x - a->at.x, b->at.y - a->at.y};
    double along = span.x * axis.x + span.y * axis.y;
    double aside = fabs(span.x * axis.y - span.y * axis.x);
    double slant = along < ONE_BRIDGE * alley + a->thickness ? STEEPEST_SLANT : 0.1;
    if (along < SHORTEST_TUNNEL * alley || along > LONGEST_TUNNEL * alley ||
        aside > OUT_OF_LINE * alley + slant * along || along + 2 * aside > fmax(a->cost, b->cost) ||
        cover_between(floor, a->at, b->at) < LEAST_COVER)
        return INFINITY;
    return along + 2 * aside;
}

static int top_first(const void *first, const void *second)
{
    const mouth *a = first;
    const mouth *b = second;
    double order = a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x;
    return (order > 0) - (order < 0);
}

static void offer(mouth *one, size_t partner, double cost)
{
    if (cost < one->cost || (cost == one->cost && partner < one->partner)) {
        one->partner = partner;
        one->cost = cost;
    }
}

/* From the bottom up, each is tried with those below it in its own column and the two beside. */
static bool choose_partners(miz_job *job, const miz_bits *floor, double alley, mouth_list *mouths)
{
    mouth *all = mouths->items;
    MIZ_SCOPED_MEMORY size_t *tops =
        miz_alloc(job, (size_t)(floor->width / (COLUMN * alley)) + 3, sizeof *tops);
    if (mouths->count > 0)
        qsort(all, mouths->count, sizeof *all, top_first);
    for (size_t i = mouths->count; tops && i-- > 0;) {
        size_t own = (size_t)(all[i].at.x / (COLUMN * alley)) + 1;
        for (size_t column = own - 1; column <= own + 1; column++) {
            for (size_t j = tops[column]; j && all[j].at.y - all[i].at.y < LONGEST_TUNNEL * alley;
                 j = all[j].below) {
                double cost = cost_of_pair(floor, alley, &all[i], &all[j]);
                if (isfinite(cost)) {
                    offer(&all[i], j, cost);
                    offer(&all[j], i, cost);
                }
            }
        }
        all[i].below = tops[own];
        tops[own] = i;
    }
    return tops != NULL;
}

bool miz_tunnel_of(const miz_bits *floor, double alley, miz_point a, miz_point b,
                   miz_tunnel *tunnel)
{
    *tunnel = (miz_tunnel){.mouths = {a, b}};
    for (size_t i = 0; i < 2; i++) {
        miz_point out = direction_to(tunnel->mouths[1 - i], tunnel->mouths[i]);
        double edge = miz_run_along(floor, false, tunnel->mouths[i], out, alley + 2);
        miz_point first = miz_along(tunnel->mouths[i], out, edge);
        double clear = miz_run_along(floor, true, first, out, 2 * END_DEPTH * alley);
        if (clear == 0)
            return false;
        tunnel->ends[i] = miz_cell_of(miz_along(first, out, trunc(clear) / 2));
    }
    return true;
}

bool miz_find_crossings(miz_job *job, const miz_bits *floor, double alley, double radius,
                        miz_crossings *crossings)
{
    mouth_list mouths = {0};
    double all = 0;
    double paired = 0;
    bool ok = list_mouths(job, floor, alley, radius, &mouths, &all) &&
              choose_partners(job, floor, alley, &mouths);
    for (size_t i = 0; ok && i < mouths.count; i++) {
        const mouth *one = &mouths.items[i];
        const mouth *other = one->partner == MIZ_NONE ? NULL : &mouths.items[one->partner];
        miz_tunnel tunnel;
        if (other && other->partner == i &&
            miz_tunnel_of(floor, alley, one->at, other->at, &tunnel)) {
            paired += one->area;
            ok = one->partner < i || MIZ_PUSH(job, &crossings->tunnels, tunnel);
        } else if (!one->vague) {
            double out = one->thickness / 2 + END_DEPTH * alley;
            ok = MIZ_PUSH(job, &crossings->orphans, miz_along(one->at, one->axis, -out));
        }
    }
    crossings->explained = paired / fmax(all, 1);
    free(mouths.items);
    return ok;
}

void miz_crossings_free(miz_crossings *crossings)
{
    free(crossings->tunnels.items);
    miz_points_free(&crossings->orphans);
    *crossings = (miz_crossings){0};
}
