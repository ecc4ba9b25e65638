/* Levelling uneven light. */
#ifndef MIZ_EVIDENCE_LIGHT_H
#define MIZ_EVIDENCE_LIGHT_H

#include "image/plane.h"

/* Divide out the light, so that paper is near 255 everywhere. A dark patch wider than `window`
 * cells is taken for shadow, down to `dimmest` times the brightness of the best lit paper.
 * The plane may have a source. */
bool miz_level_light(miz_job *job, miz_plane *grey, double window, double dimmest);

#endif
