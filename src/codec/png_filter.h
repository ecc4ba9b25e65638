/* Undoing PNG's filters, a band of rows at a time. */
#ifndef MIZ_CODEC_PNG_FILTER_H
#define MIZ_CODEC_PNG_FILTER_H

#include "base/job.h"

enum { MIZ_FILTER_NONE, MIZ_FILTER_SUB, MIZ_FILTER_UP, MIZ_FILTER_AVERAGE, MIZ_FILTER_PAETH };

enum { MIZ_BAND_ROWS = 16 }; /* one for each byte of a vector */

typedef struct miz_unfilter {
    size_t row_size, step; /* bytes in a row, and in a pixel: 1 to 4 */
    size_t stride;
    uint8_t *rows; /* the row above the band and then the band, each between margins; to be freed */
} miz_unfilter;

bool miz_unfilter_new(miz_job *job, size_t row_size, size_t step, int height, miz_unfilter *band);

/* Undo the next `count` rows, each of which begins with its filter. Every band but the last has
 * MIZ_BAND_ROWS. */
void miz_unfilter_band(const miz_unfilter *band, const uint8_t *filtered, int count);

/* Row 0 is the first of the band. */
uint8_t *miz_unfiltered_row(const miz_unfilter *band, int y);

#endif
