/* The network's layers, as tools/train/export.py packs them into weights.bin. */
#ifndef MIZ_EVIDENCE_NETWORK_LAYERS_H
#define MIZ_EVIDENCE_NETWORK_LAYERS_H

#include "base/job.h"

enum {
    MIZ_LEVELS = 5,          /* a cell of level n is 2 << n pixels a side */
    MIZ_INPUT_CHANNELS = 16, /* four for each pixel of a cell */
    MIZ_DEPTH = 21,          /* layers of 3 x 3 */
    MIZ_MOST_CHANNELS = 144, /* of any level */
    MIZ_HINT_CHANNELS = 32,  /* between the two layers that give the hints */
    MIZ_BLOCK = 16,          /* outputs whose weights lie together */
    MIZ_GROUP = 4,           /* inputs whose weights lie together */
    MIZ_GROUP_BYTES = MIZ_BLOCK * MIZ_GROUP
};

/* An output is (bias + the sum of input byte x weight) x scale, with the product taken in floats,
 * rounded to even and clamped to a byte. The clamp is also the ReLU.
 *
 * The weights of inputs 2n and 2n + 1 are so bounded that the sum of their two products fits 16
 * bits, and no scale is over 1. So no instruction set saturates or overflows on the way. */
typedef struct miz_layer {
    int inputs, outputs;
    int side, stride;      /* of the window, in cells */
    const int8_t *weights; /* [block][window row][window column][group][output][input] */
    const uint8_t *biases; /* little-endian int32 */
    const uint8_t *scales; /* little-endian float */
} miz_layer;

/* What becomes of a 3 x 3 layer's outputs, besides that the next reads them. */
typedef enum {
    MIZ_PASSING,
    MIZ_SKIP,  /* the last of a level on the way down: the coarser level will be added to them */
    MIZ_RISING /* the last of a level on the way up: only 1 x 1 layers read them */
} miz_role;

typedef struct miz_chained {
    miz_layer layer;
    int level;
    miz_role role;
    int source; /* the link that it reads, or -1 for the inputs */
} miz_chained;

typedef struct miz_layers {
    miz_chained chain[MIZ_DEPTH]; /* down through the levels, and up again */
    int skips[MIZ_LEVELS - 1];    /* in the chain */
    /* What level n + 1 adds to level n, and then what it takes away: bytes have no sign. */
    miz_layer narrow[MIZ_LEVELS - 1];
    miz_layer classes; /* hedge for each pixel of a cell, then outside; padded to a block */
    miz_layer hidden, hints;
} miz_layers;

/* Points into the weights that are compiled in. False if they are of another network. */
bool miz_find_layers(miz_job *job, miz_layers *layers);

/* How many bytes of input one output reads. */
static inline int miz_window_bytes(const miz_layer *layer)
{
    return layer->side * layer->side * layer->inputs;
}

#endif
