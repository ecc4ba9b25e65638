#include "maze/contours.h"

#define NEAREST 0.15          /* cells from a cell's middle, so that no hedge or gap is pinched */
enum { LEAST_CONTRAST = 24 }; /* grey levels: an edge with less is not the tone's doing */

/* Clockwise from the east: a move from a corner, and the cell that lies to its right. */
static const miz_cell moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const miz_cell to_right[] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};

typedef struct {
    const miz_grids *grids;
    miz_bits traced; /* the cells whose top side has been */
    double level;    /* of the tone, at the edges */
} tracer;

static miz_cell beside(miz_cell corner, int heading)
{
    return (miz_cell){corner.x + to_right[heading % 4].x, corner.y + to_right[heading % 4].y};
}

static bool is_hedge(const miz_grids *grids, miz_cell cell)
{
    return miz_bit(&grids->hedge, cell.x, cell.y);
}

/* The first cell after x in row y that is hedge if x is not, or the reverse; else the width. */
static int next_edge(const miz_bits *hedge, int x, int y)
{
    return miz_bits_seek(hedge, x, y, !miz_bit(hedge, x, y));
}

static double edge_level(const miz_grids *grids)
{
    double sum = 0;
    double count = 0;
    for (int y = 0; y < grids->tone.height; y++) {
        for (int x = next_edge(&grids->hedge, 0, y); x < grids->tone.width;
             x = next_edge(&grids->hedge, x, y)) {
            int before = miz_plane_at(&grids->tone, x - 1, y);
            int after = miz_plane_at(&grids->tone, x, y);
            if (abs(after - before) >= LEAST_CONTRAST) {
                sum += (before + after) / 2.0;
                count++;
            }
        }
    }
    return sum / fmax(count, 1);
}

static miz_point edge_between(const tracer *trace, miz_cell hedge, miz_cell other)
{
    int dark = miz_plane_at(&trace->grids->tone, hedge.x, hedge.y);
    int light = miz_plane_at(&trace->grids->tone, other.x, other.y);
    double share = light - dark < LEAST_CONTRAST ? 0.5 : (trace->level - dark) / (light - dark);
    return miz_between(miz_point_of(hedge), miz_point_of(other),
                       fmax(NEAREST, fmin(share, 1 - NEAREST)));
}

/* From the top side of a cell. It turns left where it can, so hedges hold together at corners. */
static bool follow(miz_job *job, tracer *trace, miz_cell first, miz_points *loop)
{
    const miz_grids *grids = trace->grids;
    miz_cell at = first;
    int heading = 0;
    loop->count = 0;
    do {
        if (heading == 0)
            miz_bit_put(&trace->traced, at.x, at.y, true);
        if (!grids->one_pixel &&
            !MIZ_PUSH(job, loop, edge_between(trace, beside(at, heading), beside(at, heading + 3))))
            return false;
        at = (miz_cell){at.x + moves[heading].x, at.y + moves[heading].y};
        int turn =
            is_hedge(grids, beside(at, heading + 3)) ? 3 : !is_hedge(grids, beside(at, heading));
        heading = (heading + turn) % 4;
        if (grids->one_pixel && turn && !MIZ_PUSH(job, loop, (miz_point){at.x - 0.5, at.y - 0.5}))
            return false;
    } while (heading != 0 || at.x != first.x || at.y != first.y);
    return true;
}

bool miz_each_contour(miz_job *job, const miz_grids *grids, miz_contour_fn *take, void *context)
{
    enum { ROWS_BETWEEN_REPORTS = 32 };
    const miz_bits *hedge = &grids->hedge;
    MIZ_SCOPED(miz_points) loop = {0};
    tracer trace = {grids, {0}, edge_level(grids)};
    bool ok = miz_bits_like(job, hedge, &trace.traced);
    for (int y = 0; ok && y < hedge->height; y++) {
        ok = y % ROWS_BETWEEN_REPORTS || miz_progress(job, "outline", (double)y / hedge->height);
        for (int x = 0; ok && x < hedge->width; x++)
            if (miz_bit(hedge, x, y) && !miz_bit(hedge, x, y - 1) && !miz_bit(&trace.traced, x, y))
                ok = follow(job, &trace, (miz_cell){x, y}, &loop) && take(job, context, &loop);
    }
    miz_bits_free(&trace.traced);
    return ok;
}
