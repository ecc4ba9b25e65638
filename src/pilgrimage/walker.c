#include "pilgrimage/walker.h"

void miz_walker_begin(miz_walker *walker, const miz_board *board, miz_opening opening,
                      int most_lines, int ceiling)
{
    int axis = opening.start.row == opening.second.row ? MIZ_ROWS : MIZ_COLUMNS;
    int sense =
        opening.second.column - opening.start.column + opening.second.row - opening.start.row;
    *walker = (miz_walker){.board = board,
                           .tour = {.start = opening.start, .first_axis = axis},
                           .most_lines = most_lines,
                           .ceiling = ceiling};
    miz_pilgrim_set_out(board, opening.start, axis, &walker->pilgrim);
    walker->next = sense * miz_pilgrim_reach(board, &walker->pilgrim, sense);
}

void miz_walker_branch(miz_walker *branch, const miz_walker *trunk)
{
    *branch = *trunk;
    branch->floor = trunk->tour.lines;
    branch->ceiling = MIZ_MOST_LINES + 1;
    branch->arrived = true;
}

/* Long lines come first: they keep to the edge, where tours are found soonest. */
static int first_stride(miz_walker *walker)
{
    int lines_left = walker->most_lines - walker->tour.lines;
    miz_outlook outlook = miz_outlook_of(walker->board, &walker->pilgrim, lines_left);
    walker->short_of_lines |= outlook == MIZ_OUTLOOK_SHORT_OF_LINES;
    if (outlook != MIZ_OUTLOOK_OPEN)
        return 0;
    int forwards = miz_pilgrim_reach(walker->board, &walker->pilgrim, 1);
    return forwards ? forwards : -miz_pilgrim_reach(walker->board, &walker->pilgrim, -1);
}

static void go_forward(miz_walker *walker)
{
    walker->tour.strides[walker->tour.lines++] = (int16_t)walker->next;
    miz_pilgrim_advance(&walker->pilgrim, walker->next);
    walker->next = 0;
    walker->arrived = true;
}

static void go_back(miz_walker *walker)
{
    int stride = walker->tour.strides[--walker->tour.lines];
    miz_pilgrim_retreat(&walker->pilgrim, stride);
    if (stride == 1 && walker->tour.lines > 0)
        walker->next = -miz_pilgrim_reach(walker->board, &walker->pilgrim, -1);
    else
        walker->next = stride > 0 ? stride - 1 : stride + 1;
}

miz_pause miz_walker_resume(miz_walker *walker, int *steps)
{
    while (*steps > 0) {
        if (walker->arrived) {
            --*steps;
            walker->arrived = false;
            if (walker->pilgrim.towns_left == 0)
                return MIZ_PAUSE_TOUR;
            int stride = first_stride(walker);
            if (stride && walker->tour.lines == walker->ceiling)
                return MIZ_PAUSE_CEILING;
            walker->next = stride;
        } else if (walker->next) {
            go_forward(walker);
        } else if (walker->tour.lines > walker->floor) {
            go_back(walker);
        } else {
            return MIZ_PAUSE_FINISHED;
        }
    }
    return MIZ_PAUSE_TIRED;
}
