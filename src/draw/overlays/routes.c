/* A maze's diagram laid on its plan: blind alleys shaded, passages traced, junctions lettered. */
#include "puzzles/counting/routes.h"
#include "draw/overlays/tints.h"
#include "puzzles/threading/shade.h"
#include "solve/ways.h"

#include <stdlib.h>

/* In alleys. */
#define LINE_WIDTH 0.16
#define LETTER_SIZE 0.7

enum { MOST_LETTERED = 26 * 27 }; /* as far as ZZ; more would hide the plan, and go unread */

/* The colours of passages; the ends have green and blue. */
static const miz_colour hues[] = {MIZ_VERMILION, MIZ_SKY,   MIZ_PURPLE,
                                  MIZ_ORANGE,    MIZ_GREEN, MIZ_BLUE};

typedef struct {
    const miz_counted *counted;
    miz_drawing *drawing;
    const bool *live;
    bool *drawn; /* for each passage between junctions */
    miz_indices ways;
    miz_points line;
} tracing;

static size_t live_way_on(const tracing *work, size_t junction)
{
    const miz_graph *graph = &work->counted->junctions.graph;
    for (size_t i = 0; i < miz_degree(graph, junction); i++) {
        size_t way = miz_way_out(graph, junction, i);
        if (work->live[way / 2] && !work->drawn[way / 2])
            return way;
    }
    return MIZ_NONE;
}

static bool add_ways(miz_job *job, tracing *work, size_t start, miz_pen pen)
{
    work->line.count = 0;
    return miz_line_of_ways(job, &work->counted->skeleton, start, work->ways.items,
                            work->ways.count, &work->line) &&
           miz_add_line(job, work->drawing, work->line.items, work->line.count, pen);
}

/* One passage of the diagram: from a lettered junction, through any others, to the next. */
static bool trace(miz_job *job, tracing *work, size_t way, miz_pen pen)
{
    const miz_junctions *junctions = &work->counted->junctions;
    const miz_skeleton *skeleton = junctions->skeleton;
    size_t start = miz_way_from(&skeleton->graph, miz_link_way(junctions, way));
    work->ways.count = 0;
    for (size_t fork = start; way != MIZ_NONE;) {
        size_t link_way = miz_link_way(junctions, way);
        if (!miz_cross_junction(job, junctions, fork, miz_way_from(&skeleton->graph, link_way),
                                &work->ways) ||
            !MIZ_PUSH(job, &work->ways, link_way))
            return false;
        work->drawn[way / 2] = true;
        fork = miz_way_to(&skeleton->graph, link_way);
        size_t junction = junctions->of_fork[fork];
        bool lettered = work->counted->diagram.nodes[junction] != MIZ_NONE;
        way = lettered ? MIZ_NONE : live_way_on(work, junction);
    }
    return add_ways(job, work, start, pen);
}

/* Join up the mouths of a lettered junction, to show how far it reaches. */
static bool join_mouths(miz_job *job, tracing *work, size_t junction, miz_pen pen)
{
    const miz_junctions *junctions = &work->counted->junctions;
    bool is_end = miz_is_end(miz_query_of(junctions), junction);
    size_t hub = is_end ? junctions->roots.items[junction] : MIZ_NONE;
    for (size_t i = 0; i < miz_degree(&junctions->graph, junction); i++) {
        size_t way = miz_way_out(&junctions->graph, junction, i);
        size_t mouth = miz_way_from(&junctions->skeleton->graph, miz_link_way(junctions, way));
        if (!work->live[way / 2])
            continue;
        hub = hub == MIZ_NONE ? mouth : hub;
        work->ways.count = 0;
        if (hub != mouth && !(miz_cross_junction(job, junctions, hub, mouth, &work->ways) &&
                              add_ways(job, work, hub, pen)))
            return false;
    }
    return true;
}

static bool add_passages(miz_job *job, miz_drawing *drawing, const miz_counted *counted)
{
    const miz_junctions *junctions = &counted->junctions;
    bool *live = miz_live_passages(job, &junctions->graph, miz_query_of(junctions));
    tracing work = {counted, drawing, live,
                    .drawn = miz_alloc(job, junctions->graph.passages.count, sizeof(bool))};
    double alley = miz_plan_sizes(drawing, counted->solved).alley;
    miz_pen pen = {.width = fmax(LINE_WIDTH * alley, fmin(miz_drawing_pixel(drawing), alley))};
    bool ok = live && work.drawn;
    miz_drawing_layer(drawing, MIZ_LAYER_ROUTE);
    for (size_t node = 0, traced = 0; ok && node < counted->diagram.origins.count; node++) {
        size_t junction = counted->diagram.origins.items[node];
        for (size_t way; ok && (way = live_way_on(&work, junction)) != MIZ_NONE;) {
            pen.colour = hues[traced++ % MIZ_COUNT(hues)];
            ok = trace(job, &work, way, miz_styled_pen(drawing, pen, alley));
        }
        pen.colour = MIZ_CHARCOAL;
        ok = ok && join_mouths(job, &work, junction, miz_styled_pen(drawing, pen, alley));
    }
    free(live);
    free(work.drawn);
    free(work.ways.items);
    free(work.line.items);
    return ok;
}

static bool add_letter(miz_job *job, miz_drawing *drawing, const miz_counted *counted, size_t node,
                       miz_colour ground)
{
    const miz_solved *solved = counted->solved;
    const char *name = counted->names.items[node];
    miz_lettering lettering = {.colour = MIZ_WHITE,
                               .align = MIZ_ALIGN_CENTRE,
                               .bold = true,
                               .size = fmax(LETTER_SIZE * miz_plan_sizes(drawing, solved).alley,
                                            9 * miz_drawing_pixel(drawing))};
    double radius =
        (fmax(miz_text_width(name, lettering.size), lettering.size) + 0.7 * lettering.size) / 2;
    miz_point at = miz_node_place(counted, node);
    at.x = fmax(fmin(at.x, solved->image->width - 1 - radius), radius);
    at.y = fmax(fmin(at.y, solved->image->height - 1 - radius), radius);
    return miz_add_disc(job, drawing, at, 1.12 * radius, MIZ_WHITE) &&
           miz_add_disc(job, drawing, at, radius, ground) &&
           miz_add_text(job, drawing, at, name, lettering);
}

static bool add_letters(miz_job *job, miz_drawing *drawing, const miz_counted *counted)
{
    const miz_diagram *diagram = &counted->diagram;
    size_t ends = counted->goal + 1;
    for (size_t i = 0; i < counted->junctions.entrances.count; i++)
        ends += diagram->nodes[counted->junctions.entrances.items[i]] == ends;
    bool ok = true;
    miz_drawing_layer(drawing, MIZ_LAYER_LETTERS);
    size_t lettered = diagram->origins.count <= MOST_LETTERED ? diagram->origins.count : ends;
    for (size_t node = lettered; ok && node-- > 0;) {
        miz_colour ground = node == counted->goal ? MIZ_BLUE
                            : node < ends         ? MIZ_GREEN
                                                  : MIZ_CHARCOAL;
        ok = add_letter(job, drawing, counted, node, ground);
    }
    return ok;
}

static miz_drawing *draw(miz_job *job, const miz_counted *counted, const miz_settings *settings)
{
    const miz_solved *solved = counted->solved;
    if (!solved) {
        miz_fail(job, MIZ_ERROR_ARGUMENT, "a graph read from DOT has no plan to draw on");
        return NULL;
    }
    miz_bits shaded = {0};
    size_t mouths;
    miz_drawing *drawing =
        miz_styled_plan(miz_drawing_of_roomy_plan(job, solved), solved, settings);
    bool ok = drawing && miz_shade_blind_alleys(job, &counted->junctions, &shaded, &mouths) &&
              miz_add_shading(job, drawing, &counted->skeleton, &shaded) &&
              add_passages(job, drawing, counted) && add_letters(job, drawing, counted);
    miz_bits_free(&shaded);
    return miz_drawing_done(drawing, ok);
}

miz_drawing *miz_draw_routes(const miz_routes *routes, const miz_settings *settings,
                             miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    return miz_drawing_end(
        &job, MIZ_GIVEN(&job, routes) ? draw(&job, miz_counted_of(routes), settings) : NULL, error);
}
