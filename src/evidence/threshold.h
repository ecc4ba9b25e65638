/* The second witness: a plain threshold on the levelled grey. */
#ifndef MIZ_EVIDENCE_THRESHOLD_H
#define MIZ_EVIDENCE_THRESHOLD_H

#include "evidence/extract.h"
#include "evidence/odds.h"

/* A new plane of a window's grey, with the walked ground light. Where a cell is several pixels it
 * takes after the darkest, so that no hairline is lost. `pitch` is in cells. */
bool miz_read_tone(miz_job *job, miz_extract *extract, miz_window window, bool negative,
                   double pitch, bool levelled, miz_plane *tone);

/* The same in one pass for the light ground and the dark, unlevelled. */
bool miz_read_both_tones(miz_job *job, miz_extract *extract, miz_window window, miz_plane tones[2]);

/* The grey of the alleys and of the hedges. */
typedef struct miz_levels {
    int paper, ink;
    int noise; /* how far below its usual level the paper goes by itself */
} miz_levels;

/* Measured where the network's `odds` of hedge are sure, and not `outside`. */
miz_levels miz_measure_levels(const miz_plane *tone, const miz_plane *odds,
                              const miz_bits *outside);

/* The level `share` of the way from paper to ink. */
static inline int miz_level_at(miz_levels levels, double share)
{
    return miz_clamp((int)(levels.paper - share * (levels.paper - levels.ink)), 0, 254);
}

#endif
