#include "solve/plain/reading/measure.h"

#include "image/morphology.h"
#include "image/source.h"

enum {
    SAMPLED_LINES = 48, /* rows, and as many columns */
    SAMPLED_ROWS = 256,
    LEAST_SWING = 14 /* levels that the grey must turn back by to count as a line or a space */
};

/* What is met along sample rows and columns. Each line crossed counts once, by its depth, so a
 * thick frame weighs no more than its length. */
typedef struct {
    size_t levels[2][256];  /* in the middle of dark stretches, and of light ones */
    size_t lengths[2][256]; /* of those stretches, in cells */
} turns;

typedef struct {
    const miz_plane *tone;
    miz_cell first, step;
    int count;
} scan_line;

static int value_at(scan_line line, int index)
{
    return miz_plane_at(line.tone, line.first.x + index * line.step.x,
                        line.first.y + index * line.step.y);
}

/* Count the slope from one turn to the next. Returns where it is half way. */
static int count_slope(scan_line line, int from, int to, int swing, int last_half, turns *seen)
{
    int first = value_at(line, from);
    int second = value_at(line, to);
    size_t weight = (size_t)miz_max(abs(second - first) - swing + 1, 1);
    seen->levels[0][miz_min(first, second)] += weight;
    seen->levels[1][miz_max(first, second)] += weight;
    int half = to;
    while (half > from && (2 * value_at(line, half - 1) > first + second) == (second > first))
        half--;
    if (last_half >= 0)
        seen->lengths[first > second][miz_min(half - last_half, 255)] += weight;
    return half;
}

static void count_turns(scan_line line, int swing, turns *seen)
{
    int previous = -1;
    int half = -1;
    int turn = 0;
    int extreme = value_at(line, 0);
    bool falling = false;
    for (int i = 1; i < line.count; i++) {
        int value = value_at(line, i);
        bool further = falling ? value < extreme : value > extreme;
        if (!further && abs(value - extreme) < swing)
            continue;
        if (!further) {
            if (previous >= 0)
                half = count_slope(line, previous, turn, swing, half, seen);
            previous = turn;
            falling = !falling;
        }
        turn = i;
        extreme = value;
    }
}

static void sample_turns(const miz_plane *tone, int swing, turns *seen)
{
    *seen = (turns){{{0}}, {{0}}};
    for (int y = 0; y < tone->height; y += tone->height / SAMPLED_LINES + 1)
        count_turns((scan_line){tone, {0, y}, {1, 0}, tone->width}, swing, seen);
    for (int x = 0; x < tone->width; x += tone->width / SAMPLED_LINES + 1)
        count_turns((scan_line){tone, {x, 0}, {0, 1}, tone->height}, swing, seen);
}

miz_plain_levels miz_plain_measure_levels(const miz_plane *tone)
{
    turns seen;
    sample_turns(tone, LEAST_SWING, &seen);
    return (miz_plain_levels){miz_quantile(seen.levels[0], 0.5), miz_quantile(seen.levels[1], 0.5)};
}

#define LINE_SWING 0.4 /* of the usual contrast: a turn so deep is a line, and not grain */
#define SHORT_CUTS 0.3 /* of stretches are cut squarely; the rest run along or aslant */

miz_texture miz_measure_texture(const miz_plane *grey)
{
    miz_texture texture = {.levels = miz_plain_measure_levels(grey)};
    turns seen;
    int contrast = texture.levels.light - texture.levels.dark;
    sample_turns(grey, miz_max(LEAST_SWING, (int)(LINE_SWING * contrast)), &seen);
    double dark = miz_quantile(seen.lengths[0], SHORT_CUTS);
    double light = miz_quantile(seen.lengths[1], SHORT_CUTS);
    texture.pitch = dark + light;
    texture.dark_share = contrast > 0 && dark > 0 ? dark / (dark + light) : 0;
    for (int i = 0; i < 2; i++) {
        texture.spread[i] = miz_quantile(seen.levels[i], 0.92) - miz_quantile(seen.levels[i], 0.08);
        texture.middle_spread[i] =
            miz_quantile(seen.levels[i], 0.75) - miz_quantile(seen.levels[i], 0.25);
    }
    return texture;
}

/* The width, in thirds of a cell, of the passage whose ridge crosses `at` in steps of `step`;
 * 0 if there is no ridge. The spoke into a corner is level on one side, and so is none. */
static inline int ridge_width(const uint8_t *at, ptrdiff_t step)
{
    if (at[0] <= at[-step] || at[0] < at[step])
        return 0;
    if (at[0] > at[step])
        return 2 * at[0] - MIZ_ROOM_UNIT + abs(at[step] - at[-step]) % MIZ_ROOM_UNIT;
    return at[0] > at[2 * step] ? 2 * at[0] : 0;
}

static inline int ridge_either_way(const uint8_t *at, ptrdiff_t down)
{
    int across = ridge_width(at, 1);
    return across ? across : ridge_width(at, down);
}

enum { WIDTHS = 2 * 256 };
#define FEWEST_ALLEYS 10.0 /* to the picture's side: wider ones have half a vote or less */
#define SHORT_PASSAGE 40.0 /* widths long: it has half a vote */
#define MODE_WINDOW 1.22   /* widths within this ratio of each other vote together */

/* Spaces vote by area, so that the slits of hatching do not outnumber the alleys. Strokes vote
 * nearer to their length, so that a heavy rim does not outweigh the lines. */
#define SPACE_POWER 1.0
#define STROKE_POWER 0.6

static double commonest_width(const size_t counts[WIDTHS], double power, int side)
{
    double best = 0;
    double commonest = 0;
    for (int middle = MIZ_ROOM_UNIT; middle < WIDTHS; middle++) {
        double count = 0;
        double area = 0;
        int last = miz_min((int)(middle * MODE_WINDOW) + 1, WIDTHS - 1);
        for (int width = (int)(middle / MODE_WINDOW); width <= last; width++) {
            count += (double)counts[width];
            area += (double)counts[width] * width;
        }
        /* A passage not many times as long as it is wide is a room, a margin or a blot. */
        double length_in_widths = count * MIZ_ROOM_UNIT / middle;
        double vote = count == 0 ? 0
                                 : count * pow(area / count, power) /
                                       (1 + pow(SHORT_PASSAGE / length_in_widths, 2));
        vote /= 1 + pow(FEWEST_ALLEYS * middle / MIZ_ROOM_UNIT / side, 4);
        if (vote > best) {
            best = vote;
            commonest = area / count;
        }
    }
    return commonest / MIZ_ROOM_UNIT;
}

static int row_step(const miz_plane *plane)
{
    return (plane->height / SAMPLED_ROWS) | 1; /* odd, to keep out of step with a regular maze */
}

/* Only the ridges within `box` vote, and if `within` is given only those that it holds. */
static bool width_from_room(miz_job *job, const miz_plane *room, miz_box box,
                            const miz_bits *within, double *commonest)
{
    MIZ_SCOPED(miz_rows) rows = {.plane = room};
    size_t counts[WIDTHS] = {0};
    int step = row_step(room);
    int right = miz_min(box.right, room->width - 2);
    for (int y = 1; y < miz_min(box.bottom, room->height - 2); y += step) {
        const uint8_t *row = miz_rows_at(job, &rows, y);
        if (!row)
            return false;
        for (int x = miz_max(box.left, 1); y >= box.top && x < right; x++) {
            int width = ridge_either_way(row + x, room->width);
            if (width && (!within || miz_bit(within, x, y)))
                counts[width] += (size_t)step;
        }
    }
    *commonest = commonest_width(counts, within ? SPACE_POWER : STROKE_POWER,
                                 miz_max(room->width, room->height));
    return true;
}

#define FRAME_SHARE 0.06 /* of the drawing's shorter side: the rim where a heavy frame may lie */

bool miz_measure_strokes(miz_job *job, const miz_bits *ink, double *width)
{
    MIZ_SCOPED(miz_plane) room = {0};
    MIZ_SCOPED(miz_bits) paper = {0};
    miz_box all = miz_bits_bounds(ink);
    miz_box inner = miz_box_grown(all, -(int)(FRAME_SHARE * miz_box_short_side(all)));
    return miz_bits_inverse(job, ink, &paper) && miz_room_between(job, &paper, &room) &&
           width_from_room(job, &room, inner, NULL, width) &&
           (*width > 0 || width_from_room(job, &room, all, NULL, width));
}

/* The cells with ink above, below and to both sides of them: all but the margins. */
static bool find_surrounded(miz_job *job, const miz_bits *ink, miz_bits *surrounded)
{
    MIZ_SCOPED(miz_bits) below = {0};
    if (!miz_bits_copy(job, ink, surrounded) || !miz_bits_copy(job, ink, &below))
        return false;
    size_t words = ink->stride * (size_t)ink->height;
    for (size_t i = ink->stride; i < words; i++) {
        surrounded->words[i] |= surrounded->words[i - ink->stride];
        below.words[words - 1 - i] |= below.words[words - 1 - i + ink->stride];
    }
    miz_bits_and(surrounded, &below);
    for (int y = 0; y < ink->height; y++) {
        miz_bits row = {ink->width, 1, ink->stride, miz_bits_row(ink, y)};
        miz_box inked = miz_bits_bounds(&row);
        miz_bits_span(surrounded, 0, inked.left, y, false);
        miz_bits_span(surrounded, inked.right, ink->width, y, false);
    }
    return true;
}

bool miz_measure_spaces(miz_job *job, const miz_bits *ink, double *width)
{
    MIZ_SCOPED(miz_plane) room = {0};
    MIZ_SCOPED(miz_bits) surrounded = {0};
    return miz_room_between(job, ink, &room) && find_surrounded(job, ink, &surrounded) &&
           width_from_room(job, &room, (miz_box){0, 0, ink->width, ink->height}, &surrounded,
                           width);
}

#define NOISE_SIGMAS 3.5
#define PATTERN 0.018 /* of the alleys: what is so common, such as ruled squares, is the paper */
#define LEAST_NOISE 8 /* levels: what rounding and JPEG leave even on perfect paper */

bool miz_paper_floor(miz_job *job, const miz_plane *tone, const miz_plane *room, double alley,
                     int *level)
{
    MIZ_SCOPED(miz_rows) rows = {.plane = room};
    size_t histogram[256] = {0};
    for (int y = 1; y + 2 < room->height; y += row_step(room)) {
        const uint8_t *row = miz_rows_at(job, &rows, y);
        if (!row)
            return false;
        for (int x = 1; x + 2 < room->width; x++) {
            double width = (double)ridge_either_way(row + x, room->width) / MIZ_ROOM_UNIT;
            if (width > alley / 2 && width < alley * 1.5)
                histogram[miz_plane_at(tone, x, y)]++;
        }
    }
    int median = miz_quantile(histogram, 0.5);
    int sigma = median - miz_quantile(histogram, 0.16);
    *level = miz_min(median - (int)(NOISE_SIGMAS * sigma), miz_quantile(histogram, PATTERN)) -
             LEAST_NOISE;
    return true;
}
