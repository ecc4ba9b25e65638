#include "solve/plain/reading/colour.h"

#include "image/morphology.h"
#include "image/source.h"

enum {
    SAMPLED_ROWS = 40,
    EDGE_SPAN = 2,     /* pixels between the two sides of an edge */
    FAINTEST_EDGE = 24 /* in levels; less is noise */
};
#define SAME_DIRECTION 0.95 /* cosine: edges within 18 degrees are of one kind */
#define NEARLY_GREY 0.85    /* of an edge's contrast, kept by plain grey, which JPEG stores best */
#define OFF_THE_AXIS 44.0F  /* levels: pale pink on white is just past it, JPEG fringes are not */

static double dot(const double a[3], const double b[3])
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* Sum the outer products of the colour changes across edges, or only those close to `near`. */
static void sum_edges(const miz_image *picture, const double *near, double sums[3][3])
{
    int step = picture->height / SAMPLED_ROWS + 1;
    for (int y = step / 2; y + EDGE_SPAN < picture->height; y += step) {
        const uint8_t *pixel = miz_image_row(picture, y);
        const uint8_t *other = miz_image_row(picture, y + EDGE_SPAN) + (size_t)3 * EDGE_SPAN;
        for (int x = 0; x + EDGE_SPAN < picture->width; x++, pixel += 3, other += 3) {
            double change[3] = {other[0] - pixel[0], other[1] - pixel[1], other[2] - pixel[2]};
            double size = dot(change, change);
            if (size < FAINTEST_EDGE * FAINTEST_EDGE ||
                (near && pow(dot(change, near), 2) < SAME_DIRECTION * SAME_DIRECTION * size))
                continue;
            for (int i = 0; i < 9; i++)
                sums[i / 3][i % 3] += change[i / 3] * change[i % 3];
        }
    }
}

static void turn_to_principal(double sums[3][3], double axis[3])
{
    for (int round = 0; round < 24; round++) {
        double next[3] = {dot(sums[0], axis), dot(sums[1], axis), dot(sums[2], axis)};
        double length = sqrt(dot(next, next));
        for (int i = 0; i < 3 && length > 0; i++)
            axis[i] = next[i] / length;
    }
}

static double grey_kept(const double axis[3])
{
    static const double luma[3] = {0.299, 0.587, 0.114};
    return dot(axis, luma) * sqrt(3);
}

/* Hedges have far more edge than anything else in a maze, so the commonest change is theirs. */
miz_colour_axis miz_colour_axis_of(const miz_image *picture)
{
    miz_colour_axis axis = {{0.57, 0.59, 0.572}}; /* grey, a little off so as to lean somewhere */
    for (int round = 0; round < 3; round++) {
        double sums[3][3] = {{0}};
        sum_edges(picture, round ? axis.along : NULL, sums);
        turn_to_principal(sums, axis.along);
    }
    if (grey_kept(axis.along) < 0)
        axis = (miz_colour_axis){{-axis.along[0], -axis.along[1], -axis.along[2]}};
    return axis;
}

static void project(const uint8_t *rgb, const double axis[3], int width, uint8_t *grey)
{
    double range = fabs(axis[0]) + fabs(axis[1]) + fabs(axis[2]);
    int weights[3];
    int offset = 0;
    for (int i = 0; i < 3; i++) {
        weights[i] = (int)(256 * axis[i] / range);
        offset -= 255 * miz_min(weights[i], 0);
    }
    for (int x = 0; x < width; x++, rgb += 3)
        grey[x] =
            (uint8_t)((offset + weights[0] * rgb[0] + weights[1] * rgb[1] + weights[2] * rgb[2]) >>
                      8);
}

typedef struct {
    miz_source source;
    const miz_image *picture;
    miz_box box;
    bool projected;
    miz_colour_axis axis;
} greying;

static void read_row(const greying *how, int x, int y, int count, uint8_t *grey)
{
    x += how->box.left;
    y += how->box.top;
    if (how->projected)
        project(miz_image_row(how->picture, y) + 3 * (size_t)x, how->axis.along, count, grey);
    else
        miz_image_read_grey(how->picture, x, y, count, grey);
}

static int grey_at(const miz_source *source, int x, int y)
{
    uint8_t grey;
    read_row((const greying *)source, x, y, 1, &grey);
    return grey;
}

static bool read_grey(miz_job *job, const miz_source *source, int top, miz_plane *band)
{
    (void)job;
    for (int y = 0; y < band->height; y++)
        read_row((const greying *)source, 0, top + y, band->width, miz_plane_row(band, y));
    return true;
}

bool miz_to_grey(miz_job *job, const miz_image *picture, miz_box box, const miz_colour_axis *axis,
                 bool held, miz_plane *grey)
{
    greying how = {{.at = grey_at, .read = read_grey}, picture, .box = box};
    if (axis && grey_kept(axis->along) < NEARLY_GREY) {
        how.projected = true;
        how.axis = *axis;
    }
    int width = box.right - box.left;
    int height = box.bottom - box.top;
    if (held)
        return miz_plane_new(job, width, height, grey) && read_grey(job, &how.source, 0, grey);
    greying *own = miz_plane_with_source(job, width, height, how.source, sizeof *own, grey);
    if (own) {
        how.source = own->source;
        *own = how;
    }
    return own != NULL;
}

/* What undoes the shadow on a pixel. Only grey paper under a plain grey axis can tell. */
static float light_gain(const uint8_t *pixel, uint8_t tone, bool lit)
{
    enum { STEADY = 16 }; /* levels added to both, as the ratio means little in the dark */
    return lit ? (float)(tone + STEADY) / (float)(miz_grey(pixel[0], pixel[1], pixel[2]) + STEADY)
               : 1;
}

static void paper_colour(const miz_image *picture, const miz_plane *tone, bool lit, float paper[3])
{
    enum { PAPER_TONE = 225, HEADROOM = 2 }; /* a channel may be brighter than the grey */
    size_t histograms[3][256] = {{0}};
    int step = picture->height / SAMPLED_ROWS + 1;
    for (int y = step / 2; y < picture->height; y += step) {
        for (int x = 0; x < picture->width; x += 2) {
            const uint8_t *pixel = miz_image_row(picture, y) + 3 * (size_t)x;
            uint8_t level = (uint8_t)miz_plane_at(tone, x, y);
            float gain = light_gain(pixel, level, lit) / HEADROOM;
            for (int i = 0; i < 3 && level >= PAPER_TONE; i++)
                histograms[i][miz_min((int)(gain * (float)pixel[i]), 255)]++;
        }
    }
    for (int i = 0; i < 3; i++)
        paper[i] = (float)(HEADROOM * miz_quantile(histograms[i], 0.5));
}

/* The line through the colours of paper and hedge. */
typedef struct {
    const miz_image *picture;
    const miz_plane *tone;
    bool lit;
    float paper[3], along[3];
} colour_line;

/* The square of a pixel's distance from the line. */
static inline float off_line(const colour_line *line, int x, int y)
{
    const uint8_t *pixel = miz_image_row(line->picture, y) + 3 * (size_t)x;
    float gain = light_gain(pixel, (uint8_t)miz_plane_at(line->tone, x, y), line->lit);
    float red = gain * (float)pixel[0] - line->paper[0];
    float green = gain * (float)pixel[1] - line->paper[1];
    float blue = gain * (float)pixel[2] - line->paper[2];
    float on = red * line->along[0] + green * line->along[1] + blue * line->along[2];
    return red * red + green * green + blue * blue - on * on;
}

/* One pixel in four is tried, and those round it only if it has some colour. */
bool miz_find_coloured(miz_job *job, const miz_image *picture, miz_colour_axis axis,
                       const miz_plane *tone, bool dark_paper, miz_bits *coloured)
{
    MIZ_SCOPED(miz_bits) tinged = {0};
    if (!miz_bits_new(job, picture->width, picture->height, &tinged))
        return false;
    colour_line line = {
        .picture = picture,
        .tone = tone,
        .lit = !dark_paper && grey_kept(axis.along) >= NEARLY_GREY,
        .along = {(float)axis.along[0], (float)axis.along[1], (float)axis.along[2]}};
    paper_colour(picture, tone, line.lit, line.paper);
    for (int y = 0; y < picture->height; y += 2)
        for (int x = 0; x < picture->width; x += 2)
            if (off_line(&line, x, y) > OFF_THE_AXIS * OFF_THE_AXIS / 4)
                miz_bit_put(&tinged, x, y, true);
    if (!miz_dilate(job, &tinged, 1.5, coloured))
        return false;
    for (int y = 0; y < picture->height; y++)
        for (int x = miz_bits_seek(coloured, 0, y, true); x < picture->width;
             x = miz_bits_seek(coloured, x + 1, y, true))
            miz_bit_put(coloured, x, y, off_line(&line, x, y) > OFF_THE_AXIS * OFF_THE_AXIS);
    return true;
}
