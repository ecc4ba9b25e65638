#include "solve/plain/reading/necks.h"

#include "base/vector.h"
#include "image/morphology.h"
#include "image/source.h"

#define PINHOLE 1.5      /* cells: too small for its shape to say anything */
#define NECK_RATIO 0.62  /* of the ground on either side, at most */
#define SIDE_REACH 0.7   /* alleys beyond the hedge's thickness, in which that ground must open */
#define OPEN_GROUND 0.45 /* alleys: one side at least is so wide, or the gap is within hatching */
#define FACING (-0.45)   /* cosine: from within the gap its ends are 117 degrees apart or more */

static const miz_cell around[8] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                   {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

void miz_necks_free(miz_necks *necks)
{
    free(necks->items);
    *necks = (miz_necks){0};
}

static miz_cell nearest_hedge(const miz_plane *room, miz_cell at)
{
    for (int here; (here = miz_plane_at(room, at.x, at.y)) > 0;) {
        miz_cell from = at;
        int best = INT32_MAX;
        for (int i = 0; i < 8; i++) {
            miz_cell next = {from.x + around[i].x, from.y + around[i].y};
            int there = miz_plane_at(room, next.x, next.y);
            if (there < here && there + (i >= 4) < best) {
                best = there + (i >= 4);
                at = next;
            }
        }
        if (best == INT32_MAX)
            break;
    }
    return at;
}

static bool faces(miz_cell at, miz_cell back, int x, int y)
{
    int along = (x - at.x) * back.x + (y - at.y) * back.y;
    int size = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y);
    return along < 0 &&
           (double)along * along >= FACING * FACING * size * (back.x * back.x + back.y * back.y);
}

static int square_apart(miz_cell a, int x, int y)
{
    return (x - a.x) * (x - a.x) + (y - a.y) * (y - a.y);
}

/* A bound on the search below: just beyond the first hedge straight across, if there is one. */
static int bound_across(const miz_plane *room, miz_box within, miz_cell at, miz_cell a, int bound)
{
    miz_cell back = {a.x - at.x, a.y - at.y};
    double length = sqrt(square_apart(a, at.x, at.y));
    for (int step = 1; length > 0;) {
        miz_cell on =
            miz_cell_of((miz_point){at.x - step * back.x / length, at.y - step * back.y / length});
        if (on.x < within.left || on.x >= within.right || on.y < within.top ||
            on.y >= within.bottom)
            break;
        int there = miz_plane_at(room, on.x, on.y);
        if (there == 0 && faces(at, back, on.x, on.y))
            return miz_min(bound, square_apart(a, on.x, on.y) + 1);
        step += miz_max(there / MIZ_ROOM_UNIT - 1, 1);
    }
    return bound;
}

/* The hedge cell nearest to `a` that lies on the far side of `at` from it. */
static bool facing_hedge(const miz_neck_search *search, miz_cell at, miz_cell a, miz_cell *b)
{
    const miz_plane *room = search->room;
    miz_cell back = {a.x - at.x, a.y - at.y};
    int reach = (int)(search->widest + 1 - sqrt(square_apart(a, at.x, at.y)) / 2 + 0.5);
    miz_box within = {miz_max(at.x - reach, 0), miz_max(at.y - reach, 0),
                      miz_min(at.x + reach + 1, room->width),
                      miz_min(at.y + reach + 1, room->height)};
    int best =
        bound_across(room, within, at, a, (int)((search->widest + 1) * (search->widest + 1)) + 1);
    int radius = (int)sqrt(best);
    bool found = false;
    for (int y = miz_max(within.top, a.y - radius); y < miz_min(within.bottom, a.y + radius + 1);
         y++) {
        int left_over = best - (y - a.y) * (y - a.y);
        int rise = (y - at.y) * back.y;
        if (left_over <= 0 || (back.x == 0 && rise >= 0))
            continue;
        int chord = (int)sqrt(left_over);
        int first = miz_max(within.left, a.x - chord);
        int last = miz_min(within.right - 1, a.x + chord);
        if (back.x > 0)
            last = miz_min(last, at.x - rise / back.x + 1);
        else if (back.x < 0)
            first = miz_max(first, at.x - rise / back.x - 1);
        for (int x = first; x <= last; x++) {
            int there = miz_plane_at(room, x, y);
            if (there) {
                x += miz_max(there / MIZ_ROOM_UNIT - 1, 0);
            } else if (square_apart(a, x, y) < best && faces(at, back, x, y)) {
                best = square_apart(a, x, y);
                *b = (miz_cell){x, y};
                found = true;
            }
        }
    }
    return found;
}

/* Walk out of the gap along the middle of the ground, and return the most width found. */
static double width_beyond(const miz_neck_search *search, miz_cell at, miz_point way)
{
    int most = 0;
    for (double walked = 0; walked < search->line / 2 + SIDE_REACH * search->alley;) {
        int best = 0;
        int step = 0;
        for (int i = 0; i < 8; i++) {
            int there = miz_plane_at(search->room, at.x + around[i].x, at.y + around[i].y);
            if (there > best && around[i].x * way.x + around[i].y * way.y > (i < 4 ? 0.35 : 0.5)) {
                best = there;
                step = i;
            }
        }
        if (best == 0 || best < most - MIZ_ROOM_UNIT)
            break;
        most = miz_max(most, best);
        at = (miz_cell){at.x + around[step].x, at.y + around[step].y};
        walked += step < 4 ? 1 : 1.2;
    }
    return miz_width_of_room(most);
}

/* A circle round a line's end cuts it once, behind; one round its side or a corner cuts it twice.
 */
bool miz_is_line_end(const miz_bits *hedge, double line, miz_cell end, miz_point across)
{
    enum {
        SAMPLES = 40,
        BEHIND = 5,   /* samples either side of straight back: 33 degrees */
        BROADEST = 12 /* samples: the corner of a solid patch covers more */
    };
    const double sweep = 1.45 * MIZ_PI; /* all round, but for the hedge across the gap */
    double radius = 1.3 * line + 2;
    double back = atan2(end.y - across.y, end.x - across.x);
    miz_point middle = {end.x + cos(back) * line / 2, end.y + sin(back) * line / 2};
    miz_point arm = {radius * cos(back - sweep / 2), radius * sin(back - sweep / 2)};
    const miz_point turn = {cos(sweep / SAMPLES), sin(sweep / SAMPLES)};
    int cuts = 0;
    int covered = 0;
    bool behind = false;
    bool before = false;
    for (int i = 0; i <= SAMPLES; i++) {
        miz_cell on = miz_cell_of((miz_point){middle.x + arm.x, middle.y + arm.y});
        bool inked = miz_bit(hedge, on.x, on.y);
        cuts += inked && !before;
        covered += inked;
        behind |= inked && abs(i - SAMPLES / 2) <= BEHIND;
        before = inked;
        arm = (miz_point){arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x};
    }
    return cuts == 0 || (cuts == 1 && behind && covered <= BROADEST);
}

static double weighed_gap(const miz_neck_search *search, const miz_neck *neck)
{
    static const double weights[3] = {2.5, 1.6, 1}; /* by the number of line ends */
    if (search->unweighed || neck->gap < PINHOLE)
        return neck->gap;
    return neck->gap *
           weights[miz_is_line_end(search->hedge, search->line, neck->a, miz_point_of(neck->b)) +
                   miz_is_line_end(search->hedge, search->line, neck->b, miz_point_of(neck->a))];
}

bool miz_neck_at(const miz_neck_search *search, miz_cell at, miz_neck *neck)
{
    int room = miz_plane_at(search->room, at.x, at.y);
    if (room == 0 || room > (search->widest / 2 + 1) * MIZ_ROOM_UNIT)
        return false;
    neck->a = nearest_hedge(search->room, at);
    if (!miz_bit(search->hedge, neck->a.x, neck->a.y) ||
        !facing_hedge(search, at, neck->a, &neck->b))
        return false;
    double apart = miz_distance(miz_point_of(neck->a), miz_point_of(neck->b));
    miz_point way = {(neck->a.y - neck->b.y) / apart, (neck->b.x - neck->a.x) / apart};
    neck->gap = apart - 1;
    double one = width_beyond(search, at, way);
    if (neck->gap > NECK_RATIO * one)
        return false;
    double other = width_beyond(search, at, (miz_point){-way.x, -way.y});
    if (neck->gap > NECK_RATIO * other || fmax(one, other) < OPEN_GROUND * search->alley)
        return false;
    neck->weighed = weighed_gap(search, neck);
    return neck->weighed <= search->widest;
}

/* These give 0 or 1, to be combined without a branch. */
static inline int is_crest(uint8_t here, uint8_t before, uint8_t after)
{
    return (here > before) & (here >= after);
}

static inline int holds_up(uint8_t here, uint8_t a, uint8_t b, uint8_t c)
{
    return (a >= here) | (b >= here) | (c >= here);
}

/* A neck is a saddle of the room: a crest across the gap, with a way on at either side that is no
 * narrower. */
MIZ_VECTOR static void flag_saddles(const uint8_t *restrict row, ptrdiff_t down, int width,
                                    uint8_t most, uint8_t *restrict flags)
{
    const uint8_t *up = row - down;
    const uint8_t *low = row + down;
    for (int x = 1; x < width - 1; x++) {
        uint8_t here = row[x];
        int flat = is_crest(here, row[x - 1], row[x + 1]) &
                   holds_up(here, up[x - 1], up[x], up[x + 1]) &
                   holds_up(here, low[x - 1], low[x], low[x + 1]);
        int upright = is_crest(here, up[x], low[x]) &
                      holds_up(here, up[x - 1], row[x - 1], low[x - 1]) &
                      holds_up(here, up[x + 1], row[x + 1], low[x + 1]);
        flags[x] = (uint8_t)((here <= most) & (flat | upright));
    }
}

static int by_gap(const void *first, const void *second)
{
    const miz_neck *a = first;
    const miz_neck *b = second;
    if (a->gap != b->gap)
        return a->gap < b->gap ? -1 : 1;
    const int order[4] = {a->a.y - b->a.y, a->a.x - b->a.x, a->b.y - b->b.y, a->b.x - b->b.x};
    int i = 0;
    while (i < 3 && order[i] == 0)
        i++;
    return order[i];
}

bool miz_find_necks(miz_job *job, const miz_neck_search *search, const miz_bits *within,
                    miz_necks *necks)
{
    const miz_plane *room = search->room;
    MIZ_SCOPED(miz_rows) rows = {.plane = room};
    MIZ_SCOPED_MEMORY uint8_t *flags = miz_alloc(job, (size_t)room->width, 1);
    if (!flags)
        return false;
    uint8_t most = (uint8_t)fmin((search->widest / 2 + 1) * MIZ_ROOM_UNIT, 254);
    for (int y = 1; y < room->height - 1; y++) {
        const uint8_t *row = miz_rows_at(job, &rows, y);
        if (!row)
            return false;
        flag_saddles(row, room->width, room->width, most, flags);
        const uint8_t *end = flags + room->width;
        for (const uint8_t *at = flags; (at = memchr(at, 1, (size_t)(end - at))); at++) {
            miz_neck neck;
            int x = (int)(at - flags);
            if ((!within || miz_bit(within, x, y)) &&
                miz_neck_at(search, (miz_cell){x, y}, &neck) && !MIZ_PUSH(job, necks, neck))
                return false;
        }
    }
    if (necks->count)
        qsort(necks->items, necks->count, sizeof *necks->items, by_gap);
    return true;
}
