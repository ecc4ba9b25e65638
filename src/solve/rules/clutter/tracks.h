/* Tracks: long strokes that run within the alleys, as someone's attempt in pen or pencil does,
 * and not an alley's width from the hedges, as another hedge would. */
#ifndef MIZ_SOLVE_RULES_READING_TRACKS_H
#define MIZ_SOLVE_RULES_READING_TRACKS_H

#include "solve/rules/reading/hedges.h"

/* Leave in `suspects` only those that are tracks between the hedges of `hedge`. */
bool miz_keep_tracks(miz_job *job, miz_bits *suspects, const miz_bits *hedge, double alley);

/* Clear the coloured and the pale tracks from a reading, and measure its alleys without them. */
bool miz_clear_tracks(miz_job *job, const miz_working_grid *working_grid,
                      miz_rule_reading *reading);

#endif
