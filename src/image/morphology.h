/* Growing and shrinking sets of cells, and distances within them. */
#ifndef MIZ_IMAGE_MORPHOLOGY_H
#define MIZ_IMAGE_MORPHOLOGY_H

#include "image/plane.h"

/* New grids, by a disc of cells within `radius`. Nothing beyond the edge grows in or eats in. */
bool miz_dilate(miz_job *job, const miz_bits *bits, double radius, miz_bits *grown);
bool miz_erode(miz_job *job, const miz_bits *bits, double radius, miz_bits *shrunk);

/* A new grid of the parts that the disc fits into. */
bool miz_open(miz_job *job, const miz_bits *bits, double radius, miz_bits *opened);

enum { MIZ_ROOM_UNIT = 3 }; /* steps of room to a cell */

/* For each set cell, the distance to the nearest unset one, within 6% and at most 255 steps.
 * Unset cells get 0, and so their neighbours get MIZ_ROOM_UNIT. The edge counts as unset. */
bool miz_room(miz_job *job, const miz_bits *bits, miz_plane *room);

#endif
