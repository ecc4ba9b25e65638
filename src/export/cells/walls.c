/* A maze's cells, as the public header gives them. */
#include "export/cells/squares.h"

typedef struct {
    miz_walls public; /* first */
    miz_squares squares;
} whole_walls;

static long long cell_of_end(const miz_solution *solution, const miz_squares *squares,
                             miz_end_kind kind, miz_point at)
{
    bool known = kind == MIZ_END_GIVEN || (kind != MIZ_END_NONE && miz_ends_are_known(solution));
    return known ? (long long)miz_square_nearest(squares, at) : -1;
}

static bool is_sound(const miz_squares *squares)
{
    enum { FEW = 3 }; /* doubts */
    for (size_t i = 0; i < squares->doubts.count; i++)
        if (!squares->doubts.items[i].placed)
            return false;
    return squares->columns > 0 && squares->doubts.count <= FEW;
}

static void publish(const miz_solution *solution, whole_walls *whole)
{
    const miz_squares *squares = &whole->squares;
    whole->public = (miz_walls){
        .columns = squares->columns,
        .rows = squares->rows,
        .cells = squares->walls,
        .middles = squares->middles,
        .start =
            solution->entrance_count == 0
                ? -1
                : cell_of_end(solution, squares, solution->start_kind, solution->entrances[0].at),
        .goal = cell_of_end(solution, squares, solution->goal_kind, solution->goal),
        .cut_off = squares->cut_off,
        .doubts = squares->doubts.items,
        .doubt_count = squares->doubts.count,
        .dark_path = solution->dark_path,
    };
}

/* With no doorway and no mark, the reader has little to tell hedge from path by. That one ground
 * makes whole cells and the other does not is good evidence. */
static void try_other_ground(miz_job *job, const miz_subject *first, whole_walls *whole)
{
    MIZ_SCOPED(miz_squares) squares = {0};
    miz_subject subject = {0};
    miz_solution *solution = miz_solve_other_ground(job, first);
    if (solution && solution->goal_kind != MIZ_END_NONE &&
        miz_subject_of(job, solution, &subject) && miz_squares_find(job, &subject, &squares) &&
        is_sound(&squares) &&
        (whole->squares.columns == 0 ||
         miz_remark_add(
             job, &squares.doubts, NULL,
             "Both grounds make cells, so hedge and path may have been taken for each other."))) {
        miz_squares spent = whole->squares;
        whole->squares = squares;
        squares = spent;
        publish(solution, whole);
    }
    miz_solution_free(solution);
}

static void find_walls(miz_job *job, const miz_solution *solution, whole_walls *whole)
{
    miz_subject subject = {0};
    if (!miz_subject_of(job, solution, &subject) ||
        !miz_squares_find(job, &subject, &whole->squares))
        return;
    if (whole->squares.columns > 0)
        publish(solution, whole);
    bool thin_walls = whole->squares.columns > 0 && 2 * subject.grids->line < subject.grids->alley;
    if (!is_sound(&whole->squares) && !subject.ground_given && !thin_walls)
        try_other_ground(job, &subject, whole);
    if (whole->squares.columns == 0)
        miz_fail(job, MIZ_ERROR_FORMAT, "the maze is not made of square cells");
}

miz_walls *miz_find_walls(const miz_solution *solution, const miz_settings *settings,
                          miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    whole_walls *whole = MIZ_GIVEN(&job, solution) ? miz_alloc(&job, 1, sizeof *whole) : NULL;
    if (whole && solution->bridge_count > 0)
        miz_fail(&job, MIZ_ERROR_FORMAT, "the maze has bridges, which cells cannot show");
    else if (whole)
        find_walls(&job, solution, whole);
    if (miz_job_end(&job, error))
        return (miz_walls *)whole;
    miz_walls_free((miz_walls *)whole);
    return NULL;
}

void miz_walls_free(miz_walls *walls)
{
    if (walls)
        miz_squares_free(&((whole_walls *)walls)->squares);
    free(walls);
}
