/* The checks on those parts of a course that the readers have not checked. */
#include "solve/course/course.h"

#include "maze/route/tunnels.h"
#include "maze/weave/mouths.h"

/* In alleys. */
#define NARROWEST 0.35 /* that a route may squeeze through */
#define BY_AN_END 1.3  /* where a mark may stand, or the line leaves the middle */
#define BY_A_MOUTH 0.45
#define DIP_REACH 0.3 /* before and after a line that crosses the route */
#define BY_THE_ROUTE 1.2

#define FAINTEST_LINE 0.3 /* of the floor's own brightness is lost under it */

bool miz_near_line(miz_job *job, const miz_grids *grids, const miz_point *line, size_t count,
                   double reach, miz_bits *near)
{
    if (!miz_bits_like(job, &grids->path, near))
        return false;
    for (size_t i = 1; i < count; i++)
        miz_bits_stroke(near, miz_to_grid(grids->frame, line[i - 1]),
                        miz_to_grid(grids->frame, line[i]), 2 * reach, true);
    return true;
}

static bool mark_exempt(miz_job *job, const miz_course *course, miz_bits *exempt)
{
    const miz_grids *grids = &course->solved.maze;
    const miz_solution *base = &course->solved.other->public;
    const miz_cells *stops = &course->ends.stops;
    if (!miz_near_line(job, grids, base->route, course->weave ? 0 : base->route_count,
                       grids->alley / 2, exempt))
        return false;
    double reach = BY_AN_END * grids->alley;
    miz_bits_disc(exempt, miz_point_of(course->plot.chain.items[0]), reach, true);
    miz_bits_disc(exempt, miz_point_of(course->ends.goal), reach, true);
    for (size_t i = 0; i < stops->count; i++)
        miz_bits_disc(exempt, miz_point_of(stops->items[i]), reach, true);
    for (size_t i = 0; i < course->plot.under.count; i++) {
        const miz_point *mouths = course->solved.public.route + course->plot.under.items[i];
        miz_bits_stroke(exempt, miz_to_grid(grids->frame, mouths[0]),
                        miz_to_grid(grids->frame, mouths[1]),
                        2 * BY_A_MOUTH * grids->alley + grids->line, true);
    }
    return true;
}

static int tone_at(const miz_plane *tone, miz_point at)
{
    miz_cell cell = miz_cell_of(at);
    return miz_plane_at(tone, cell.x, cell.y);
}

/* Darker than the floor before and after it, from side to side of the way. */
static bool crosses_a_line(const miz_grids *grids, miz_point at, miz_point ahead)
{
    double reach = DIP_REACH * grids->alley + 1;
    for (int side = -1; side <= 1; side++) {
        miz_point here = miz_along(at, (miz_point){-ahead.y, ahead.x}, side * grids->alley / 4);
        int floor = miz_min(tone_at(&grids->tone, miz_along(here, ahead, reach)),
                            tone_at(&grids->tone, miz_along(here, ahead, -reach)));
        if (tone_at(&grids->tone, here) >= (1 - FAINTEST_LINE) * floor)
            return false;
    }
    return true;
}

static bool fail_check(miz_job *job, miz_course *course, miz_check *check, const char *code,
                       const char *reason, miz_point place)
{
    if (check->outcome != MIZ_PASSED)
        return true;
    miz_point at = miz_to_picture(course->solved.maze.frame, place);
    *check = (miz_check){MIZ_FAILED, at, reason};
    return MIZ_DOUBT(job, &course->doubts, code, MIZ_NO_REMEDY, &at, "At %.0f,%.0f %s.", at.x, at.y,
                     reason);
}

static bool check_place(miz_job *job, miz_course *course, miz_point at, miz_point ahead)
{
    const miz_grids *grids = &course->solved.maze;
    miz_solution *solution = &course->solved.public;
    miz_cell cell = miz_cell_of(at);
    double width = miz_width_of_room(miz_plane_at(&course->room, cell.x, cell.y)) +
                   2 * solution->clearance / grids->frame.cell;
    return (width >= NARROWEST * grids->alley ||
            fail_check(job, course, &solution->width, "narrow-gap",
                       "the route squeezes through a gap far narrower than an alley", at)) &&
           (!miz_plane_exists(&grids->tone) || !crosses_a_line(grids, at, ahead) ||
            fail_check(job, course, &solution->strict, "strict-differs",
                       "the route crosses a faint line", at));
}

static bool check_along(miz_job *job, miz_course *course)
{
    const miz_solution *solution = &course->solved.public;
    miz_frame frame = course->solved.maze.frame;
    MIZ_SCOPED(miz_bits) exempt = {0};
    if (!mark_exempt(job, course, &exempt))
        return false;
    for (size_t i = 1; i < solution->route_count; i++) {
        miz_point from = miz_to_grid(frame, solution->route[i - 1]);
        miz_point to = miz_to_grid(frame, solution->route[i]);
        double length = miz_distance(from, to);
        for (int step = 0; step < length; step++) {
            miz_point ahead = {(to.x - from.x) / length, (to.y - from.y) / length};
            miz_point at = miz_along(from, ahead, step);
            if (!miz_bit_at(&exempt, at) && !check_place(job, course, at, ahead))
                return false;
        }
    }
    return true;
}

/* Half a bridge by the route may be one that it turns at. Two that it can reach may be a short
 * cut. */
static bool doubt_orphans(miz_job *job, miz_course *course)
{
    const miz_grids *grids = &course->solved.maze;
    const miz_solution *solution = &course->solved.public;
    const miz_points *orphans = &course->weave->orphans;
    MIZ_SCOPED(miz_bits) near = {0};
    MIZ_SCOPED(miz_bits) reached = {0};
    if (!miz_near_line(job, grids, solution->route, solution->route_count,
                       BY_THE_ROUTE * (grids->alley + grids->line), &near) ||
        !miz_flood_by_tunnels(job, &grids->path, &grids->tunnels, &course->ends.goal, 1, &reached))
        return false;
    for (size_t i = 0; i < solution->bridge_count; i++) /* the user may have marked it */
        miz_bits_disc(&reached, miz_to_grid(grids->frame, solution->bridges[i]),
                      grids->alley + grids->line, false);
    for (size_t i = 0, count = 0; i < orphans->count; i++) {
        if (!miz_bit_at(&reached, orphans->items[i]) ||
            (++count < 2 && !miz_bit_at(&near, orphans->items[i])))
            continue;
        miz_point at = miz_to_picture(grids->frame, orphans->items[i]);
        return MIZ_DOUBT(job, &course->doubts, "unclear-bridge", MIZ_NO_REMEDY, &at,
                         "An alley seems to pass under another at %.0f,%.0f, but not to come out.",
                         at.x, at.y);
    }
    return true;
}

bool miz_check_course(miz_job *job, miz_course *course)
{
    miz_solution *solution = &course->solved.public;
    unsigned skipped = course->solved.settings->skipped_checks;
    if (course->weave || course->solved.other->public.route_count == 0) {
        miz_check passed = {.outcome = MIZ_PASSED};
        miz_check none = {.outcome = MIZ_NOT_RUN};
        miz_check woven = {.outcome = MIZ_NO_MEANING,
                           .reason = "alleys cross, so the route does not part the hedges in two"};
        solution->sealed = skipped & MIZ_CHECK_SEALED ? none : woven;
        solution->strict = skipped & MIZ_CHECK_STRICT ? none : passed;
        solution->width = skipped & MIZ_CHECK_WIDTH ? none : passed;
    }
    return course->solved.maze.one_pixel ||
           (check_along(job, course) && (!course->weave || doubt_orphans(job, course)));
}
