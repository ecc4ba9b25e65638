#include "solve/ends/signs.h"

#include "image/morphology.h"
#include "maze/snap.h"
#include "solve/ends/rim.h"
#include "solve/ends/weights.h"

#define FAINTEST (-3.5) /* the logit of a hint that is worth a look */
#define SAME_PLACE 1.3  /* pitches */
#define BY_THE_OUTSIDE 3.0
#define MARK_CONTRAST 0.1 /* of the hedges' */
#define VIVID 50.0        /* levels of one channel against the others */
#define SURE_HINT 1.0
#define WORN 0.2 /* the lack of a line that is only cracked or faded */
#define GONE 0.7
enum { MOST_SIGNS = 24, SAMPLES = 200 };

void miz_signs_free(miz_signs *signs)
{
    free(signs->items);
}

double miz_hint_at(const miz_reading *reading, miz_hint hint, miz_point on_grid, int reach)
{
    return miz_hint_near(&reading->evidence, hint, miz_to_picture(reading->grids.frame, on_grid),
                         reach);
}

/* A mark's hint is a plateau, so its place is the mean of the cells round the highest. */
static bool is_peak(const miz_plane *plane, int x, int y, miz_point *at)
{
    int height = miz_plane_at(plane, x, y);
    miz_point sum = {0, 0};
    double total = 0;
    for (int i = 0; i < 9; i++) {
        miz_cell near = {x + i % 3 - 1, y + i / 3 - 1};
        if (miz_plane_at(plane, near.x, near.y) > height)
            return false;
        double weight = miz_chance_of(miz_logit_of(miz_plane_at(plane, near.x, near.y)));
        sum = (miz_point){sum.x + weight * near.x, sum.y + weight * near.y};
        total += weight;
    }
    *at = (miz_point){sum.x / total, sum.y / total};
    return true;
}

static int likeliest_first(const void *first, const void *second)
{
    const miz_sign *a = first;
    const miz_sign *b = second;
    double order = a->odds != b->odds   ? b->odds - a->odds
                   : a->at.y != b->at.y ? a->at.y - b->at.y
                                        : a->at.x - b->at.x;
    return (order > 0) - (order < 0);
}

static void keep_the_best(const miz_reading *reading, miz_signs *signs)
{
    size_t kept = 0;
    if (signs->count)
        qsort(signs->items, signs->count, sizeof *signs->items, likeliest_first);
    for (size_t i = 0; i < signs->count && kept < MOST_SIGNS; i++) {
        size_t near = 0;
        while (near < kept && miz_distance(signs->items[near].at, signs->items[i].at) >
                                  SAME_PLACE * reading->pitch)
            near++;
        if (near == kept)
            signs->items[kept++] = signs->items[i];
    }
    signs->count = kept;
}

/* The share of the maze that a place leads to. */
static double reach_of(const miz_reading *reading, const miz_piece *maze, miz_point at)
{
    miz_cell cell;
    if (!miz_snap(reading, at, SAME_PLACE * reading->pitch, &cell) ||
        miz_piece_at(&reading->mazes, cell.x, cell.y) != maze)
        return 0;
    return fmin(reading->regions.list.items[miz_region_at(&reading->regions, cell)].part_area /
                    (double)maze->area,
                1);
}

static bool add_peaks(miz_job *job, const miz_reading *reading, const miz_piece *maze,
                      miz_hint hint, miz_signs *signs)
{
    const miz_plane *plane = &reading->evidence.hints[hint];
    miz_frame frame = miz_frame_within(reading->grids.frame, miz_hint_frame(&reading->evidence));
    for (int y = 0; y < plane->height; y++) {
        for (int x = 0; x < plane->width; x++) {
            miz_point at;
            int byte = miz_plane_row(plane, y)[x];
            if (byte < MIZ_ODDS_BYTE(FAINTEST) || !is_peak(plane, x, y, &at))
                continue;
            miz_sign sign = {miz_to_picture(frame, at), .odds = miz_logit_of(byte)};
            if (reach_of(reading, maze, sign.at) > 0 && !MIZ_PUSH(job, signs, sign))
                return false;
        }
    }
    return true;
}

void miz_add_up(miz_sign *sign, const double *weights, size_t count)
{
    sign->odds = 0;
    for (size_t i = 0; i < count; i++)
        sign->odds += weights[i] * sign->features[i];
}

static double pitches_inland(const miz_reading *reading, miz_point at)
{
    miz_cell near;
    return miz_bits_nearest(&reading->grids.outside, at, BY_THE_OUTSIDE * reading->pitch, &near)
               ? miz_distance(at, miz_point_of(near)) / reading->pitch
               : BY_THE_OUTSIDE;
}

static double plainness(double logit)
{
    return fmin(fmax(logit + 2, 0), 6);
}

static double unlined(double lack)
{
    return fmin(fmax(lack - WORN, 0) / (GONE - WORN), 1);
}

/* They rank above the network's hints, so that one of those nearby gives way to the true place. */
static bool add_unlined(miz_job *job, const miz_reading *reading, const miz_piece *maze,
                        const miz_rim *rim, miz_signs *signs)
{
    for (size_t i = 0; i < rim->count; i++) {
        miz_sign sign = {miz_point_of(rim->items[i].at), .odds = SURE_HINT + rim->items[i].lack};
        if (unlined(rim->items[i].lack) > 0 && reach_of(reading, maze, sign.at) > 0 &&
            !MIZ_PUSH(job, signs, sign))
            return false;
    }
    return true;
}

static void weigh_doorway(const miz_reading *reading, const miz_piece *maze, const miz_rim *rim,
                          const miz_opening *opening, miz_sign *sign)
{
    double *features = sign->features;
    miz_cell cell = miz_cell_of(sign->at);
    features[MIZ_DOOR_IS] = 1;
    features[MIZ_DOOR_HINT] =
        fmax(miz_hint_at(reading, MIZ_HINT_DOORWAY, sign->at, 2), 2 * FAINTEST);
    features[MIZ_DOOR_INLAND] = pitches_inland(reading, sign->at);
    features[MIZ_DOOR_REACH] = reach_of(reading, maze, sign->at);
    features[MIZ_DOOR_SIGNED] = plainness(miz_hint_at(reading, MIZ_HINT_MARK, sign->at, 2));
    bool road = miz_is_road(&reading->grids);
    features[MIZ_DOOR_ROAD] = opening && road;
    double lack = miz_lack_near(rim, sign->at, reading->grids.alley / 4 + reading->grids.line);
    bool at_its_edge = miz_lack_near(rim, sign->at, 2 * reading->pitch) > lack + WORN;
    features[MIZ_DOOR_UNLINED] = opening || road || at_its_edge ? 0 : unlined(lack);
    if (opening && !road) {
        features[MIZ_DOOR_OPENING] = 1;
        features[MIZ_DOOR_ALONE] = opening->alone && !reading->unfenced;
        features[MIZ_DOOR_MISFIT] = fabs(log(opening->width / reading->grids.alley));
        features[MIZ_DOOR_CROWD] = log(fmax((double)reading->openings.count / 2, 1));
        features[MIZ_DOOR_CLIPPED] = !miz_box_holds(miz_box_grown(reading->picture, -2), cell) &&
                                     opening->width > 1.3 * reading->grids.alley;
        features[MIZ_DOOR_INKED] = reading->inked && !miz_bit(&reading->grids.ink, cell.x, cell.y);
    }
    miz_add_up(sign, miz_doorway_weights, MIZ_DOOR_FEATURES);
    /* The user's strokes overrule every witness. */
    if (miz_bits_nearest(&reading->painted, sign->at, reading->grids.alley / 2, &cell))
        sign->odds = miz_bit(&reading->grids.hedge, cell.x, cell.y)
                         ? (opening ? sign->odds : -INFINITY)
                         : fmax(sign->odds, opening ? 3 : -INFINITY);
}

/* A capped doorway is no opening, and an outer hedge that the picture cuts off is all openings. */
bool miz_find_doorways(miz_job *job, const miz_reading *reading, const miz_piece *maze,
                       miz_signs *signs)
{
    MIZ_SCOPED(miz_rim) rim = {0};
    if (!add_peaks(job, reading, maze, MIZ_HINT_DOORWAY, signs) ||
        !miz_survey_rim(job, reading, &rim) || !add_unlined(job, reading, maze, &rim, signs))
        return false;
    keep_the_best(reading, signs);
    size_t peaks = signs->count;
    for (size_t i = 0; i < peaks; i++)
        weigh_doorway(reading, maze, &rim, NULL, &signs->items[i]);
    for (size_t i = 0; i < reading->openings.count; i++) {
        miz_sign sign = {.at = miz_point_of(reading->openings.items[i].middle)};
        weigh_doorway(reading, maze, &rim, &reading->openings.items[i], &sign);
        for (size_t j = 0; j < peaks; j++)
            if (miz_distance(sign.at, signs->items[j].at) <= SAME_PLACE * reading->pitch)
                signs->items[j].odds = -INFINITY; /* the opening stands for it */
        if (sign.features[MIZ_DOOR_REACH] > 0 && !MIZ_PUSH(job, signs, sign))
            return false;
    }
    keep_the_best(reading, signs);
    return true;
}

/* Red against green, and blue against both. */
static miz_point colour_at(const miz_reading *reading, miz_cell cell)
{
    uint8_t rgb[3];
    miz_cell pixel = miz_cell_of(miz_cell_pixel(reading, cell));
    miz_image_read_rgb(reading->image, pixel.x, pixel.y, 1, rgb);
    return (miz_point){rgb[0] - rgb[1], rgb[2] - (rgb[0] + rgb[1]) / 2.0};
}

/* The mean colours of the alleys and of the hedges. */
static void find_colours(const miz_reading *reading, miz_point colours[2])
{
    const miz_regions *regions = &reading->regions;
    double counts[2] = {0};
    for (size_t i = 0; i < regions->gates.count; i += 1 + regions->gates.count / SAMPLES) {
        const miz_gate *gate = &regions->gates.items[i];
        colours[!gate->open] = miz_between(colours[!gate->open], colour_at(reading, gate->at),
                                           1 / ++counts[!gate->open]);
    }
}

/* A blurred edge has a colour between the two. */
static double strangeness(const miz_point colours[2], miz_point colour)
{
    double least = INFINITY;
    for (int i = 0; i <= 4; i++)
        least = fmin(least, miz_distance(colour, miz_between(colours[0], colours[1], i / 4.0)));
    return least;
}

static void look_at_mark(const miz_reading *reading, const miz_point colours[2], miz_sign *sign)
{
    miz_levels levels = reading->levels;
    int least = miz_max(levels.noise, (int)(MARK_CONTRAST * (levels.paper - levels.ink)));
    miz_box box = miz_box_common(miz_box_round(miz_cell_of(sign->at), (int)(reading->pitch / 2)),
                                 reading->picture);
    int clear = (int)(MIZ_ROOM_UNIT * fmax(reading->grids.alley / 4, 1.5));
    size_t strange[256] = {0};
    double ground = 1;
    double other = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            bool middle = miz_plane_at(&reading->room, x, y) >= clear;
            ground += middle;
            other += middle && abs(miz_plane_at(&reading->grids.tone, x, y) - levels.paper) > least;
            strange[(int)fmin(strangeness(colours, colour_at(reading, (miz_cell){x, y})), 255)]++;
        }
    }
    sign->features[MIZ_SPOT_GREY] = sqrt(fmin(2 * other / ground, 1));
    sign->features[MIZ_SPOT_COLOUR] = fmin(miz_quantile(strange, 0.93) / VIVID, 1.5);
}

static double sight_of(const miz_sign *sign)
{
    return sign->features[MIZ_SPOT_GREY] + sign->features[MIZ_SPOT_COLOUR] +
           sign->features[MIZ_SPOT_HINT] / 4;
}

/* A large mark is pointed out several times. */
static bool is_first_there(const miz_reading *reading, const miz_signs *signs, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (signs->items[i].features[MIZ_SPOT_COLOUR] > 0.5 &&
            miz_distance(signs->items[i].at, signs->items[index].at) <
                2 * SAME_PLACE * reading->pitch)
            return false;
    return true;
}

/* A hedge that the user has drawn is no mark. */
static bool is_barred(const miz_reading *reading, miz_point at)
{
    miz_cell cell;
    return miz_bits_nearest(&reading->painted, at, reading->grids.alley / 2, &cell) &&
           miz_bit(&reading->grids.hedge, cell.x, cell.y);
}

bool miz_find_marks(miz_job *job, const miz_reading *reading, const miz_piece *maze,
                    miz_signs *signs)
{
    miz_point colours[2] = {{0}};
    if (!add_peaks(job, reading, maze, MIZ_HINT_MARK, signs))
        return false;
    keep_the_best(reading, signs);
    find_colours(reading, colours);
    for (miz_sign *sign = signs->items; signs->count && sign < signs->items + signs->count;
         sign++) {
        sign->features[MIZ_SPOT_IS] = 1;
        sign->features[MIZ_SPOT_HINT] = sign->odds;
        sign->features[MIZ_SPOT_RIM] = pitches_inland(reading, sign->at) < 1;
        sign->features[MIZ_SPOT_ROOM] =
            plainness(miz_hint_at(reading, MIZ_HINT_CHAMBER, sign->at, 2));
        look_at_mark(reading, colours, sign);
    }
    for (size_t i = 0; i < signs->count; i++) {
        double crowd = 0;
        int vivid = 0;
        for (size_t j = 0; j < signs->count; j++) {
            crowd += sight_of(&signs->items[j]) > sight_of(&signs->items[i]) - 0.5;
            vivid += signs->items[j].features[MIZ_SPOT_COLOUR] > 0.5 &&
                     is_first_there(reading, signs, j);
        }
        signs->items[i].features[MIZ_SPOT_VIVID] =
            vivid <= 2 && signs->items[i].features[MIZ_SPOT_COLOUR] > 0.7 &&
            is_first_there(reading, signs, i);
        signs->items[i].features[MIZ_SPOT_CROWD] = log(fmax(crowd / 2, 1));
        miz_add_up(&signs->items[i], miz_mark_weights, MIZ_SPOT_FEATURES);
        if (is_barred(reading, signs->items[i].at))
            signs->items[i].odds = -INFINITY;
    }
    keep_the_best(reading, signs);
    return true;
}
