#include "evidence/network/layers.h"

/* Written by embed.py. */
extern const uint8_t miz_network_weights[];
extern const size_t miz_network_weights_size;

static const int WIDTHS[MIZ_LEVELS] = {32, 48, 80, 112, 144};
static const int DOWN[MIZ_LEVELS] = {2, 2, 3, 3, 5}; /* layers of 3 x 3 */
static const int UP[MIZ_LEVELS - 1] = {1, 1, 2, 2};

static miz_layer next_layer(size_t *offset, int inputs, int outputs, int side, int stride)
{
    miz_layer layer = {.inputs = inputs, .outputs = outputs, .side = side, .stride = stride};
    size_t weights = *offset;
    size_t biases = weights + (size_t)(miz_window_bytes(&layer) * outputs);
    size_t scales = biases + (size_t)outputs * sizeof(int32_t);
    *offset = scales + (size_t)outputs * sizeof(float);
    if (*offset <= miz_network_weights_size) {
        layer.weights = (const int8_t *)miz_network_weights + weights;
        layer.biases = miz_network_weights + biases;
        layer.scales = miz_network_weights + scales;
    }
    return layer;
}

bool miz_find_layers(miz_job *job, miz_layers *layers)
{
    size_t offset = 0;
    int count = 0;
    for (int level = 0, inputs = MIZ_INPUT_CHANNELS; level < MIZ_LEVELS; level++) {
        for (int i = 0; i < DOWN[level]; i++, count++, inputs = WIDTHS[level])
            layers->chain[count] =
                (miz_chained){next_layer(&offset, inputs, WIDTHS[level], 3, level && !i ? 2 : 1),
                              level, MIZ_PASSING, count - 1};
        layers->chain[count - 1].role = level < MIZ_LEVELS - 1 ? MIZ_SKIP : MIZ_RISING;
        if (level < MIZ_LEVELS - 1)
            layers->skips[level] = count - 1;
    }
    for (int level = MIZ_LEVELS - 2; level >= 0; level--) {
        layers->narrow[level] = next_layer(&offset, WIDTHS[level + 1], 2 * WIDTHS[level], 1, 1);
        for (int i = 0; i < UP[level]; i++, count++)
            layers->chain[count] = (miz_chained){
                next_layer(&offset, WIDTHS[level], WIDTHS[level], 3, 1), level,
                i < UP[level] - 1 ? MIZ_PASSING : MIZ_RISING, i ? count - 1 : layers->skips[level]};
    }
    layers->classes = next_layer(&offset, WIDTHS[0], MIZ_BLOCK, 1, 1);
    layers->hidden = next_layer(&offset, WIDTHS[1], MIZ_HINT_CHANNELS, 1, 1);
    layers->hints = next_layer(&offset, MIZ_HINT_CHANNELS, MIZ_BLOCK, 1, 1);
    return offset == miz_network_weights_size ||
           miz_fail(job, MIZ_ERROR_ARGUMENT, "the library was built with the wrong weights");
}
