/* The network with its choices laid open, for tests and benchmarks. */
#ifndef MIZ_EVIDENCE_NETWORK_TILES_H
#define MIZ_EVIDENCE_NETWORK_TILES_H

#include "evidence/network/kernel.h"
#include "evidence/network/network.h"

/* In pixels. The layers take 22 bytes for each pixel of a tile and of the 280 or so round it on
 * which it depends: about 75 MB at most. Smaller tiles would repeat more work. */
enum { MIZ_TILE_SIDE = 1536 };

/* `tile_side` is a multiple of MIZ_HINT_CELL, up to MIZ_TILE_SIDE. */
bool miz_run_network_in_tiles(miz_job *job, const miz_image *picture, bool negative,
                              const miz_kernel *kernel, int tile_side, miz_network_output *output);

#endif
