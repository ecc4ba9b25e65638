#include "maze/faint.h"

#include "evidence/odds.h"
#include "image/morphology.h"
#include "image/pieces.h"

enum {
    PARTS = 3,   /* of a line, each of which must be dark, as a speck or a letter is not */
    SAMPLES = 6, /* in each part */
    DARKER = 12  /* grey levels */
};

#define REACH 0.9      /* alleys from a place to the hedge on either side */
#define MIDDLE 0.7     /* of the gap: nearer to a hedge, its blur darkens the ground */
#define STANDS_OUT 2.0 /* times the depth of the ruling or the grain */
#define LIKELY 3       /* the logit that such a line is a hedge, beside one of a few islands */

static bool meets_hedge(const miz_grids *maze, miz_point from, miz_point way, miz_point *end)
{
    for (int step = 1; step <= REACH * maze->alley; step++) {
        *end = (miz_point){from.x + step * way.x, from.y + step * way.y};
        miz_cell cell = miz_cell_of(*end);
        if (miz_bit(&maze->hedge, cell.x, cell.y))
            return true;
    }
    return false;
}

static bool spans(const miz_grids *maze, miz_point at, miz_point way, miz_bar *line)
{
    return meets_hedge(maze, at, way, &line->ends[0]) &&
           meets_hedge(maze, at, (miz_point){-way.x, -way.y}, &line->ends[1]);
}

static int tone_at(const miz_grids *maze, double x, double y)
{
    miz_cell cell = miz_cell_of((miz_point){x, y});
    return miz_plane_at(&maze->tone, cell.x, cell.y);
}

/* How much darker than the ground on both sides the palest part of the line is. */
static double depth_of(const miz_grids *maze, const miz_bar *line, miz_point aside)
{
    double depth = INFINITY;
    for (int part = 0; part < PARTS && depth > 0; part++) {
        int before = 0;
        int after = 0;
        for (int i = 0; i < SAMPLES; i++) {
            double along = (part * SAMPLES + i + 0.5) / (PARTS * SAMPLES) - 0.5;
            miz_point at = miz_between(line->ends[0], line->ends[1], 0.5 + MIDDLE * along);
            miz_cell cell = miz_cell_of(at);
            if (miz_bit(&maze->ink, cell.x, cell.y))
                return 0; /* the readers have seen it, and judged it */
            int here = tone_at(maze, at.x, at.y);
            before += tone_at(maze, at.x - aside.x, at.y - aside.y) - here;
            after += tone_at(maze, at.x + aside.x, at.y + aside.y) - here;
        }
        depth = fmin(depth, (double)miz_min(before, after) / SAMPLES);
    }
    return depth;
}

static miz_point middle_of(const miz_bar *line)
{
    return miz_between(line->ends[0], line->ends[1], 0.5);
}

/* Keep the deepest lines, deepest first, and only one in each place. */
static void rank_bar(miz_bar deepest[MIZ_MOST_BARS + 1], miz_bar line, double alley)
{
    int place = 0;
    while (place < MIZ_MOST_BARS &&
           miz_distance(middle_of(&deepest[place]), middle_of(&line)) > alley / 2)
        place++;
    if (line.depth <= deepest[place].depth)
        return;
    for (; place > 0 && deepest[place - 1].depth < line.depth; place--)
        deepest[place] = deepest[place - 1];
    deepest[place] = line;
}

miz_bars miz_bars_on(const miz_grids *maze)
{
    miz_bars bars = {.maze = maze};
    for (int i = 0; i < MIZ_BAR_ANGLES; i++)
        bars.ways[i] =
            (miz_point){cos(MIZ_PI * i / MIZ_BAR_ANGLES), sin(MIZ_PI * i / MIZ_BAR_ANGLES)};
    return bars;
}

void miz_try_bars(miz_bars *bars, miz_point at)
{
    double clear = bars->maze->line + 1;
    for (int i = 0; i < MIZ_BAR_ANGLES; i++) {
        miz_point way = bars->ways[i];
        miz_bar line;
        if (!spans(bars->maze, at, way, &line))
            continue;
        line.depth = depth_of(bars->maze, &line, (miz_point){-way.y * clear, way.x * clear});
        rank_bar(bars->deepest, line, bars->maze->alley);
    }
}

int miz_count_faint_bars(const miz_bars *bars)
{
    double least = fmax(DARKER, STANDS_OUT * bars->deepest[MIZ_MOST_BARS].depth);
    int count = 0;
    while (count < MIZ_MOST_BARS && bars->deepest[count].depth >= least)
        count++;
    return count;
}

bool miz_narrowest_bar(const miz_grids *maze, miz_point at, miz_bar *narrowest)
{
    miz_bars bars = miz_bars_on(maze);
    double least = INFINITY;
    for (int i = 0; i < MIZ_BAR_ANGLES; i++) {
        miz_bar line = {0};
        if (spans(maze, at, bars.ways[i], &line) &&
            miz_distance(line.ends[0], line.ends[1]) < least) {
            least = miz_distance(line.ends[0], line.ends[1]);
            *narrowest = line;
        }
    }
    return isfinite(least);
}

/* A new grid of the hedges that the alleys go right round; with no words if there are many. */
static bool find_islands(miz_job *job, const miz_grids *maze, miz_bits *islands)
{
    MIZ_SCOPED(miz_bits) land = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_bits_copy(job, &maze->hedge, &land))
        return false;
    miz_bits_or(&land, &maze->outside);
    if (!miz_pieces_find(job, &land, MIZ_BY_CORNERS, &pieces))
        return false;
    size_t count = 0;
    for (size_t i = 0; i < pieces.count; i++) {
        miz_box box = pieces.items[i].box;
        count += pieces.items[i].chosen = box.left > 0 && miz_box_long_side(box) > maze->alley;
    }
    return count == 0 || count > MIZ_MOST_BARS || miz_pieces_chosen(job, &pieces, islands);
}

static void raise_odds(miz_grids *maze, const miz_bar *line)
{
    int steps = 2 * (int)miz_distance(line->ends[0], line->ends[1]) + 1;
    for (int i = 0; i <= steps; i++) {
        miz_point at = miz_between(line->ends[0], line->ends[1], (double)i / steps);
        miz_box box = miz_box_round(miz_cell_of(at), 1);
        box = miz_box_common(box, (miz_box){0, 0, maze->odds.width, maze->odds.height});
        for (int y = box.top; y < box.bottom; y++) {
            uint8_t *odds = miz_plane_row(&maze->odds, y);
            for (int x = box.left; x < box.right; x++)
                odds[x] = (uint8_t)miz_max(odds[x], MIZ_ODDS_BYTE(LIKELY));
        }
    }
}

bool miz_heed_faint_hedges(miz_job *job, miz_grids *maze)
{
    MIZ_SCOPED(miz_bits) islands = {0};
    MIZ_SCOPED(miz_bits) shore = {0};
    MIZ_SCOPED(miz_cells) places = {0};
    if (maze->on_line || !find_islands(job, maze, &islands) || !islands.words)
        return job->error.status == MIZ_OK;
    if (!miz_dilate(job, &islands, maze->alley / 2, &shore) ||
        !miz_subtract_near(job, &shore, &maze->hedge, maze->alley / 2 - 2) ||
        !miz_bits_list(job, &shore, &places))
        return false;
    miz_bars bars = miz_bars_on(maze);
    for (size_t i = 0; i < places.count; i++)
        miz_try_bars(&bars, miz_point_of(places.items[i]));
    for (int i = 0; i < miz_count_faint_bars(&bars); i++)
        raise_odds(maze, &bars.deepest[i]);
    return true;
}
