/* The hedges as vector shapes. A contour is cut at its corners, where the picture is blurred; each
 * run between them is fitted by itself; and then the runs are made to meet. */
#include "export/outline/curves.h"
#include "export/outline/tidy.h"
#include "export/subject.h"
#include "maze/contours.h"

/* Cosines of the turn at a corner, seen from near and from twice as far. A round end of a hedge
 * turns less than the first, and a nick in its edge less than the second. */
#define SHARP_NEARBY 0.6
#define SHARP_AFAR 0.68
#define TURNS_BACK (-0.8)  /* the cosine beyond which two runs are the sides of a hedge's end */
#define FARTHEST_MEET 1.25 /* times the gap between two runs, at which they may meet in a point */

typedef struct {
    miz_outline public; /* first */
    miz_curves curves;
} whole_outline;

typedef struct {
    const miz_grids *grids;
    miz_fitting fitting;
    size_t reach, trim; /* in points: the scale of a corner, and how much of it is blurred */
    double speck;       /* the area of a loop that is too small to be a post */
    whole_outline *whole;
    miz_points run;
    MIZ_LIST(size_t) corners;
    miz_curves fitted;
} outliner;

static double turn_at(const miz_points *loop, size_t index, size_t reach)
{
    size_t count = loop->count;
    miz_point at = loop->items[index % count];
    miz_point before = loop->items[(index + count - reach % count) % count];
    return miz_dot(miz_unit(miz_minus(at, before)),
                   miz_unit(miz_minus(loop->items[(index + reach) % count], at)));
}

static bool find_corners(miz_job *job, outliner *work, const miz_points *loop)
{
    size_t count = loop->count;
    size_t apart = 2 * work->trim; /* so that a run keeps two points */
    work->corners.count = 0;
    for (size_t i = 0; count > 2 * apart && i < count; i++) {
        double turn = turn_at(loop, i, work->reach);
        bool sharpest = turn < SHARP_NEARBY && turn_at(loop, i, 2 * work->reach) < SHARP_AFAR;
        for (size_t j = 1; sharpest && j <= apart; j++)
            sharpest = turn <= turn_at(loop, i + j, work->reach) &&
                       turn < turn_at(loop, i + count - j, work->reach);
        if (sharpest && !MIZ_PUSH(job, &work->corners, i))
            return false;
    }
    return true;
}

/* Lead the last curve on to the start of the next run. */
static bool join(miz_job *job, miz_curves *curves, miz_bearing next)
{
    miz_curve *last = &curves->items[curves->count - 1];
    miz_point way = miz_unit(miz_minus(last->to, last->second));
    miz_point gap = miz_minus(next.at, last->to);
    double apart = hypot(gap.x, gap.y);
    double sine = miz_cross(way, next.way);
    double on = fabs(sine) > 0.1 ? miz_cross(gap, next.way) / sine : INFINITY;
    double back = fabs(sine) > 0.1 ? miz_cross(way, gap) / sine : INFINITY;
    bool turns_back = miz_dot(way, next.way) < TURNS_BACK;
    if (!turns_back && fmin(on, back) > -0.5 && fmax(on, back) <= FARTHEST_MEET * apart) {
        last->to = miz_plus(last->to, on, way);
        return true;
    }
    double handle = (turns_back ? 0.75 : 0.4) * apart;
    miz_curve round = {miz_plus(last->to, handle, way), miz_plus(next.at, -handle, next.way),
                       next.at, false, false};
    return MIZ_PUSH(job, curves, round);
}

static bool fit_run(miz_job *job, outliner *work, const miz_points *loop, size_t first, size_t last,
                    miz_bearing *start)
{
    work->run.count = work->fitted.count = 0;
    for (size_t i = first; i <= last; i++)
        if (!MIZ_PUSH(job, &work->run, loop->items[i % loop->count]))
            return false;
    return miz_fit_curves(job, work->fitting, work->run.items, work->run.count,
                          work->corners.count == 0, start, &work->fitted);
}

static bool add_fitted(miz_job *job, outliner *work)
{
    for (size_t i = 0; i < work->fitted.count; i++)
        if (!MIZ_PUSH(job, &work->whole->curves, work->fitted.items[i]))
            return false;
    return true;
}

static bool fit_loop(miz_job *job, outliner *work, const miz_points *loop)
{
    miz_bearing first = {{0, 0}, {0, 0}};
    miz_bearing start;
    if (!find_corners(job, work, loop))
        return false;
    size_t count = work->corners.count;
    if (count == 0)
        return fit_run(job, work, loop, 0, loop->count, &start) && add_fitted(job, work);
    const size_t *corners = work->corners.items;
    for (size_t i = 0; i < count; i++) {
        size_t next = i + 1 < count ? corners[i + 1] : corners[0] + loop->count;
        if (!fit_run(job, work, loop, corners[i] + work->trim, next - work->trim, &start) ||
            (i > 0 && !join(job, &work->whole->curves, start)) || !add_fitted(job, work))
            return false;
        first = i == 0 ? start : first;
    }
    return join(job, &work->whole->curves, first);
}

static double area_of(const miz_points *loop)
{
    double twice = 0;
    for (size_t i = 0; i < loop->count; i++)
        twice += miz_cross(loop->items[i], loop->items[(i + 1) % loop->count]);
    return fabs(twice) / 2;
}

static bool add_loop(miz_job *job, void *context, const miz_points *loop)
{
    outliner *work = context;
    miz_curves *curves = &work->whole->curves;
    size_t first = curves->count;
    if (work->grids->one_pixel) {
        for (size_t i = 0; i < loop->count; i++)
            if (!MIZ_PUSH(job, curves, (miz_curve){.to = loop->items[i], .straight = true}))
                return false;
    } else if (area_of(loop) >= work->speck && !fit_loop(job, work, loop)) {
        return false;
    }
    for (size_t i = first; i < curves->count; i++) {
        miz_curve *curve = &curves->items[i];
        miz_frame frame = work->grids->frame;
        curve->to = miz_to_picture(frame, curve->to);
        curve->first = curve->straight ? curve->to : miz_to_picture(frame, curve->first);
        curve->second = curve->straight ? curve->to : miz_to_picture(frame, curve->second);
        curve->begins = i == first;
    }
    work->whole->public.loop_count += curves->count > first;
    return true;
}

static void trace_hedges(miz_job *job, const miz_solution *solution, whole_outline *whole)
{
    miz_subject subject = {0};
    MIZ_SCOPED(miz_bits) tidy = {0};
    if (!miz_subject_of(job, solution, &subject) || !miz_tidy_hedges(job, &subject, &tidy))
        return;
    miz_grids grids = *subject.grids;
    grids.hedge = tidy;
    /* All is in proportion to the narrower of hedge and alley, which must not close or break. */
    double finest = fmin(fmin(grids.line, grids.alley), 24);
    outliner work = {
        .grids = &grids,
        .fitting = {0.25 + 0.1 * finest, (size_t)(2 + finest / 5)},
        .reach = (size_t)(2.3 + finest / 4),
        .trim = (size_t)(1 + finest / 7),
        .speck = finest * finest / 4,
        .whole = whole,
    };
    miz_each_contour(job, &grids, add_loop, &work);
    free(work.run.items);
    free(work.corners.items);
    free(work.fitted.items);
    const miz_image *image = subject.solved->image;
    whole->public =
        (miz_outline){image->width,        image->height,       image->dpi,
                      whole->curves.items, whole->curves.count, whole->public.loop_count};
}

miz_outline *miz_trace_hedges(const miz_solution *solution, const miz_settings *settings,
                              miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    whole_outline *whole = MIZ_GIVEN(&job, solution) ? miz_alloc(&job, 1, sizeof *whole) : NULL;
    if (whole)
        trace_hedges(&job, solution, whole);
    if (miz_job_end(&job, error))
        return (miz_outline *)whole;
    miz_outline_free((miz_outline *)whole);
    return NULL;
}

void miz_outline_free(miz_outline *outline)
{
    if (outline)
        free(((whole_outline *)outline)->curves.items);
    free(outline);
}
