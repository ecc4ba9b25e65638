/* Finding the maze in a picture, and the scale to read it at. */
#ifndef MIZ_EVIDENCE_LOCATE_H
#define MIZ_EVIDENCE_LOCATE_H

#include "evidence/evidence.h"

/* Square pitches: a maze of more is not read whole, which bounds the memory for a reading. */
#define MIZ_LARGEST_MAZE (256.0 * 256.0)

/* What one look shows. Sizes are in pixels. */
typedef struct miz_sighting {
    bool found;
    bool too_fine;                   /* to be examined, and so not found */
    miz_box tight, box;              /* round every maze, and that with a margin */
    double pitch, narrowest, widest; /* across an alley and a hedge */
    double ground;                   /* the logit that the light ground is the one to walk on */
    double maze;                     /* the usual logit, within it, that it is a maze */
} miz_sighting;

bool miz_sight(miz_job *job, const miz_extract *extract, const miz_evidence *evidence,
               miz_sighting *sighting);

/* Look at a small copy, and closer if the maze is too fine for it. */
bool miz_locate(miz_job *job, miz_extract *extract, const miz_settings *settings,
                miz_sighting *sighting);

/* The evidence for one ground, at the scale that suits the maze. Brings `sighting` up to date. */
bool miz_examine(miz_job *job, miz_extract *extract, const miz_settings *settings, bool negative,
                 miz_sighting *sighting, miz_evidence *evidence);

#endif
