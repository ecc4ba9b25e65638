/* Growing and shrinking sets of cells, and distances within them. */
#ifndef MIZ_IMAGE_MORPHOLOGY_H
#define MIZ_IMAGE_MORPHOLOGY_H

#include "image/plane.h"

/* New grids, by a disc of cells within `radius`. Nothing beyond the edge grows in or eats in. */
bool miz_dilate(miz_job *job, const miz_bits *bits, double radius, miz_bits *grown);
bool miz_erode(miz_job *job, const miz_bits *bits, double radius, miz_bits *shrunk);

/* A new grid of the parts that the disc fits into. */
bool miz_open(miz_job *job, const miz_bits *bits, double radius, miz_bits *opened);

/* A new grid with the gaps filled that the disc does not fit into. */
bool miz_close(miz_job *job, const miz_bits *bits, double radius, miz_bits *closed);

/* Clear the cells within `radius` of any set in `other`. */
bool miz_subtract_near(miz_job *job, miz_bits *bits, const miz_bits *other, double radius);

/* Steps of room to a cell, and across one: the 3-4 chamfer metric. */
enum { MIZ_ROOM_UNIT = 3, MIZ_ROOM_DIAGONAL = 4 };

/* For each set cell, the distance to the nearest unset one, within 6% and at most 255 steps.
 * Unset cells get 0, and so their neighbours get MIZ_ROOM_UNIT. The edge counts as unset. */
bool miz_room(miz_job *job, const miz_bits *bits, miz_plane *room);

/* The same for the unset cells: how far each is from a set one. The plane may have a source. */
bool miz_room_between(miz_job *job, const miz_bits *bits, miz_plane *room);

/* The width in cells of the passage whose middle has this much room. */
static inline double miz_width_of_room(int room)
{
    return room ? 2.0 * room / MIZ_ROOM_UNIT - 0.5 : 0;
}

#endif
