#include "solve/course/tiles.h"

#include "evidence/locate.h"
#include "solve/course/faint.h"

/* In pitches. */
#define TILE 12.0
#define MARGIN 3.5 /* that the network sees round a tile */

#define SUSPECT (-1.0) /* the logit of hedge: in the middle of a clear alley it is lower */
enum { MOST_SUSPECTS = 8 };

typedef struct {
    miz_point at; /* on the maze's grid */
    double logit;
} suspect;

typedef struct {
    const miz_solved *solved;
    miz_extract *extract;
    const miz_bits *route; /* on the maze's grid */
    double pitch;          /* in pixels */
    suspect gravest[MOST_SUSPECTS];
} survey;

/* Keep the gravest first, and only one in each place. */
static void rank_suspect(survey *all, suspect found)
{
    suspect *list = all->gravest;
    double apart = all->pitch / all->solved->maze.frame.cell;
    int place = 0;
    while (place < MOST_SUSPECTS - 1 && miz_distance(list[place].at, found.at) > apart)
        place++;
    if (found.logit <= list[place].logit)
        return;
    for (; place > 0 && list[place - 1].logit < found.logit; place--)
        list[place] = list[place - 1];
    list[place] = found;
}

static bool look_at(miz_job *job, const survey *all, miz_box tile, miz_evidence *evidence)
{
    miz_frame frame = all->solved->maze.frame;
    miz_cell first = miz_cell_of(miz_to_picture(frame, (miz_point){tile.left, tile.top}));
    miz_cell end = miz_cell_of(miz_to_picture(frame, (miz_point){tile.right, tile.bottom}));
    miz_box box =
        miz_box_grown((miz_box){first.x, first.y, end.x, end.y}, (int)(MARGIN * all->pitch));
    miz_window window =
        miz_window_on(miz_box_common(box, all->extract->box), all->pitch / MIZ_USUAL_PITCH);
    return miz_evidence_take(job, all->extract, window, all->solved->public.dark_path, false,
                             evidence);
}

static bool read_tile(miz_job *job, survey *all, miz_box tile)
{
    MIZ_SCOPED(miz_bits) part = {0};
    MIZ_SCOPED(miz_cells) cells = {0};
    MIZ_SCOPED(miz_evidence) evidence = {0};
    if (!miz_bits_cut(job, all->route, tile, &part) || !miz_bits_list(job, &part, &cells))
        return false;
    miz_box walked = miz_box_moved(miz_bits_bounds(&part), tile.left, tile.top);
    if (cells.count > 0 && !look_at(job, all, walked, &evidence))
        return false;
    for (size_t i = 0; i < cells.count; i++) {
        miz_point on_grid = {tile.left + cells.items[i].x, tile.top + cells.items[i].y};
        miz_point at = miz_to_picture(all->solved->maze.frame, on_grid);
        miz_cell seen = miz_cell_of(miz_to_grid(evidence.window.frame, at));
        rank_suspect(
            all, (suspect){on_grid, miz_logit_of(miz_plane_at(&evidence.hedge, seen.x, seen.y))});
    }
    return true;
}

bool miz_is_too_fine(const miz_solved *solved)
{
    const miz_grids *maze = &solved->maze;
    double inside =
        (double)maze->outside.width * maze->outside.height - (double)miz_bits_count(&maze->outside);
    return solved->other->too_fine || inside > MIZ_LARGEST_MAZE * pow(maze->alley + maze->line, 2);
}

bool miz_doubt_in_tiles(miz_job *job, const miz_solved *solved, miz_doubts *doubts)
{
    const miz_grids *maze = &solved->maze;
    const miz_solution *solution = &solved->public;
    MIZ_SCOPED(miz_extract) extract = {0};
    MIZ_SCOPED(miz_bits) route = {0};
    if (!solved->plain || !miz_is_too_fine(solved))
        return true;
    if (!miz_extract_open(job, solved->image, solved->settings, &extract) ||
        !miz_bits_like(job, &maze->path, &route))
        return false;
    for (size_t i = 1; i < solution->route_count; i++)
        miz_bits_stroke(&route, miz_to_grid(maze->frame, solution->route[i - 1]),
                        miz_to_grid(maze->frame, solution->route[i]), 1, true);
    survey all = {solved, &extract, &route, .pitch = solution->alley + solution->line};
    for (int i = 0; i < MOST_SUSPECTS; i++)
        all.gravest[i].logit = SUSPECT;
    int side = (int)(TILE * (maze->alley + maze->line));
    for (int y = 0; y < route.height; y += side)
        for (int x = 0; x < route.width; x += side)
            if (!read_tile(job, &all, (miz_box){x, y, x + side, y + side}))
                return false;
    for (int i = 0; i < MOST_SUSPECTS && all.gravest[i].logit > SUSPECT; i++)
        if (!miz_doubt_opening(job, solved, all.gravest[i].at, doubts))
            return false;
    return true;
}
