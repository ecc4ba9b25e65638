#include "route/steps.h"

enum { CELLS_BETWEEN_REPORTS = 1 << 20 };

/* A cell's number is that of its bit in the grid's words. */
typedef MIZ_LIST(uint64_t) front;

typedef struct {
    miz_bits open;    /* not yet reached */
    miz_bits came[2]; /* the two bits of the move by which each cell was reached */
    int64_t moves[4];
    front now, next;
} search;

static void search_free(search *state)
{
    miz_bits_free(&state->open);
    miz_bits_free(&state->came[0]);
    miz_bits_free(&state->came[1]);
    free(state->now.items);
    free(state->next.items);
}

static uint64_t bit_of(const miz_bits *bits, uint64_t cell)
{
    return bits->words[cell / 64] >> cell % 64 & 1;
}

static bool advance(miz_job *job, search *state)
{
    if (!MIZ_RESERVE(job, &state->next, 4 * state->now.count + 1))
        return false;
    uint64_t *open = state->open.words;
    uint64_t *next = state->next.items;
    for (size_t i = 0; i < state->now.count; i++) {
        for (int move = 0; move < 4; move++) {
            uint64_t cell = state->now.items[i] + (uint64_t)state->moves[move];
            uint64_t reached = open[cell / 64] & 1ULL << cell % 64;
            open[cell / 64] ^= reached;
            if (move & 1)
                state->came[0].words[cell / 64] |= reached;
            if (move & 2)
                state->came[1].words[cell / 64] |= reached;
            *next = cell;
            next += reached != 0;
        }
    }
    front done = state->now;
    state->now = state->next;
    state->now.count = (size_t)(next - state->now.items);
    state->next = done;
    return true;
}

bool miz_count_steps(miz_job *job, const miz_bits *path, miz_cell start, miz_cell goal,
                     miz_cells *chain)
{
    if (!miz_bit(path, start.x, start.y) || !miz_bit(path, goal.x, goal.y))
        return true;
    uint64_t down = 64 * (uint64_t)path->stride;
    uint64_t first = (uint64_t)start.y * down + (uint64_t)start.x;
    uint64_t last = (uint64_t)goal.y * down + (uint64_t)goal.x;
    MIZ_SCOPED(search) state = {.moves = {1, -1, (int64_t)down, -(int64_t)down}};
    if (!miz_bits_copy(job, path, &state.open) || !miz_bits_like(job, path, &state.came[0]) ||
        !miz_bits_like(job, path, &state.came[1]) || !MIZ_PUSH(job, &state.now, last))
        return false;
    miz_bit_put(&state.open, goal.x, goal.y, false);
    double all = (double)miz_bits_count(path);
    for (size_t reached = 0, report = CELLS_BETWEEN_REPORTS; bit_of(&state.open, first);) {
        if (state.now.count == 0)
            return true;
        reached += state.now.count;
        if (!advance(job, &state) ||
            (reached >= report && !miz_progress(job, "search", (double)reached / all)))
            return false;
        report += reached >= report ? CELLS_BETWEEN_REPORTS : 0;
    }
    for (uint64_t cell = first;;
         cell -=
         (uint64_t)state.moves[bit_of(&state.came[0], cell) + 2 * bit_of(&state.came[1], cell)]) {
        if (!MIZ_PUSH(job, chain, (miz_cell){(int)(cell % down), (int)(cell / down)}))
            return false;
        if (cell == last)
            return true;
    }
}
