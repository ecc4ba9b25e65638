#include "evidence/network/pass.h"

#include "evidence/network/steps.h"

enum {
    RIM = MIZ_NETWORK_RIM,
    LAST = MIZ_LEVELS - 1,
    GRAIN = 2 << LAST, /* pixels: the canvas is whole cells of every level */
    CACHE_LINE = 64,
    RUN = 64 /* cells that go through the 1 x 1 layers at once, and so stay in the first cache */
};

/* ---- Which cells, and where -------------------------------------------------------------- */

static miz_box canvas_cells(const miz_image *picture, int level)
{
    miz_box pixels = {0, 0, picture->width + 2 * RIM, picture->height + 2 * RIM};
    miz_box coarsest = miz_cells_over(pixels, GRAIN);
    return (miz_box){0, 0, coarsest.right << (LAST - level), coarsest.bottom << (LAST - level)};
}

/* The cells of `level` under the 3 x 3 windows of a box of outputs. */
static miz_box windows_of(const miz_pass *pass, miz_box box, int stride, int level)
{
    miz_box middles = {box.left * stride, box.top * stride, (box.right - 1) * stride + 1,
                       (box.bottom - 1) * stride + 1};
    return miz_cells_in_both(miz_box_grown(middles, 1), canvas_cells(pass->inputs.picture, level));
}

/* Backwards through the network, from the tile to the inputs. */
static void choose_boxes(miz_pass *pass, miz_box tile)
{
    tile = miz_box_moved(tile, RIM, RIM);
    pass->hinted = miz_cells_over(tile, MIZ_HINT_CELL);
    miz_box box = miz_cells_over(tile, 2);
    for (int i = MIZ_DEPTH - 1; i >= 0; i--) {
        const miz_chained *link = &pass->layers.chain[i];
        if (link->role == MIZ_RISING && link->level > 0)
            box = miz_cells_over(box, 2);
        pass->outputs[i] = (miz_tensor){.box = box, .channels = link->layer.outputs};
        box = windows_of(pass, box, link->layer.stride, link->level + 1 - link->layer.stride);
    }
    pass->prepared = (miz_tensor){.box = box, .channels = MIZ_INPUT_CHANNELS};
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* Gives the offset of the first free cache line. */
static size_t place(miz_tensor *tensor, uint8_t *memory, size_t offset)
{
    tensor->bytes = memory ? memory + offset : NULL;
    return (offset + miz_tensor_size(tensor) + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

/* The finest level takes most of the memory. So its skip lies where the inputs did, and the coarser
 * levels where the layer between those two did. */
size_t miz_pass_plan(miz_pass *pass, miz_box tile, uint8_t *memory)
{
    choose_boxes(pass, tile);
    size_t next = larger(place(&pass->prepared, memory, 0), place(&pass->outputs[1], memory, 0));
    size_t end = place(&pass->outputs[0], memory, next);
    for (int i = 2; i < MIZ_DEPTH; i++)
        if (pass->layers.chain[i].role != MIZ_RISING)
            next = place(&pass->outputs[i], memory, next);
    end = larger(end, next);
    size_t squares = miz_inputs_plan(&pass->inputs, pass->prepared.box);
    pass->inputs.squares = memory ? (void *)(memory + end) : NULL;
    return end + squares * sizeof(miz_square);
}

/* ---- The way down ------------------------------------------------------------------------ */

static void sum_row(const void *context, int link, int row)
{
    (void)link;
    miz_inputs_sum(&((const miz_pass *)context)->inputs, row);
}

static void level_row(const void *context, int link, int row)
{
    (void)link;
    miz_inputs_level(&((const miz_pass *)context)->inputs, row);
}

static void prepare_row(const void *context, int link, int row)
{
    const miz_pass *pass = context;
    (void)link;
    miz_inputs_prepare(&pass->inputs, &pass->prepared, row);
}

static void convolve(const miz_pass *pass, const miz_chained *link, miz_cell first, int count,
                     uint8_t *cells)
{
    const miz_tensor *from = link->source < 0 ? &pass->prepared : &pass->outputs[link->source];
    const miz_layer *layer = &link->layer;
    const uint8_t *window =
        miz_tensor_cell(from, first.x * layer->stride - 1, first.y * layer->stride - 1);
    miz_convolve_sparingly(pass->kernel, layer, window, miz_tensor_stride(from), count, cells);
}

static void fill_row(const void *context, int link, int row)
{
    const miz_pass *pass = context;
    const miz_tensor *to = &pass->outputs[link];
    miz_tensor_pad(to, row, 0);
    convolve(pass, &pass->layers.chain[link], (miz_cell){to->box.left, row},
             to->box.right - to->box.left, miz_tensor_cell(to, to->box.left, row));
}

/* ---- The way up -------------------------------------------------------------------------- */

/* Cells of a row, on their way up. They are kept in no tensor. */
typedef struct {
    miz_cell first;
    int count;
    _Alignas(CACHE_LINE) uint8_t cells[RUN * MIZ_MOST_CHANNELS];
} cell_run;

static void merge_into(const miz_pass *pass, int level, const cell_run *run)
{
    _Alignas(CACHE_LINE) uint8_t changes[RUN * 2 * MIZ_MOST_CHANNELS];
    const miz_tensor *finer = &pass->outputs[pass->layers.skips[level]];
    pass->kernel->convolve(&pass->layers.narrow[level], run->cells, 0, run->count, changes);
    for (int y = 2 * run->first.y; y < 2 * run->first.y + 2; y++)
        pass->kernel->merge(changes, finer->channels, run->count,
                            miz_tensor_cell(finer, 2 * run->first.x, y));
}

static void write_hints(const miz_pass *pass, const cell_run *run)
{
    miz_cell first = run->first;
    miz_box box = {first.x, first.y, first.x + run->count, first.y + 1};
    if (!miz_boxes_meet(box, pass->hinted))
        return;
    box = miz_cells_in_both(box, pass->hinted);
    int count = box.right - box.left;
    const uint8_t *cells = run->cells + (box.left - first.x) * pass->layers.hidden.inputs;
    uint8_t hidden[RUN * MIZ_HINT_CHANNELS], hints[RUN * MIZ_BLOCK];
    pass->kernel->convolve(&pass->layers.hidden, cells, 0, count, hidden);
    pass->kernel->convolve(&pass->layers.hints, hidden, 0, count, hints);
    box = miz_box_moved(box, -RIM / MIZ_HINT_CELL, -RIM / MIZ_HINT_CELL);
    for (int hint = 0; hint < MIZ_HINTS; hint++) {
        uint8_t *values = miz_plane_row(&pass->output->hints[hint], box.top) + box.left;
        for (int x = 0; x < count; x++)
            values[x] = hints[x * MIZ_BLOCK + hint];
    }
}

/* Each cell's block holds, from `logits` on, the values of its four pixels. */
static void unfold(const uint8_t *logits, const cell_run *run, const miz_plane *plane)
{
    int left = 2 * run->first.x - RIM, top = 2 * run->first.y - RIM;
    int count = miz_min(2 * run->count, plane->width - left);
    for (int y = top; y < miz_min(top + 2, plane->height); y++, logits += 2) {
        uint8_t *values = miz_plane_row(plane, y) + left;
        for (int cell = 0; cell < count / 2; cell++)
            memcpy(values + 2 * cell, logits + cell * MIZ_BLOCK, 2);
        if (count % 2)
            values[count - 1] = logits[count / 2 * MIZ_BLOCK];
    }
}

static void write_classes(const miz_pass *pass, const cell_run *run)
{
    uint8_t logits[RUN * MIZ_BLOCK];
    pass->kernel->convolve(&pass->layers.classes, run->cells, 0, run->count, logits);
    unfold(logits, run, &pass->output->hedge);
    unfold(logits + 4, run, &pass->output->outside);
}

/* A level's last 3 x 3 layer, and at once the 1 x 1 layers that read it. */
static void rise_row(const void *context, int link, int row)
{
    const miz_pass *pass = context;
    miz_box box = pass->outputs[link].box;
    int level = pass->layers.chain[link].level;
    cell_run run;
    for (int x = box.left; x < box.right; x += RUN) {
        run.first = (miz_cell){x, row};
        run.count = miz_min(RUN, box.right - x);
        convolve(pass, &pass->layers.chain[link], run.first, run.count, run.cells);
        if (level == 0)
            write_classes(pass, &run);
        else
            merge_into(pass, level - 1, &run);
        if (level == 1)
            write_hints(pass, &run);
    }
}

/* ---- All the steps ----------------------------------------------------------------------- */

bool miz_pass_run(miz_job *job, const miz_pass *pass, double from, double to)
{
    /* The time of a square or a cell, as so many multiplications. */
    enum { SUM_COST = 8000, LEVEL_COST = 3000, PREPARE_COST = 1500, INPUT_STEPS = 3 };
    miz_step steps[INPUT_STEPS + MIZ_DEPTH] = {
        {sum_row, 0, pass->inputs.summed, SUM_COST},
        {level_row, 0, pass->inputs.levelled, LEVEL_COST},
        {prepare_row, 0, pass->prepared.box, PREPARE_COST},
    };
    for (int i = 0; i < MIZ_DEPTH; i++) {
        const miz_chained *link = &pass->layers.chain[i];
        steps[INPUT_STEPS + i] =
            (miz_step){link->role == MIZ_RISING ? rise_row : fill_row, i, pass->outputs[i].box,
                       miz_window_bytes(&link->layer) * link->layer.outputs};
    }
    return miz_run_steps(job, steps, MIZ_COUNT(steps), pass, from, to);
}
