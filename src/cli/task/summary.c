/* What a run comes to: the count of its answers, and its exit status. */
#include "cli/task/batch.h"

typedef struct {
    size_t with[EXIT_DOUBTFUL + 1]; /* files, or under --all mazes and bad pages */
    size_t mazes, not_done;
} totals;

bool was_cut_short(const task *t)
{
    return !t->done || t->error.status == MIZ_ERROR_CANCELLED;
}

static totals add_up(const batch *all)
{
    totals sum = {0};
    for (size_t i = 0; i < all->count; i++) {
        const task *t = &all->tasks[i];
        if (i >= all->printed || was_cut_short(t)) {
            sum.not_done++;
            continue;
        }
        sum.with[t->status] += !t->reported;
        for (size_t status = 0; t->reported && status < MIZ_COUNT(sum.with); status++) {
            sum.with[status] += t->mazes_with[status];
            sum.mazes += t->mazes_with[status];
        }
    }
    return sum;
}

void put_count(text *line, const batch *all)
{
    totals sum = add_up(all);
    if (all->tasks[0].page)
        text_format(line, "%zu %s on %zu %s", sum.mazes, sum.mazes == 1 ? "maze" : "mazes",
                    all->count, all->count == 1 ? "page" : "pages");
    else
        text_format(line, "%zu files", all->count);
    text_format(line, ": %zu solved, %zu doubtful, %zu with no route, %zu failed",
                sum.with[EXIT_SOLVED], sum.with[EXIT_DOUBTFUL], sum.with[EXIT_NO_ROUTE],
                sum.with[EXIT_ERROR] + sum.with[EXIT_USAGE]);
    if (sum.not_done > 0)
        text_format(line, ", %zu not done", sum.not_done);
    text_put(line, "\n");
}

exit_status worst_status(const batch *all)
{
    static const exit_status worst_first[] = {EXIT_ERROR, EXIT_USAGE, EXIT_NO_ROUTE, EXIT_DOUBTFUL,
                                              EXIT_SOLVED};
    totals sum = add_up(all);
    if (all->output_lost || sum.not_done > 0)
        return EXIT_ERROR;
    for (size_t rank = 0; rank < MIZ_COUNT(worst_first); rank++)
        if (sum.with[worst_first[rank]] > 0)
            return worst_first[rank];
    return EXIT_NO_ROUTE; /* no page has a maze */
}
