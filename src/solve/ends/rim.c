#include "solve/ends/rim.h"

/* Of the way from paper to ink. */
#define FAINTEST_LINE 0.15
#define BLOT 0.75

/* Times as wide as a gap in the line: so much black beside it is an arrow or a word that stands in
 * a doorway. With no gap it only leans on the hedge. */
#define BESIDE_A_GAP 4.0

#define LACKING 0.3
#define MOST_LACKING 4.0 /* alleys of the rim, in all */

static bool is_outside(const miz_reading *reading, miz_point at)
{
    return miz_region_at(&reading->regions, miz_cell_of(at)) == MIZ_OUTSIDE;
}

static miz_point outwards_at(const miz_reading *reading, miz_cell at)
{
    enum { STEPS = 16 };
    miz_point sum = {0, 0};
    for (int i = 0; i < STEPS; i++) {
        miz_point way = {cos(2 * MIZ_PI * i / STEPS), sin(2 * MIZ_PI * i / STEPS)};
        double reach = reading->pitch / 2;
        if (is_outside(reading, (miz_point){at.x + reach * way.x, at.y + reach * way.y}))
            sum = (miz_point){sum.x + way.x, sum.y + way.y};
    }
    double length = fmax(hypot(sum.x, sum.y), 1);
    return (miz_point){sum.x / length, sum.y / length};
}

/* The picture's own grey: levelling would draw a line where a dark surround meets the paper. */
static int grey_along(const miz_reading *reading, miz_cell from, miz_point way, double distance)
{
    uint8_t grey;
    miz_cell pixel = miz_cell_of(miz_reading_pixel(
        reading, (miz_point){from.x + distance * way.x, from.y + distance * way.y}));
    miz_image_read_grey(reading->image, pixel.x, pixel.y, 1, &grey);
    return reading->dark_path ? 255 - grey : grey;
}

static miz_rim_cell look_at(const miz_reading *reading, miz_cell at)
{
    enum { STEPS = 6 }; /* to each side */
    miz_point way = outwards_at(reading, at);
    double half = reading->grids.line / 2 + 1.5;
    int beyond = grey_along(reading, at, way, reading->grids.line + 2);
    int depth = 0;
    for (int step = -STEPS; step <= STEPS; step++)
        depth = miz_max(depth, beyond - grey_along(reading, at, way, half * step / STEPS));
    return (miz_rim_cell){at, (uint8_t)depth, beyond < miz_level_at(reading->levels, BLOT), 0};
}

static bool list_cells(miz_job *job, const miz_reading *reading, miz_rim *rim)
{
    int width = reading->regions.heights.width;
    for (int y = 1; y + 1 < reading->regions.heights.height; y++) {
        const uint32_t *row = reading->regions.labels + (size_t)y * (size_t)width;
        for (int x = 1; x + 1 < width; x++)
            if (row[x] != MIZ_OUTSIDE &&
                (row[x - 1] == MIZ_OUTSIDE || row[x + 1] == MIZ_OUTSIDE ||
                 row[x - width] == MIZ_OUTSIDE || row[x + width] == MIZ_OUTSIDE) &&
                !MIZ_PUSH(job, rim, look_at(reading, (miz_cell){x, y})))
                return false;
    }
    return true;
}

/* The cells come row by row, so those within reach of one lie in a short stretch of the list. */
static float lack_at(const miz_rim *rim, size_t index, int reach, int usual)
{
    miz_cell at = rim->items[index].at;
    double lack[2] = {0}; /* in the open, and where the line may be hidden */
    int gap = 0;
    int count = 0;
    while (index > 0 && rim->items[index - 1].at.y >= at.y - reach)
        index--;
    for (; index < rim->count && rim->items[index].at.y <= at.y + reach; index++) {
        if (abs(rim->items[index].at.x - at.x) > reach)
            continue;
        lack[rim->items[index].hidden] += fmax(1 - (double)rim->items[index].depth / usual, 0);
        gap += !rim->items[index].hidden && 2 * rim->items[index].depth < usual;
        count++;
    }
    return (float)((lack[0] + fmin(lack[1], BESIDE_A_GAP * gap)) / count);
}

bool miz_survey_rim(miz_job *job, const miz_reading *reading, miz_rim *rim)
{
    size_t depths[256] = {0};
    if (!list_cells(job, reading, rim))
        return false;
    for (size_t i = 0; i < rim->count; i++)
        depths[rim->items[i].depth]++;
    int usual = miz_quantile(depths, 0.5);
    if (usual <= FAINTEST_LINE * (reading->levels.paper - reading->levels.ink))
        rim->count = 0;
    double lacking = 0;
    for (size_t i = 0; i < rim->count; i++) {
        rim->items[i].lack = lack_at(rim, i, (int)(reading->grids.alley / 2), usual);
        lacking += rim->items[i].lack > LACKING;
    }
    if (lacking > MOST_LACKING * reading->grids.alley)
        rim->count = 0;
    return true;
}

void miz_rim_free(miz_rim *rim)
{
    free(rim->items);
}

double miz_lack_near(const miz_rim *rim, miz_point at, double reach)
{
    double lack = 0;
    for (size_t i = 0; i < rim->count; i++)
        if (rim->items[i].lack > lack && miz_distance(miz_point_of(rim->items[i].at), at) <= reach)
            lack = rim->items[i].lack;
    return lack;
}
