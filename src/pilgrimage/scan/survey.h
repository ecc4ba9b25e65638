/* Whether a lattice is a map of towns and roads, and which roads and which start it has. */
#ifndef MIZ_PILGRIMAGE_SCAN_SURVEY_H
#define MIZ_PILGRIMAGE_SCAN_SURVEY_H

#include "pilgrimage/scan/lattice.h"

enum { MIZ_BEYOND_CHANCE = 20 }; /* towns: fewer might be an accident of lettering or ornament */

typedef struct miz_survey {
    miz_charted_map *chart; /* the caller's to free; NULL unless the lattice is a sound map */
    char flaw[160];         /* for something much like a map, why it cannot be trusted; else "" */
} miz_survey;

bool miz_survey_lattice(miz_job *job, const miz_map_ink *ink, miz_spotting how,
                        const miz_lattice *lattice, miz_survey *survey);

#endif
