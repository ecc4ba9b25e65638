/* One tile of a picture through the network. Each layer is computed only where the tile depends on
 * it, and there in full, so tiles give the same bytes as the whole picture would. */
#ifndef MIZ_EVIDENCE_NETWORK_PASS_H
#define MIZ_EVIDENCE_NETWORK_PASS_H

#include "evidence/network/inputs.h"
#include "evidence/network/kernel.h"
#include "evidence/network/network.h"

typedef struct miz_pass {
    /* For all the tiles. */
    const miz_kernel *kernel;
    miz_layers layers;
    miz_inputs inputs;
    const miz_network_output *output;
    /* For one. */
    miz_tensor prepared, outputs[MIZ_DEPTH]; /* those of a rising layer have only a box */
    miz_box hinted;                          /* those of level 1 whose hints are the tile's */
} miz_pass;

/* `tile` is in pixels of the picture, and starts at a hint's cell. Gives the bytes that its layers
 * need, and with `memory` that is not NULL, lays them out there. */
size_t miz_pass_plan(miz_pass *pass, miz_box tile, uint8_t *memory);

/* Write the planned tile's part of the output, as the progress goes from `from` to `to`. */
bool miz_pass_run(miz_job *job, const miz_pass *pass, double from, double to);

#endif
