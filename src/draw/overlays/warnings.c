/* The places to look at on an overlay: each is ringed, and labelled where the label hides least. */
#include "draw/overlays/overlay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In heights of a label's letters. */
static const double TAG_RADIUS = 0.95;
static const double TAG_CASING = 0.125;

static const double RING_EDGE = 1.1;    /* radii: the outside of a ring's line */
static const double MARKER_EDGE = 1.35; /* radii: the outside of the largest marker, the goal's */

/* All that is within `radius` of a level line, which runs `half` to each side of `middle`. */
typedef struct {
    miz_point middle;
    double half, radius;
} lozenge;

typedef struct {
    miz_point at;
    char label[48]; /* has room for every word at once; empty for a doubt that is no check's */
    lozenge tag;
} warning;

typedef struct {
    MIZ_LIST(warning) rings;
    double radius;
    miz_sizes sizes;
} warnings;

/* Places that are well within one ring share it. */
static bool warn(miz_job *job, warnings *list, miz_point at, const char *word)
{
    size_t i = 0;
    while (i < list->rings.count && miz_distance(list->rings.items[i].at, at) > list->radius / 2)
        i++;
    if (i == list->rings.count && !MIZ_PUSH(job, &list->rings, (warning){.at = at}))
        return false;
    char *label = list->rings.items[i].label;
    size_t used = strlen(label);
    snprintf(label + used, sizeof list->rings.items->label - used, "%s%s",
             used && *word ? ", " : "", word);
    return true;
}

static bool warn_of_check(miz_job *job, warnings *list, miz_check check, const char *name)
{
    return check.outcome != MIZ_FAILED || warn(job, list, check.at, name);
}

static bool gather_warnings(miz_job *job, const miz_solved *solved, warnings *list)
{
    const miz_solution *solution = &solved->public;
    bool ok = (!solved->has_thinnest || warn(job, list, solved->thinnest, "thinnest hedge")) &&
              warn_of_check(job, list, solution->sealed, "sealed") &&
              warn_of_check(job, list, solution->strict, "strict") &&
              warn_of_check(job, list, solution->width, "width");
    for (size_t i = 0; ok && i < solution->doubt_count; i++)
        ok = !solution->doubts[i].placed || warn(job, list, solution->doubts[i].at, "");
    return ok;
}

static double overlap(lozenge a, lozenge b)
{
    miz_point apart = {fmax(fabs(a.middle.x - b.middle.x) - a.half - b.half, 0),
                       a.middle.y - b.middle.y};
    return fmax(a.radius + b.radius - miz_distance(apart, (miz_point){0, 0}), 0);
}

/* How far `tag` cuts into the ends, the rings, and the tags of the rings before `ring`. */
static double harm(const miz_solution *solution, const warnings *list, const warning *ring,
                   lozenge tag)
{
    double marker = MARKER_EDGE * list->sizes.marker;
    double sum = 0;
    if (solution->goal_kind != MIZ_END_NONE)
        sum += overlap(tag, (lozenge){solution->goal, 0, marker});
    for (size_t i = 0; i < solution->entrance_count; i++)
        sum += overlap(tag, (lozenge){solution->entrances[i].at, 0, marker});
    for (const warning *other = list->rings.items; other < list->rings.items + list->rings.count;
         other++)
        sum += overlap(tag, (lozenge){other->at, 0, RING_EDGE * list->radius}) +
               (other < ring ? overlap(tag, other->tag) : 0);
    return sum;
}

/* The middle of something that reaches `reach` each way, moved to lie within `size` pixels. */
static double kept_within(double middle, double reach, int size)
{
    return fmax(fmin(middle, size - 0.5 - reach), reach - 0.5);
}

/* Against the ring, on the first of these sides that is clear, or else on the least crowded. */
static lozenge place_tag(const miz_solved *solved, const warnings *list, const warning *ring,
                         const char *text)
{
    static const miz_point sides[] = {{0, -1},      {0, 1},      {-1, 0},     {1, 0},
                                      {-0.6, -0.8}, {0.6, -0.8}, {-0.6, 0.8}, {0.6, 0.8}};
    double size = list->sizes.text;
    lozenge tag = {.half = fmax(miz_text_width(text, size) - size, 0) / 2,
                   .radius = (TAG_RADIUS + TAG_CASING) * size};
    double away = RING_EDGE * list->radius + tag.radius;
    lozenge best = tag;
    double least = INFINITY;
    for (size_t i = 0; i < MIZ_COUNT(sides) && least > TAG_CASING * size; i++) {
        double aside = sides[i].x * away + (sides[i].x == 0 ? 0 : copysign(tag.half, sides[i].x));
        tag.middle.x = kept_within(ring->at.x + aside, tag.half + tag.radius, solved->image->width);
        tag.middle.y =
            kept_within(ring->at.y + sides[i].y * away, tag.radius, solved->image->height);
        double cost = harm(&solved->public, list, ring, tag);
        if (cost < least) {
            least = cost;
            best = tag;
        }
    }
    return best;
}

static bool add_label(miz_job *job, miz_drawing *drawing, const miz_solved *solved,
                      const warnings *list, warning *ring)
{
    const char *text = *ring->label ? ring->label : "?";
    double size = list->sizes.text;
    ring->tag = place_tag(solved, list, ring, text);
    miz_point middle = ring->tag.middle;
    miz_point line[] = {{middle.x - ring->tag.half, middle.y},
                        {middle.x + ring->tag.half, middle.y}};
    miz_pen pen = {.colour = MIZ_YELLOW,
                   .width = 2 * TAG_RADIUS * size,
                   .casing = TAG_CASING * size,
                   .casing_colour = MIZ_BLACK};
    miz_lettering lettering = {
        .colour = MIZ_BLACK, .size = size, .align = MIZ_ALIGN_CENTRE, .bold = true};
    return miz_add_line(job, drawing, line, MIZ_COUNT(line), pen) &&
           miz_add_text(job, drawing, middle, text, lettering);
}

bool miz_add_ends_and_warnings(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    warnings list = {.radius = miz_warning_radius(drawing, solved),
                     .sizes = miz_plan_sizes(drawing, solved)};
    bool ok = gather_warnings(job, solved, &list);
    for (size_t i = 0; ok && i < list.rings.count; i++)
        ok = miz_add_warning(job, drawing, solved, list.rings.items[i].at);
    ok = ok && miz_add_ends(job, drawing, solved);
    miz_drawing_layer(drawing, MIZ_LAYER_BADGES);
    for (size_t i = 0; ok && i < list.rings.count; i++)
        ok = add_label(job, drawing, solved, &list, &list.rings.items[i]);
    free(list.rings.items);
    return ok;
}
