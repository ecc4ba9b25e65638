/* A walk on its plan. The walker keeps to one side, so a passage walked twice shows two lines. */
#include "puzzles/threading/walk.h"
#include "draw/overlays/tints.h"

#include <stdlib.h>

/* In alleys. */
#define SIDE_STEP 0.21 /* from the middle of the alley to the line */
#define LINE_WIDTH 0.16
#define ARROW_WIDTH 0.46
#define ARROW_SPACING 4.0
#define MARK_WIDTH 0.08
#define MARK_REACH 0.4   /* of a mark, to either side of the middle */
#define MARK_SPACING 0.2 /* between a passage's two marks */
#define ISLAND_HALO 0.1

#define SHARE_OF_ROOM 0.55 /* the farthest that the line goes from the middle towards a hedge */
/* Pixels of the drawing to an alley: in less, marks only blot the walk. */
#define NARROWEST_MARKED 6.0
#define ISLAND_OPACITY 0.75
#define SHARPEST_MITRE (-0.3) /* the cosine of the sharpest bend that is not rounded */
enum { CAP_SEGMENTS = 6, MOST_ARROWS = 5000 };

static miz_point unit_from(miz_point a, miz_point b)
{
    double length = miz_distance(a, b);
    return length > 0 ? (miz_point){(b.x - a.x) / length, (b.y - a.y) / length} : (miz_point){0, 0};
}

static miz_point moved(miz_point at, miz_point heading, double ahead, double right)
{
    return (miz_point){at.x + ahead * heading.x - right * heading.y,
                       at.y + ahead * heading.y + right * heading.x};
}

/* Round the tip of a dead end, from one side of the alley to the other. */
static bool turn_about(miz_job *job, miz_point at, miz_point heading, double right,
                       miz_points *line)
{
    for (int i = 0; i < CAP_SEGMENTS; i++) {
        double angle = MIZ_PI * i / CAP_SEGMENTS;
        if (!MIZ_PUSH(job, line, moved(at, heading, fabs(right) * sin(angle), right * cos(angle))))
            return false;
    }
    return true;
}

/* In pixels, to the walker's right: less than the usual step where the alley is narrow. */
static double side_step(const miz_walked *walk, miz_point at, double alley)
{
    miz_frame frame = walk->skeleton.maze->frame;
    double room = miz_room_at(&walk->skeleton.terrain, miz_cell_of(miz_to_grid(frame, at)));
    double step = fmin(SIDE_STEP * alley, SHARE_OF_ROOM * fmax(room, 0) * frame.cell);
    return walk->public.method == MIZ_LEFT_HAND ? -step : step;
}

static bool keep_to_side(miz_job *job, const miz_walked *walk, double alley, miz_points *line)
{
    const miz_point *points = walk->points.items;
    size_t count = walk->points.count;
    bool ok = true;
    for (size_t i = 0; ok && count > 1 && i < count; i++) {
        size_t next = i + 1 < count ? i + 1 : i;
        miz_point out = unit_from(points[next - 1], points[next]);
        miz_point in = i > 0 ? unit_from(points[i - 1], points[i]) : out;
        double right = side_step(walk, points[i], alley);
        double cosine = in.x * out.x + in.y * out.y;
        if (cosine < SHARPEST_MITRE) {
            ok = turn_about(job, points[i], in, right, line) &&
                 MIZ_PUSH(job, line, moved(points[i], out, 0, right));
        } else {
            miz_point mitre = {(in.x + out.x) / (1 + cosine), (in.y + out.y) / (1 + cosine)};
            ok = MIZ_PUSH(job, line, moved(points[i], mitre, 0, right));
        }
    }
    return ok;
}

static bool add_walk(miz_job *job, miz_drawing *drawing, const miz_walked *walk)
{
    const miz_solved *solved = walk->solved;
    double alley = miz_plan_sizes(drawing, solved).alley;
    miz_pen pen = {.colour = miz_route_pen(drawing, solved).colour,
                   .width = fmax(LINE_WIDTH * alley, fmin(miz_drawing_pixel(drawing), alley)),
                   .arrow = ARROW_WIDTH * alley,
                   .arrow_spacing = fmax(ARROW_SPACING * alley, walk->public.length / MOST_ARROWS)};
    if (solved->maze.on_line) {
        pen.casing = pen.width / 3;
        pen.casing_colour = MIZ_WHITE;
    }
    pen = miz_styled_pen(drawing, pen, alley);
    miz_points line = {0};
    miz_drawing_layer(drawing, MIZ_LAYER_ROUTE);
    miz_drawing_during(drawing, 0, 1);
    bool ok = keep_to_side(job, walk, alley, &line) &&
              miz_add_line(job, drawing, line.items, line.count, pen);
    free(line.items);
    return ok;
}

/* The steps along the mark's way to its place. On a short passage, the marks from both ends share
 * the middle, where they would otherwise crowd and be miscounted. */
static size_t place_mark(const miz_skeleton *skeleton, miz_mark *mark)
{
    const miz_passage *link = &skeleton->graph.passages.items[mark->way / 2];
    double rooms = miz_fork_room(skeleton, link->ends[0]) + miz_fork_room(skeleton, link->ends[1]);
    if (link->length < rooms + 3 * MARK_SPACING * skeleton->alley) {
        mark->way -= mark->way % 2;
        return miz_way_steps(skeleton, mark->way) / 2;
    }
    return miz_steps_to_clear(skeleton, mark->way,
                              miz_fork_room(skeleton, link->ends[mark->way % 2]));
}

/* A stroke across the mouth of the passage; the second stands behind the first. */
static bool add_mark(miz_job *job, miz_drawing *drawing, const miz_walked *walk, miz_mark mark)
{
    const miz_skeleton *skeleton = &walk->skeleton;
    miz_frame frame = skeleton->maze->frame;
    size_t steps = place_mark(skeleton, &mark);
    size_t span = (size_t)(skeleton->alley / 3) + 1;
    miz_point before =
        miz_point_of(miz_way_cell(skeleton, mark.way, steps > span ? steps - span : 0));
    miz_point after = miz_point_of(miz_way_cell(skeleton, mark.way, steps + span));
    miz_point heading = unit_from(before, after);
    miz_point at = miz_to_picture(frame, miz_point_of(miz_way_cell(skeleton, mark.way, steps)));

    double alley = miz_plan_sizes(drawing, walk->solved).alley;
    double ahead = (mark.second ? 0.5 : -0.5) * MARK_SPACING * alley;
    miz_point stroke[] = {moved(at, heading, ahead, -MARK_REACH * alley),
                          moved(at, heading, ahead, MARK_REACH * alley)};
    bool blue_walk = miz_route_pen(drawing, walk->solved).colour == MIZ_BLUE;
    miz_drawing_layer(drawing, MIZ_LAYER_MARKS);
    miz_drawing_during(drawing, mark.walked, mark.walked);
    return miz_add_line(
        job, drawing, stroke, MIZ_COUNT(stroke),
        (miz_pen){.colour = blue_walk ? MIZ_ORANGE : MIZ_BLUE, .width = MARK_WIDTH * alley});
}

/* With a halo, since a hairline has too little body to show a tint. */
static bool add_islands(miz_job *job, miz_drawing *drawing, const miz_skeleton *skeleton)
{
    const miz_grids *maze = skeleton->maze;
    double halo = maze->line > skeleton->alley / 3 ? 0 : fmax(1, ISLAND_HALO * skeleton->alley);
    miz_drawing_layer(drawing, MIZ_LAYER_ISLANDS);
    return miz_add_grown_tint(job, drawing, maze, &skeleton->terrain.islands,
                              halo - skeleton->terrain.margin, miz_faded(MIZ_SKY, ISLAND_OPACITY));
}

static bool add_threading(miz_job *job, miz_drawing *drawing, const miz_walked *walk)
{
    const miz_solved *solved = walk->solved;
    if (walk->public.method == MIZ_SHADE) {
        if (!miz_add_shading(job, drawing, &walk->skeleton, &walk->shaded))
            return false;
        miz_drawing_during(drawing, 0, 1);
        return miz_add_route(job, drawing, solved);
    }
    bool ok = add_islands(job, drawing, &walk->skeleton) && add_walk(job, drawing, walk);
    bool legible =
        miz_plan_sizes(drawing, solved).alley >= NARROWEST_MARKED * miz_drawing_pixel(drawing);
    for (size_t i = 0; ok && legible && i < walk->marks.count; i++)
        ok = add_mark(job, drawing, walk, walk->marks.items[i]);
    return ok;
}

miz_drawing *miz_draw_walk(const miz_walk *walk, const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    const miz_walked *whole = miz_walked_of(walk);
    miz_drawing *drawing =
        MIZ_GIVEN(&job, walk) ? miz_drawing_of_roomy_plan(&job, whole->solved) : NULL;
    if (drawing && miz_styled_plan(drawing, whole->solved, settings) &&
        add_threading(&job, drawing, whole)) {
        miz_drawing_during(drawing, 0, 0);
        miz_add_ends(&job, drawing, whole->solved);
    }
    return miz_drawing_end(&job, drawing, error);
}
