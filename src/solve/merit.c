/* How well an attempt explains the drawing. */
#include "solve/attempt.h"

#include "image/morphology.h"

#define LEAST_EXPLAINED 0.33 /* hollow hedges and groves leave about a half to the alleys */
#define LEAST_COVERED 0.74   /* of the ink, by a line that is meant to be walked */
#define RARER_EXPLAINED 0.75 /* by a reading that took ink away to find its route */
#define LINE_CENTRE 0.25     /* of the drawing's width, from its middle */
#define LINE_WINDING 6.0
#define MOST_LOST 0.42  /* of the ink: dotted lines and letters come to less */
#define OPEN_GROUND 1.9 /* alleys wide */
/* Of the ground: where two doorways lead to so much, wide cells are no fault. */
#define ALL_BUT 0.97
#define FINEST_ALLEY 1.6  /* pixels, in anything but a two-colour bitmap */
#define MOST_SQUARES 0.07 /* to a cell of a bitmap's path: a chamber holds fewer */
#define BLOT 3.0          /* lines wide */
#define MOST_BROAD 0.33   /* of the ground or the hedge: a chamber or a bench takes less */
#define LEAST_WINDING 1.08
#define LEAST_HEDGED 0.3   /* of the hedge that alleys so wide would need */
#define SMALLEST_MAZE 2.5  /* alleys and lines, to a side */
#define SHORTEST_ROUTE 4.0 /* alleys */
enum { MOST_DOORS = 6, FEWEST_UNDERPASSES = 6 };

static bool is_at_a_door(const miz_site *site, miz_cell cell)
{
    return site->doors.count > 0 &&
           miz_distance(
               miz_point_of(cell),
               miz_point_of(site->doors.items[miz_nearest_door(site, miz_point_of(cell))])) <=
               2 * site->alley;
}

/* Of the ink in the line's box, the share that the route runs along. */
static bool weigh_line(miz_job *job, miz_attempt *attempt)
{
    const miz_site *site = &attempt->site;
    MIZ_SCOPED(miz_bits) traced = {0};
    MIZ_SCOPED(miz_bits) near = {0};
    MIZ_SCOPED(miz_bits) boxed = {0};
    if (!miz_trace_chain(job, &site->path, &attempt->route.chain, &traced) ||
        !miz_dilate(job, &traced, site->alley + fmin(site->alley, site->reading->line) / 2,
                    &near) ||
        !miz_bits_cut(job, &site->path, site->outline.box, &boxed))
        return false;
    attempt->covered = attempt->explained =
        (double)miz_bits_count_both(&near, &site->path) / fmax((double)miz_bits_count(&boxed), 1);
    return true;
}

static bool weigh_alleys(miz_job *job, miz_attempt *attempt)
{
    miz_site *site = &attempt->site;
    double ground = (double)miz_bits_count(&site->path);
    double region = ground;
    /* Labelling a huge bitmap costs more than solving it, and its doorways leave no doubt. */
    if (!miz_site_one_pixel(site) || site->regions.items) {
        if (!miz_site_find_regions(job, site))
            return false;
        region =
            (double)miz_piece_at(&site->regions, attempt->ends.goal.x, attempt->ends.goal.y)->area;
    }
    double width = miz_site_walked_width(site);
    attempt->explained = region / ground;
    attempt->covered = fmin(attempt->route.length * width / region, 1);
    return true;
}

static bool is_sparse(const miz_site *site)
{
    const miz_reading *reading = site->reading;
    size_t hedge = miz_bits_count(&reading->hedge) -
                   miz_bits_count_both(&reading->hedge, &site->outline.outside);
    return (double)hedge <
           LEAST_HEDGED * site->outline.area * reading->line / (reading->line + site->alley);
}

/* Squares of four cells, which alleys one cell wide do not hold. */
static size_t count_open_squares(const miz_bits *path)
{
    size_t count = 0;
    for (size_t i = path->stride; i < path->stride * (size_t)path->height; i++) {
        uint64_t both = path->words[i] & path->words[i - path->stride];
        count += miz_ones(both & both >> 1);
    }
    return count;
}

static bool is_mostly_broader(miz_job *job, const miz_bits *bits, double width, bool *broader)
{
    MIZ_SCOPED(miz_bits) wide = {0};
    if (!miz_open(job, bits, width / 2, &wide))
        return false;
    *broader = (double)miz_bits_count(&wide) > MOST_BROAD * (double)miz_bits_count(bits);
    return true;
}

/* Whether much of the ground is far wider than an alley, or a drawing full of gaps is of blots. */
static bool is_open_country(miz_job *job, const miz_site *site, bool *open)
{
    const miz_reading *reading = site->reading;
    *open = false;
    if (miz_site_one_pixel(site))
        *open = (double)count_open_squares(&site->path) >
                MOST_SQUARES * (double)miz_bits_count(&site->path);
    if (miz_site_one_pixel(site) || reading->recipe.thin_path)
        return true;
    return is_mostly_broader(job, &site->path, OPEN_GROUND * site->alley, open) &&
           (*open || site->doors.count <= 2 || reading->hatched ||
            is_mostly_broader(job, &reading->hedge, BLOT * reading->line, open));
}

/* Of the ink in the maze's box, the share that is no hedge. */
static double lost_share(const miz_site *site)
{
    const miz_reading *reading = site->reading;
    miz_box box = site->outline.box;
    double ink = 0;
    double kept = 0;
    for (int y = box.top; reading->recipe.tidy && !reading->recipe.thin_path && y < box.bottom;
         y++) {
        for (size_t i = (size_t)box.left / 64; i <= (size_t)(box.right - 1) / 64; i++) {
            uint64_t inked = miz_bits_row(&reading->ink, y)[i];
            ink += miz_ones(inked);
            kept += miz_ones(inked & miz_bits_row(&reading->hedge, y)[i]);
        }
    }
    return ink > 0 ? 1 - kept / ink : 0;
}

/* A doorway that leads nowhere is more often a fault, and so counts for more. */
static size_t count_gaps(const miz_attempt *attempt)
{
    size_t blind = 0;
    for (size_t i = 0; i < attempt->ends.starts.count; i++)
        blind += attempt->route.lengths[i] < 0;
    return attempt->site.doors.count + blind / 2;
}

/* An alley that passes under another is drawn as stretches shut at both ends. */
static bool doubt_weave(miz_job *job, miz_attempt *attempt)
{
    const miz_site *site = &attempt->site;
    const miz_pieces *regions = &site->regions;
    if (!site->room.values || !is_at_a_door(site, attempt->ends.goal) || miz_site_on_line(site))
        return true;
    MIZ_SCOPED_MEMORY miz_cell *peaks = miz_alloc(job, regions->count, sizeof *peaks);
    if (!peaks)
        return false;
    miz_pieces_peaks(regions, &site->room, peaks);
    const miz_piece *walked = miz_piece_at(regions, attempt->ends.goal.x, attempt->ends.goal.y);
    size_t count = 0;
    miz_point at = {0, 0};
    for (size_t i = 0; i < regions->count; i++) {
        double width =
            miz_width_of_room(miz_plane_at(&site->room, peaks[i].x, peaks[i].y)) / site->alley;
        if (&regions->items[i] != walked && width >= 0.8 && width <= 1.5 &&
            (double)regions->items[i].area >= site->alley * site->alley) {
            at = miz_cell_pixel(site, peaks[i]);
            count++;
        }
    }
    return count < FEWEST_UNDERPASSES ||
           miz_remark_add(
               job, &attempt->doubts, &at,
               "%zu stretches of alley are shut at both ends, as where alleys cross over and under "
               "each other. Such crossings are read as hedges, so there may be a shorter way.",
               count);
}

static bool doubt_shape(miz_job *job, miz_attempt *attempt)
{
    const miz_site *site = &attempt->site;
    miz_point start = miz_cell_pixel(site, attempt->route.chain.items[0]);
    if (miz_site_on_line(site) && attempt->covered < LEAST_COVERED)
        return miz_remark_add(job, &attempt->doubts, &start,
                              "The route follows only %.0f%% of the line, so the ends are a guess: "
                              "give --from and --to.",
                              100 * attempt->covered);
    double off_centre = miz_distance(miz_point_of(attempt->ends.goal), site->outline.middle) /
                        sqrt(site->outline.area);
    if (miz_site_on_line(site) && attempt->ends.goal_kind == MIZ_END_FAR_END &&
        (off_centre > LINE_CENTRE || attempt->winding < LINE_WINDING))
        return miz_remark_add(job, &attempt->doubts, &start,
                              "The line does not wind in to a centre, so the ends are a guess: "
                              "give --from and --to.");
    bool rare = attempt->style != MIZ_ORDINARY && attempt->style != MIZ_FAINT;
    if (attempt->explained < (rare ? RARER_EXPLAINED : LEAST_EXPLAINED))
        return miz_remark_add(
            job, &attempt->doubts, &start,
            "Only %.0f%% of the alleys can be reached, so this may be no maze, or one whose alleys "
            "cross over each other: if the ends are right, give them with --from and --to.",
            100 * attempt->explained);
    bool open = false;
    bool plain = !miz_site_one_pixel(site) && site->doors.count == 2 &&
                 attempt->explained > ALL_BUT && attempt->ends.goal_kind == MIZ_END_DOORWAY;
    if (!plain && !is_open_country(job, site, &open))
        return false;
    bool unresolved = !miz_site_one_pixel(site) && !miz_site_on_line(site) &&
                      site->alley * site->sheet->frame.cell < FINEST_ALLEY;
    if (open || unresolved || is_sparse(site))
        return miz_remark_add(job, &attempt->doubts, &start,
                              "The drawing has too few alleys to be a maze: if the ends are right, "
                              "give them with --from and --to.");
    if (attempt->winding < LEAST_WINDING || attempt->route.length < SHORTEST_ROUTE * site->alley ||
        miz_box_short_side(site->outline.box) < SMALLEST_MAZE * (site->alley + site->reading->line))
        return miz_remark_add(job, &attempt->doubts, &start,
                              "The route hardly turns, so this may be no maze: if the ends are "
                              "right, give them with --from and --to.");
    if (lost_share(site) > MOST_LOST)
        return miz_remark_add(job, &attempt->doubts, &start,
                              "%.0f%% of the ink was set aside as clutter, so hedges may be "
                              "missing: look at --stages, and try --speck 0.",
                              100 * lost_share(site));
    if (count_gaps(attempt) > MOST_DOORS && attempt->ends.guess == MIZ_NO_GUESS)
        return miz_remark_add(job, &attempt->doubts, &start,
                              "The outer hedge has %zu gaps, so it may be misread: if the ends are "
                              "right, give them with --from and --to.",
                              site->doors.count);
    return true;
}

static bool doubt_other_mazes(miz_job *job, miz_attempt *attempt)
{
    const miz_site *site = &attempt->site;
    const miz_boxes *others = &site->outline.others;
    for (size_t i = 0; others->count > 0 && i <= others->count; i++) {
        miz_box box = i ? others->items[i - 1] : miz_box_grown(site->outline.box, (int)site->alley);
        miz_point first = miz_site_pixel(site, (miz_point){box.left, box.top});
        miz_point last = miz_site_pixel(site, (miz_point){box.right, box.bottom});
        miz_point middle = miz_between(first, last, 0.5);
        if (!miz_remark_add(job, &attempt->doubts, i ? &middle : NULL,
                            "%s --crop %.0f,%.0f,%.0f,%.0f.",
                            i ? "For another maze, give"
                              : "The page holds several mazes. For this one, the largest, give",
                            first.x, first.y, last.x, last.y))
            return false;
    }
    return true;
}

bool miz_attempt_weigh(miz_job *job, miz_attempt *attempt)
{
    const miz_cells *chain = &attempt->route.chain;
    if (!(miz_site_on_line(&attempt->site) ? weigh_line(job, attempt) : weigh_alleys(job, attempt)))
        return false;
    if (chain->count == 0)
        return true;
    double direct =
        miz_distance(miz_point_of(chain->items[0]), miz_point_of(chain->items[chain->count - 1]));
    double longest = 0;
    for (size_t i = 0; i < attempt->ends.starts.count; i++)
        longest = fmax(longest, attempt->route.lengths[i]);
    attempt->winding = longest / fmax(direct, sqrt(attempt->site.outline.area / MIZ_PI) / 2);
    if (!miz_explain_guess(job, &attempt->site, &attempt->ends, &attempt->doubts) ||
        !doubt_weave(job, attempt))
        return false;
    if (attempt->ends.start_kind == MIZ_END_GIVEN && attempt->ends.goal_kind == MIZ_END_GIVEN)
        return true;
    return doubt_shape(job, attempt) && doubt_other_mazes(job, attempt);
}

double miz_attempt_merit(const miz_attempt *attempt)
{
    if (attempt->ends.starts.count == 0)
        return 0;
    bool on_line = miz_site_on_line(&attempt->site);
    bool given =
        attempt->ends.start_kind == MIZ_END_GIVEN && attempt->ends.goal_kind == MIZ_END_GIVEN;
    /* Any drawing has lines, so walking on one earns nothing until it covers most of them. */
    double merit = on_line && !given
                       ? attempt->covered * attempt->covered * attempt->covered
                       : fmin(2 * attempt->explained, 1) * (0.4 + 0.6 * sqrt(attempt->covered));
    if (attempt->route.chain.count == 0)
        return on_line ? 0 : 0.2 * fmin(2 * attempt->explained, 1);
    merit *= fmin(attempt->winding / 3, 1) / 2 + 0.5;
    merit /= 1 + attempt->ends.on_hedges;
    if (!given && attempt->site.doors.count > MOST_DOORS)
        merit *= (double)MOST_DOORS / (double)attempt->site.doors.count;
    return attempt->ends.guess == MIZ_NO_GUESS ? merit : merit / 2;
}
