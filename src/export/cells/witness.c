#include "export/cells/witness.h"

#include "evidence/odds.h"

/* In cells of the mesh. */
#define CLEAR_OF_POST 0.1 /* beyond half a hedge: blur, and the mesh's own error */
#define SHORTEST 0.08     /* half the stretch that is looked at, between the broadest posts */
#define ASTRAY 0.2        /* how far to one side a wall may lie */
#define BY_THE_EDGE 0.15

#define SURE 5.0         /* the logit at which one witness has said all that it can */
#define CLEAN_SPLIT 3.0  /* times their spreads, between walls and gaps, for the tone to count */
#define LEAST_SPLIT 20.0 /* grey levels */
enum { STATIONS = 7, MOST_STEPS = 64 }; /* along a wall, and to each side of it */

static bool is_seen(const miz_subject *subject, miz_point on_grid)
{
    miz_point at = miz_to_picture(subject->grids->frame, on_grid);
    miz_box seen = subject->seen;
    return at.x >= seen.left - 0.5 && at.y >= seen.top - 0.5 && at.x < seen.right - 0.5 &&
           at.y < seen.bottom - 0.5;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, by_value);
    return values[count / 2];
}

static double within(double value, double most)
{
    return value > most ? most : value < -most ? -most : value;
}

typedef struct {
    bool seen, hedge, painted;
    int odds, darkest;
} crossing;

/* The most like a hedge of what lies across the wall, at one place along it. */
static crossing cross(const miz_subject *subject, miz_patch wall, double along, int steps)
{
    const miz_grids *grids = subject->grids;
    crossing found = {.darkest = 255};
    miz_box box = miz_box_grown(subject->box, 1);
    for (int i = -steps; i <= steps; i++) {
        miz_point place = miz_patch_at(wall, along, ASTRAY * i / steps);
        miz_cell at = miz_cell_near(place);
        if (!is_seen(subject, place))
            continue;
        found.seen = true;
        if (miz_bits_holds(&grids->hedge, at.x, at.y))
            found.darkest = miz_min(found.darkest, miz_plane_at(&grids->tone, at.x, at.y));
        if (!miz_box_holds(box, at))
            continue;
        found.hedge |= miz_bit(&grids->hedge, at.x, at.y);
        found.painted |= miz_bit(subject->painted, at.x, at.y);
        found.odds = miz_max(found.odds, miz_plane_at(&grids->odds, at.x, at.y));
    }
    return found;
}

/* The lighter of the two cells beside a wall, for something may stand in the other. */
static int tone_beside(const miz_subject *subject, miz_patch wall, double along)
{
    miz_cell a = miz_cell_of(miz_patch_at(wall, along, -0.5));
    miz_cell b = miz_cell_of(miz_patch_at(wall, along, 0.5));
    const miz_plane *tone = &subject->grids->tone;
    return miz_max(miz_plane_at(tone, a.x, a.y), miz_plane_at(tone, b.x, b.y));
}

/* By the picture itself, since the tone is levelled and stops at the maze's box. */
static bool is_step(const miz_subject *subject, miz_patch wall, double darkness)
{
    uint8_t greys[2];
    for (int i = 0; i < 2; i++) {
        miz_point place = miz_patch_at(wall, 0, i - 0.5);
        miz_cell at = miz_cell_of(miz_to_picture(subject->grids->frame, place));
        if (!miz_box_holds(subject->seen, at))
            return false;
        miz_image_read_grey(subject->solved->image, at.x, at.y, 1, &greys[i]);
    }
    return abs(greys[0] - greys[1]) > fmax(darkness / 3, LEAST_SPLIT);
}

/* The patch's `across` runs along the wall. */
static miz_wall_evidence weigh_wall(const miz_subject *subject, miz_patch wall)
{
    double reach = fmax(0.5 - miz_half_hedge(subject->grids) - CLEAR_OF_POST, SHORTEST);
    int steps = (int)fmin(1 + 1.2 * ASTRAY * hypot(wall.down.x, wall.down.y), MOST_STEPS);
    miz_wall_evidence sum = {0};
    double darkness[STATIONS];
    size_t count = 0;
    for (int i = 0; i < STATIONS; i++) {
        double along = reach * (2.0 * i / (STATIONS - 1) - 1);
        crossing found = cross(subject, wall, along, steps);
        if (!found.seen)
            continue;
        sum.cover += found.hedge;
        sum.logit += within(miz_logit_of(found.odds), SURE);
        sum.painted |= found.painted;
        darkness[count++] = tone_beside(subject, wall, along) - found.darkest;
    }
    sum.at_edge = !is_seen(subject, miz_patch_at(wall, 0, -BY_THE_EDGE)) ||
                  !is_seen(subject, miz_patch_at(wall, 0, BY_THE_EDGE));
    if (3 * count < STATIONS)
        return (miz_wall_evidence){.at_edge = true};
    sum.seen = true;
    sum.whole = is_seen(subject, wall.middle);
    sum.outside = sum.cover == 0 && (!miz_box_holds(subject->box, miz_cell_of(wall.middle)) ||
                                     miz_bit_near(&subject->grids->outside, wall.middle));
    sum.cover /= (double)count;
    sum.darkness = median(darkness, count);
    sum.is_step = sum.cover > 0 && is_step(subject, wall, sum.darkness);
    double read = SURE * (2 * sum.cover - 1);
    bool alone = sum.painted || subject->overruled || !subject->grids->odds.values;
    sum.logit = alone ? read : (read + sum.logit / (double)count) / 2;
    return sum;
}

typedef struct {
    double middle, spread;
} grey_class;

/* Of the walls, or of the gaps between two cells of the maze. */
static grey_class class_of(const miz_wall_evidence *walls, size_t count, bool shut, double *values)
{
    size_t members = 0;
    for (size_t i = 0; i < count; i++)
        if (walls[i].seen && !walls[i].outside && (walls[i].logit > 0) == shut)
            values[members++] = walls[i].darkness;
    if (members == 0)
        return (grey_class){0, INFINITY};
    double middle = median(values, members);
    for (size_t i = 0; i < members; i++)
        values[i] = fabs(values[i] - middle);
    return (grey_class){middle, median(values, members)};
}

/* Where the tone parts walls from gaps, it is a witness that has learnt from this very picture. */
static bool hear_tone(miz_job *job, miz_wall_evidence *walls, size_t count)
{
    MIZ_SCOPED_MEMORY double *values = miz_alloc(job, count, sizeof *values);
    if (!values)
        return false;
    grey_class shut = class_of(walls, count, true, values);
    grey_class open = class_of(walls, count, false, values);
    double split = shut.middle - open.middle;
    if (split < fmax(CLEAN_SPLIT * (shut.spread + open.spread), LEAST_SPLIT))
        return true;
    for (size_t i = 0; i < count; i++) {
        double share = (walls[i].darkness - open.middle) / split;
        /* It can just overrule a sure network, which leaves a doubt. */
        double say = within(2.5 * (share - 0.5), 1.1) * SURE;
        if (walls[i].seen && !walls[i].painted)
            walls[i].logit = say + walls[i].logit * (walls[i].outside ? 0.4 : 1);
    }
    return true;
}

miz_wall_evidence *miz_weigh_walls(miz_job *job, const miz_subject *subject, const miz_mesh *mesh)
{
    miz_box extent = mesh->extent;
    size_t count = 2 * (size_t)miz_box_area(extent);
    miz_wall_evidence *walls = miz_alloc(job, count, sizeof *walls);
    size_t next = 0;
    for (int v = extent.top; walls && v < extent.bottom; v++) {
        for (int u = extent.left; u < extent.right; u++) {
            miz_patch west = miz_mesh_patch(mesh, u, v + 0.5);
            walls[next++] = weigh_wall(subject, miz_mesh_patch(mesh, u + 0.5, v));
            walls[next++] = weigh_wall(subject, (miz_patch){west.middle, west.down, west.across});
        }
    }
    if (!walls || subject->overruled || hear_tone(job, walls, count))
        return walls;
    free(walls);
    return NULL;
}

double miz_patch_cover(const miz_bits *hedge, miz_patch patch, double reach)
{
    enum { STEPS = 3, SIDE = 2 * STEPS + 1 };
    double covered = 0;
    for (int j = -STEPS; j <= STEPS; j++)
        for (int i = -STEPS; i <= STEPS; i++)
            covered +=
                miz_bit_near(hedge, miz_patch_at(patch, reach * i / STEPS, reach * j / STEPS));
    return covered / (SIDE * SIDE);
}
