#include "solve/page/others.h"

#include "base/settings.h"
#include "image/pieces.h"
#include "solve/page/mazes.h"

enum {
    SMALLEST_MAZE = 40, /* pixels across */
    SCANS = 16,         /* lines that are looked along, in the span of the smallest maze sought */
    FEWEST_HEDGES = 5,  /* that a line across a maze meets */
    CONTRAST = 40,      /* grey levels between a hedge and an alley */
};

#define SMALLEST_SHARE 0.2 /* of the solved maze's shorter side */
#define CROSSED 0.1        /* of the route: a maze that holds so much is part of the solved one */

/* Of the alleys that hang together with the start, and their outer hedge; or all zero. */
static bool find_own_box(miz_job *job, const miz_solved *solved, miz_box *box)
{
    const miz_grids *maze = &solved->maze;
    MIZ_SCOPED(miz_pieces) pieces = {0};
    if (solved->entrance_cells.count == 0)
        return true;
    if (!miz_pieces_find(job, &maze->path, MIZ_BY_CORNERS, &pieces))
        return false;
    miz_cell start = solved->entrance_cells.items[0];
    const miz_piece *own = miz_piece_at(&pieces, start.x, start.y);
    if (!own)
        return true;
    miz_box cells = miz_box_grown(own->box, (int)ceil(maze->line));
    miz_cell first = miz_cell_of(miz_to_picture(maze->frame, (miz_point){cells.left, cells.top}));
    miz_cell end = miz_cell_of(miz_to_picture(maze->frame, (miz_point){cells.right, cells.bottom}));
    *box = (miz_box){first.x, first.y, end.x, end.y};
    return true;
}

static int count_hedges(const uint8_t *row, int width)
{
    int turns = 0;
    for (int x = 1, extreme = row[0], sense = 1; x < width; x++) {
        int change = sense * (row[x] - extreme);
        if (change > 0 || change < -CONTRAST)
            extreme = row[x];
        if (change < -CONTRAST) {
            sense = -sense;
            turns++;
        }
    }
    return turns / 2;
}

/* Whether rows on end, as many as a maze of that size would cover, each cross several lines. */
static bool is_busy(const miz_image *image, miz_box part, int size, uint8_t *row)
{
    int width = part.right - part.left;
    int busy = 0;
    for (int y = part.top; width >= size && y < part.bottom; y += size / SCANS) {
        miz_image_read_grey(image, part.left, y, width, row);
        busy = count_hedges(row, width) >= FEWEST_HEDGES ? busy + 2 : miz_max(busy - 1, 0);
        if (busy >= SCANS)
            return true;
    }
    return false;
}

/* The search costs as much as the reading, and most pictures have only margins to search. */
static bool may_hold_another(miz_job *job, const miz_solved *solved, bool *may)
{
    const miz_image *image = solved->image;
    miz_box own = {0};
    MIZ_SCOPED_MEMORY uint8_t *row = miz_alloc(job, (size_t)image->width, 1);
    if (!row || !find_own_box(job, solved, &own))
        return false;
    miz_box page = {0, 0, image->width, image->height};
    own = miz_box_common(own, page);
    int size = miz_max(SMALLEST_MAZE, (int)(SMALLEST_SHARE * miz_box_short_side(own)));
    miz_box beside[] = {{0, 0, own.left, page.bottom},
                        {own.right, 0, page.right, page.bottom},
                        {0, 0, page.right, own.top},
                        {0, own.bottom, page.right, page.bottom}};
    for (size_t i = 0; !*may && i < MIZ_COUNT(beside); i++)
        *may = beside[i].bottom - beside[i].top >= size && is_busy(image, beside[i], size, row);
    return true;
}

static bool is_crossed(miz_box box, const miz_solution *solution)
{
    double within = 0;
    double whole = 0;
    for (size_t i = 1; i < solution->route_count; i++) {
        miz_cell at = miz_cell_of(miz_between(solution->route[i - 1], solution->route[i], 0.5));
        double step = miz_distance(solution->route[i - 1], solution->route[i]);
        whole += step;
        if (miz_box_holds(box, at))
            within += step;
    }
    return within > CROSSED * whole;
}

bool miz_doubt_other_mazes(miz_job *job, const miz_solved *solved, miz_doubts *doubts)
{
    const miz_settings *settings = solved->settings;
    bool may = false;
    if (settings->crop_from.given || (settings->from.given && settings->to.given))
        return true;
    if (!may_hold_another(job, solved, &may))
        return false;
    MIZ_SCOPED(miz_extract) extract = {0};
    MIZ_SCOPED(miz_patches) mazes = {0};
    if (may && !(miz_extract_open(job, solved->image, settings, &extract) &&
                 miz_list_mazes(job, &extract, &mazes)))
        return false;
    for (size_t i = 0; mazes.count > 1 && i < mazes.count; i++) {
        if (is_crossed(mazes.items[i].box, &solved->public))
            continue;
        miz_box box = miz_crop_of(&mazes, i, extract.box);
        miz_point at = {(box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0};
        miz_option crop = {"crop", miz_format(job, "%d,%d,%d,%d", box.left, box.top, box.right - 1,
                                              box.bottom - 1)};
        if (!MIZ_DOUBT(job, doubts, "several-mazes", crop, &at,
                       "The page holds %zu mazes, and number %zu, at %.0f,%.0f, was not solved.",
                       mazes.count, i + 1, at.x, at.y))
            return false;
    }
    return true;
}
