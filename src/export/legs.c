/* The route for a robot: its corners, and its moves from cell to cell. */
#include "export/cells/squares.h"
#include "export/straighten.h"

#define BY_THE_MIDDLE 0.3 /* alleys: an end so near a cell's middle, or a leg, stands for it */

typedef struct {
    miz_legs public; /* first */
    miz_points corners;
} whole_legs;

static int cell_along(double at, int first, int end)
{
    return (miz_clamp((int)lround(at), first + 1, end - 2) - first - 1) / 2;
}

/* Each letter of a text of blocks is a cell, however they lie. */
static long long steps_in_bitmap(const miz_subject *subject)
{
    const miz_solution *solution = &subject->solved->public;
    miz_box box = subject->box;
    if (subject->solved->image->text.form == MIZ_TEXT_BLOCKS ||
        !miz_bitmap_has_posts(&subject->grids->hedge, box))
        return llround(solution->length);
    long long steps = 0;
    miz_cell last = {0, 0};
    for (size_t i = 0; i < solution->route_count; i++) {
        miz_point at = miz_to_grid(subject->grids->frame, solution->route[i]);
        miz_cell cell = {cell_along(at.x, box.left, box.right),
                         cell_along(at.y, box.top, box.bottom)};
        steps += i ? abs(cell.x - last.x) + abs(cell.y - last.y) : 0;
        last = cell;
    }
    return steps;
}

static bool count_steps(miz_job *job, const miz_squares *squares, size_t start, size_t goal,
                        long long *steps)
{
    MIZ_SCOPED_MEMORY size_t *queue = miz_alloc(job, miz_squares_count(squares), sizeof *queue);
    MIZ_SCOPED_MEMORY long long *reached = /* in so many steps, plus 1 */
        miz_alloc(job, miz_squares_count(squares), sizeof *reached);
    if (!queue || !reached)
        return false;
    queue[0] = start;
    reached[start] = 1;
    for (size_t done = 0, count = 1; done < count; done++) {
        size_t next;
        for (int side = 0; side < 4; side++) {
            if (miz_square_beyond(squares, queue[done], side, &next) && !reached[next]) {
                reached[next] = reached[queue[done]] + 1;
                queue[count++] = next;
            }
        }
    }
    *steps = reached[goal] - 1;
    return true;
}

typedef MIZ_LIST(size_t) cell_list;

/* Go on to a neighbour whenever its middle is the nearer to the route. */
static bool follow_route(miz_job *job, const miz_solved *solved, const miz_squares *squares,
                         cell_list *cells)
{
    for (size_t i = 0; i < solved->chain.count; i++) {
        miz_point at = miz_to_picture(solved->maze.frame, miz_point_of(solved->chain.items[i]));
        for (int side = 0; side < 4; side++) {
            size_t here = cells->items[cells->count - 1];
            size_t next;
            if (!miz_square_beyond(squares, here, side, &next) ||
                miz_distance(squares->middles[next], at) >=
                    miz_distance(squares->middles[here], at))
                continue;
            if (cells->count > 1 && cells->items[cells->count - 2] == next)
                cells->count--;
            else if (!MIZ_PUSH(job, cells, next))
                return false;
        }
    }
    return true;
}

/* Whether `middle` adds nothing to the way from an end to the next corner. */
static bool is_on_the_way(const miz_grids *grids, miz_point end, miz_point middle, miz_point next)
{
    return fabs(miz_cross(miz_minus(end, middle), miz_unit(miz_minus(next, middle)))) <=
               BY_THE_MIDDLE * grids->alley &&
           miz_bits_sees(&grids->path, end, next);
}

static bool list_turns(miz_job *job, const miz_subject *subject, const miz_squares *squares,
                       const cell_list *cells, miz_points *line)
{
    const miz_solution *solution = &subject->solved->public;
    const miz_grids *grids = subject->grids;
    const size_t *cell = cells->items;
    bool ok = MIZ_PUSH(job, line, miz_to_grid(grids->frame, solution->route[0]));
    for (size_t i = 0; ok && i < cells->count; i++)
        if (i == 0 || i + 1 == cells->count || cell[i - 1] + cell[i + 1] != 2 * cell[i])
            ok = MIZ_PUSH(job, line, miz_to_grid(grids->frame, squares->middles[cell[i]]));
    miz_point goal = miz_to_grid(grids->frame, solution->route[solution->route_count - 1]);
    if (!ok || !MIZ_PUSH(job, line, goal))
        return false;
    miz_point *at = line->items;
    if (is_on_the_way(grids, goal, at[line->count - 2], at[line->count - 3]))
        at[--line->count - 1] = goal;
    if (line->count > 2 && is_on_the_way(grids, at[0], at[1], at[2]))
        memmove(at + 1, at + 2, (--line->count - 1) * sizeof *at);
    return true;
}

/* Leaves `line` empty if the cells do not bear the route out. */
static bool go_by_cells(miz_job *job, const miz_subject *subject, miz_points *line,
                        long long *steps)
{
    const miz_solution *solution = &subject->solved->public;
    MIZ_SCOPED(miz_squares) squares = {0};
    miz_subject hedges = {0};
    if (!miz_subject_of(job, solution, &hedges) || !miz_squares_find(job, &hedges, &squares))
        return false;
    if (squares.columns == 0)
        return true;
    size_t start = miz_square_nearest(&squares, solution->route[0]);
    size_t goal = miz_square_nearest(&squares, solution->route[solution->route_count - 1]);
    cell_list cells = {0};
    bool ok = count_steps(job, &squares, start, goal, steps) && MIZ_PUSH(job, &cells, start) &&
              follow_route(job, subject->solved, &squares, &cells) &&
              list_turns(job, subject, &squares, &cells, line);
    free(cells.items);
    for (size_t i = 1; i < line->count; i++)
        if (!miz_bits_sees(&subject->grids->path, line->items[i - 1], line->items[i]))
            line->count = 0;
    return ok && (line->count == 0 || miz_straighten_steps(job, subject, line));
}

static bool is_break(const miz_solved *solved, size_t index, size_t *under, size_t *stop)
{
    const miz_solution *solution = &solved->public;
    bool at_stop = *stop < solution->via_count &&
                   miz_distance(solution->route[index], solution->via[*stop]) == 0;
    bool at_mouth = *under < solved->under.count && index >= solved->under.items[*under];
    *stop += at_stop;
    *under += at_mouth && index > solved->under.items[*under];
    return at_stop || at_mouth || index + 1 == solution->route_count;
}

/* Each stretch by itself, so that no stop is cut off, and each mouth of a tunnel is a corner. */
static bool go_by_stretches(miz_job *job, const miz_subject *subject, miz_points *line)
{
    const miz_solution *solution = &subject->solved->public;
    MIZ_SCOPED(miz_points) stretch = {0};
    for (size_t i = 0, under = 0, stop = 0; i < solution->route_count; i++) {
        miz_point at = miz_to_grid(subject->grids->frame, solution->route[i]);
        if (!MIZ_PUSH(job, &stretch, at))
            return false;
        if (!is_break(subject->solved, i, &under, &stop))
            continue;
        if (!miz_straighten_curves(job, subject, &stretch))
            return false;
        for (size_t j = line->count > 0; j < stretch.count; j++)
            if (!MIZ_PUSH(job, line, stretch.items[j]))
                return false;
        stretch.items[0] = at;
        stretch.count = 1;
    }
    return true;
}

static bool find_corners(miz_job *job, const miz_subject *subject, whole_legs *whole)
{
    miz_points *line = &whole->corners;
    if ((!subject->solved->is_course && !go_by_cells(job, subject, line, &whole->public.steps)) ||
        (line->count == 0 && !go_by_stretches(job, subject, line)))
        return false;
    for (size_t i = 0; i < line->count; i++)
        line->items[i] = miz_to_picture(subject->grids->frame, line->items[i]);
    return true;
}

static void find_legs(miz_job *job, const miz_solution *solution, whole_legs *whole)
{
    miz_subject subject = {0};
    whole->public.steps = -1;
    if (solution->route_count == 0 || !miz_subject_as_shown(job, solution, &subject))
        return;
    if (!subject.grids->one_pixel) {
        find_corners(job, &subject, whole);
    } else if (MIZ_RESERVE(job, &whole->corners, solution->route_count)) {
        memcpy(whole->corners.items, solution->route, solution->route_count * sizeof(miz_point));
        whole->corners.count = solution->route_count;
        whole->public.steps = steps_in_bitmap(&subject);
    }
    whole->public.corners = whole->corners.items;
    whole->public.corner_count = whole->corners.count;
}

miz_legs *miz_route_legs(const miz_solution *solution, const miz_settings *settings,
                         miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    whole_legs *whole = MIZ_GIVEN(&job, solution) ? miz_alloc(&job, 1, sizeof *whole) : NULL;
    if (whole)
        find_legs(&job, solution, whole);
    if (miz_job_end(&job, error))
        return (miz_legs *)whole;
    miz_legs_free((miz_legs *)whole);
    return NULL;
}

void miz_legs_free(miz_legs *legs)
{
    if (legs)
        miz_points_free(&((whole_legs *)legs)->corners);
    free(legs);
}
