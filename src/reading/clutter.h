/* Taking from the ink what is not hedge: dust, specks, letters, and tracks down the alleys. */
#ifndef MIZ_READING_CLUTTER_H
#define MIZ_READING_CLUTTER_H

#include "reading/hedges.h"

/* Drop the dots, unless the drawing is made of them. For use before the alleys are measured. */
bool miz_drop_dust(miz_job *job, miz_bits *ink, double stroke);

/* Drop every loose piece no longer than `longest`. */
bool miz_drop_small(miz_job *job, miz_bits *ink, double longest);

/* Drop the loose pieces no longer than `longest`, except posts, short hedges and the crumbs of a
 * broken line. Letters and icons, which may be somewhat longer, go among the reading's figures.
 * If the hedges are made of such pieces, nothing is dropped and the reading is `beaded`. */
bool miz_drop_specks(miz_job *job, double longest, miz_reading *reading);

/* Drop the strokes round small holes: the bowls of letters that touch a hedge. */
bool miz_drop_letters(miz_job *job, miz_reading *reading);

/* Leave in `suspects` only its tracks: long strokes that run within the alleys that `hedge`
 * forms, as someone's attempt does, and not an alley's width from it, as another hedge would. */
bool miz_keep_tracks(miz_job *job, miz_bits *suspects, const miz_bits *hedge, double alley);

#endif
