/* Proofs that a position leads to no tour. */
#ifndef MIZ_PILGRIMAGE_OUTLOOK_H
#define MIZ_PILGRIMAGE_OUTLOOK_H

#include "pilgrimage/board.h"

typedef enum miz_outlook {
    MIZ_OUTLOOK_OPEN,           /* nothing is proved */
    MIZ_OUTLOOK_SHORT_OF_LINES, /* no tour in the lines left */
    MIZ_OUTLOOK_HOPELESS        /* no tour in any number of lines */
} miz_outlook;

/* For a pilgrim with at least one town left. */
miz_outlook miz_outlook_of(const miz_board *board, const miz_pilgrim *pilgrim, int lines_left);

#endif
