/* Loose pieces of ink that are no hedge: dust, dots, letters and icons. */
#ifndef MIZ_SOLVE_PLAIN_READING_SPECKS_H
#define MIZ_SOLVE_PLAIN_READING_SPECKS_H

#include "solve/plain/reading/hedges.h"

/* Drop the dots. For use before the alleys are measured. */
bool miz_drop_dust(miz_job *job, miz_bits *ink, double stroke);

/* Drop every loose piece no longer than `longest`. */
bool miz_drop_small(miz_job *job, miz_bits *ink, double longest);

/* Drop the loose pieces no longer than `longest`, except posts, short hedges and the crumbs of a
 * broken line. Letters, words and icons, which may be longer, go too. */
bool miz_drop_specks(miz_job *job, double longest, miz_plain_reading *reading);

#endif
