/* Tubes may be light or dark, filled or only outlined. Each way of seeing them is tried, and one is
 * believed only if nearly all its thin partings pair off as the mouths of tunnels. In an ordinary
 * maze there are none, or else every hedge is one. */
#include "maze/weave/weave.h"

#include "base/parallel.h"
#include "evidence/light.h"
#include "evidence/threshold.h"
#include "maze/graph/graph.h"
#include "maze/route/tunnels.h"
#include "maze/weave/mouths.h"
#include "maze/weave/tubes.h"

#define MOST_CELLS 1.5e6    /* enough for 100 by 100 alleys */
#define FLAT_COLOUR 0.15    /* of a picture is of one grey, if a program drew it in even light */
#define NARROWEST_ALLEY 3.0 /* cells */
#define LEAST_EXPLAINED 0.5 /* of the thin partings; nearly all, if the bridges are few */
#define NEARLY_ALL 0.95
#define LEAST_JOINED 0.2 /* of the floor is one maze, once the tunnels join it */
#define WHOLE 0.85
#define NEEDED 0.9 /* of that maze, at most, hangs together without them */
#define MOST_ORPHANS \
    0.34 /* for each tunnel: the walls of square cells pair off by chance, with more */
#define LEAST_FLOOR 0.25  /* of the drawing, if the bridges are few */
#define OTHER_INK 0.03    /* of the ink: a threshold that changes less is not worth trying */
#define SHADOW_WINDOW 0.1 /* of the picture's side */
#define DEEPEST_SHADOW 0.6

/* In alleys. */
#define THICKEST_MOUTH 0.9
#define SMALLEST_MAZE 40.0 /* square */
#define SMALLEST_PART 6.0  /* square: less is a scrap of the surround */
#define LARGEST_SPECK 0.06 /* square */
#define OPENED_WIDTH 0.8

enum { FEW_BRIDGES = 3, FEWEST_ALLEYS = 8 /* across the picture */ };

/* One way of seeing the picture. */
typedef struct {
    miz_frame frame;
    const miz_plane *tone;
    bool dark_path, outlined;
    int threshold;
    miz_bits ground, outside;
} view;

typedef struct {
    miz_weave weave;
    double merit;
} best_yet;

typedef struct {
    double joined, alone; /* with the tunnels, and without */
} largest_area;

/* Drop the scraps from `floor`, and measure its largest part. */
static bool keep_parts(miz_job *job, const miz_tunnels *tunnels, double alley, miz_bits *floor,
                       largest_area *largest)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (!miz_pieces_find(job, floor, MIZ_BY_EDGES, &pieces))
        return false;
    MIZ_SCOPED_MEMORY size_t *sets = miz_join_by_tunnels(job, &pieces, tunnels);
    MIZ_SCOPED_MEMORY double *areas = sets ? miz_alloc(job, pieces.count, sizeof *areas) : NULL;
    if (!areas)
        return false;
    for (size_t i = 0; i < pieces.count; i++) {
        double area = (double)pieces.items[i].area;
        largest->alone = fmax(largest->alone, area);
        largest->joined = fmax(largest->joined, areas[miz_set_of(sets, i)] += area);
    }
    for (size_t i = 0; i < pieces.count; i++)
        pieces.items[i].chosen = areas[miz_set_of(sets, i)] < SMALLEST_PART * alley * alley;
    miz_pieces_paint(&pieces, floor, false);
    return true;
}

static bool adopt(miz_job *job, const view *seen, miz_bits *path, miz_crossings *crossings,
                  miz_weave *weave)
{
    miz_weave_free(weave);
    miz_grids *grids = &weave->grids;
    grids->frame = seen->frame;
    grids->tunnels = crossings->tunnels;
    weave->orphans = crossings->orphans;
    *crossings = (miz_crossings){0};
    weave->dark_path = seen->dark_path;
    weave->outlined = seen->outlined;
    weave->threshold = seen->threshold;
    miz_bits_move(&grids->path, path);
    if (!miz_bits_copy(job, &seen->outside, &grids->outside) ||
        !miz_bits_inverse(job, &grids->path, &grids->hedge) ||
        !miz_plane_up_to(job, seen->tone, seen->threshold, &grids->ink) ||
        !miz_plane_copy(job, seen->tone, &grids->tone))
        return false;
    miz_bits_subtract(&grids->hedge, &grids->outside);
    return true;
}

/* Partings that pair off may be chance, unless there are many and all do, or the maze needs them.
 */
static bool is_believed(const view *seen, const miz_crossings *crossings, largest_area largest)
{
    bool needed = largest.alone < NEEDED * largest.joined;
    if (crossings->tunnels.count >= FEW_BRIDGES)
        return needed || crossings->explained >= NEARLY_ALL;
    size_t drawing = miz_plane_area(seen->tone) - miz_bits_count(&seen->outside);
    return needed && largest.joined >= LEAST_FLOOR * (double)drawing;
}

static bool try_mouths(miz_job *job, const view *seen, const miz_bits *floor, double alley,
                       double radius, best_yet *best)
{
    MIZ_SCOPED(miz_crossings) crossings = {0};
    MIZ_SCOPED(miz_bits) path = {0};
    if (!miz_find_crossings(job, floor, alley, radius, &crossings))
        return false;
    size_t count = crossings.tunnels.count;
    if (crossings.explained < (count < FEW_BRIDGES ? NEARLY_ALL : LEAST_EXPLAINED) ||
        (double)crossings.orphans.count > MOST_ORPHANS * (double)count)
        return true;
    largest_area largest = {0};
    if (!miz_bits_copy(job, floor, &path) ||
        !keep_parts(job, &crossings.tunnels, alley, &path, &largest))
        return false;
    double joined = largest.joined / (double)miz_bits_count(floor);
    double merit = largest.joined * joined * pow(crossings.explained, 4) * pow((double)count, 0.25);
    if (joined < LEAST_JOINED || largest.joined < SMALLEST_MAZE * alley * alley ||
        merit <= best->merit || !is_believed(seen, &crossings, largest))
        return true;
    best->merit = merit;
    if (!adopt(job, seen, &path, &crossings, &best->weave))
        return false;
    best->weave.grids.alley = alley;
    best->weave.whole = joined > WHOLE;
    return true;
}

static bool could_be_alleys(double width, const miz_bits *bits)
{
    return width >= NARROWEST_ALLEY && FEWEST_ALLEYS * width <= miz_max(bits->width, bits->height);
}

static bool try_floor(miz_job *job, const view *seen, miz_bits *floor, double alley, best_yet *best)
{
    static const double radii[] = {1, 1.5, 2.3, 3.2, 4.5, 6.5, 9, 13, 18}; /* cells */
    if (!could_be_alleys(alley, floor))
        return true;
    bool ok = miz_progress(job, "bridges", 0) &&
              miz_fill_holes(job, floor, LARGEST_SPECK * alley * alley);
    for (size_t i = 0; ok && i < MIZ_COUNT(radii) && 2 * radii[i] <= THICKEST_MOUTH * alley; i++)
        ok = try_mouths(job, seen, floor, alley, radii[i], best);
    return ok;
}

static bool try_outlined(miz_job *job, view *seen, miz_passage_widths widths, best_yet *best)
{
    MIZ_SCOPED(miz_bits) tubes = {0};
    seen->outlined = true;
    return miz_find_tubes(job, &seen->ground, &seen->outside, widths, &tubes) &&
           (!tubes.words || (miz_measure_passages(job, &tubes, &widths) &&
                             try_floor(job, seen, &tubes, widths.usual, best)));
}

/* The ground may be all floor; or the tubes may be its wider passages, or its narrower. */
static bool try_threshold(miz_job *job, view *seen, best_yet *best)
{
    miz_passage_widths widths;
    if (!miz_measure_passages(job, &seen->ground, &widths))
        return false;
    if (!could_be_alleys(widths.wide, &seen->ground))
        return true;
    if (!miz_open_country(job, &seen->ground, widths.wide, &seen->outside))
        return false;
    miz_bits_subtract(&seen->ground, &seen->outside);
    if (!try_floor(job, seen, &seen->ground, widths.usual, best))
        return false;
    return try_outlined(job, seen, widths, best) &&
           (widths.narrow < widths.wide / 3 ||
            try_outlined(job, seen,
                         (miz_passage_widths){widths.narrow, widths.narrow, widths.narrow}, best));
}

/* Otsu's threshold, and that of each of its classes: for shaded tubes, and for faint lines. */
static size_t list_thresholds(const size_t all[256], int thresholds[3])
{
    int middle = thresholds[0] = miz_otsu(all);
    size_t count = 1;
    for (int upper = 0; upper < 2; upper++) {
        size_t part[256] = {0};
        size_t ink = 0;
        size_t changed = 0;
        for (int level = 0; level < 256; level++)
            part[level] = (level > middle) == upper ? all[level] : 0;
        int threshold = miz_otsu(part);
        for (int level = 0; level < 256; level++) {
            ink += level <= middle ? all[level] : 0;
            changed += (level <= middle) != (level <= threshold) ? all[level] : 0;
        }
        if ((threshold > middle) == upper && (double)changed > OTHER_INK * (double)ink)
            thresholds[count++] = threshold;
    }
    return count;
}

/* True if the picture is of flat colours. */
static bool count_greys(const miz_plane *tone, size_t greys[256])
{
    enum { STEP = 7 };
    memset(greys, 0, 256 * sizeof *greys);
    for (size_t i = 0; i < miz_plane_area(tone); i += STEP)
        greys[tone->values[i]]++;
    size_t most = 0;
    for (int level = 0; level < 256; level++)
        most = greys[level] > most ? greys[level] : most;
    return (double)(most * STEP) >= FLAT_COLOUR * (double)miz_plane_area(tone);
}

/* Of the light ground and of the dark, which are tried side by side. */
typedef struct {
    const miz_settings *settings;
    miz_frame frame;
    miz_plane tones[2];
    best_yet best[2];
} grounds;

static void grounds_free(grounds *both)
{
    for (size_t i = 0; i < 2; i++) {
        miz_plane_free(&both->tones[i]);
        miz_weave_free(&both->best[i].weave);
    }
}

static bool try_ground(miz_job *job, void *context, size_t index)
{
    grounds *both = context;
    const miz_settings *settings = both->settings;
    bool dark_path = index == 1;
    miz_plane *tone = &both->tones[index];
    size_t greys[256];
    if (!count_greys(tone, greys) && !dark_path) {
        if (!miz_level_light(job, tone, SHADOW_WINDOW * miz_max(tone->width, tone->height),
                             DEEPEST_SHADOW))
            return false;
        count_greys(tone, greys);
    }
    int thresholds[3] = {(int)settings->threshold.value};
    size_t count = settings->threshold.given ? 1 : list_thresholds(greys, thresholds);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        view seen = {both->frame, tone, dark_path, false, thresholds[i], {0}, {0}};
        if (!miz_plane_up_to(job, tone, thresholds[i], &seen.ground))
            return false;
        miz_bits_invert(&seen.ground);
        ok = try_threshold(job, &seen, &both->best[index]);
        miz_bits_free(&seen.ground);
        miz_bits_free(&seen.outside);
    }
    return ok;
}

/* Paint over each tunnel with the colour of the floor before it. */
static bool level_bridges(miz_job *job, const miz_image *image, miz_weave *weave)
{
    const miz_grids *grids = &weave->grids;
    miz_box all = {0, 0, image->width, image->height};
    miz_image *level = weave->level = miz_image_reduce(job, image, all, 1);
    if (!level)
        return false;
    memcpy(level->note, image->note, sizeof level->note);
    size_t bytes = level->layout == MIZ_LAYOUT_RGB ? 3 : 1;
    double radius = OPENED_WIDTH * grids->alley * grids->frame.cell / 2;
    for (size_t i = 0; i < grids->tunnels.count; i++) {
        miz_point from =
            miz_to_picture(grids->frame, miz_point_of(grids->tunnels.items[i].ends[0]));
        miz_point to = miz_to_picture(grids->frame, miz_point_of(grids->tunnels.items[i].ends[1]));
        miz_cell sample = miz_cell_of(from);
        miz_box box =
            miz_box_common(all, miz_box_union(miz_box_round(sample, (int)radius + 1),
                                              miz_box_round(miz_cell_of(to), (int)radius + 1)));
        uint8_t colour[3];
        memcpy(colour,
               miz_image_row(level, miz_min(sample.y, all.bottom - 1)) +
                   bytes * (size_t)miz_min(sample.x, all.right - 1),
               bytes);
        double length = miz_distance(from, to);
        for (int y = box.top; y < box.bottom; y++) {
            for (int x = box.left; x < box.right; x++) {
                double along =
                    ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length;
                double aside =
                    ((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) / length;
                if (along >= 0 && along <= length && fabs(aside) <= radius)
                    memcpy(miz_image_row(level, y) + bytes * (size_t)x, colour, bytes);
            }
        }
    }
    return true;
}

bool miz_read_weave(miz_job *job, const miz_image *image, const miz_settings *settings,
                    miz_weave *weave)
{
    MIZ_SCOPED(miz_extract) extract = {0};
    MIZ_SCOPED(grounds) both = {.settings = settings};
    if (settings->raw || image->text.form != MIZ_TEXT_NONE)
        return true;
    if (!miz_extract_open(job, image, settings, &extract))
        return false;
    miz_window window =
        miz_window_on(extract.box, ceil(sqrt(miz_box_area(extract.box) / MOST_CELLS)));
    both.frame = window.frame;
    if (!miz_read_both_tones(job, &extract, window, both.tones) ||
        !miz_parallel(job, 2, try_ground, &both))
        return false;
    best_yet *best = &both.best[both.best[1].merit > both.best[0].merit];
    if (best->merit == 0)
        return true;
    *weave = best->weave;
    best->weave = (miz_weave){0};
    miz_passage_widths hedges;
    if (!miz_measure_passages(job, &weave->grids.hedge, &hedges))
        return false;
    weave->grids.line = hedges.usual;
    return miz_find_weave_ends(job, image, weave) && level_bridges(job, image, weave);
}

void miz_weave_free(miz_weave *weave)
{
    miz_grids *grids = &weave->grids;
    miz_plane_free(&grids->tone);
    miz_bits_free(&grids->ink);
    miz_bits_free(&grids->hedge);
    miz_bits_free(&grids->outside);
    miz_bits_free(&grids->path);
    free(grids->tunnels.items);
    miz_points_free(&weave->orphans);
    miz_points_free(&weave->doorways);
    miz_points_free(&weave->marks);
    miz_image_free(weave->level);
    *weave = (miz_weave){0};
}
