/* The second witness to a doorway: the outer hedge is a line, and there the line stops. An arrow, a
 * word or a dark surround may fill the gap so well that the network draws a hedge across it. */
#ifndef MIZ_SOLVE_ENDS_RIM_H
#define MIZ_SOLVE_ENDS_RIM_H

#include "maze/reading.h"

/* A cell on the middle line of the outer hedge. */
typedef struct miz_rim_cell {
    miz_cell at;
    uint8_t depth; /* by how much the grey there is darker than beyond it */
    bool hidden;   /* what lies beyond is as dark as ink */
    float lack;    /* over an alley's width of the rim: 0 for the usual line, and 1 for none */
} miz_rim_cell;

typedef MIZ_LIST(miz_rim_cell) miz_rim;

/* Leaves it empty if the outer hedge is no line, or lacks one in too many places to say much. */
bool miz_survey_rim(miz_job *job, const miz_reading *reading, miz_rim *rim);
void miz_rim_free(miz_rim *rim);

/* The greatest lack within `reach` of a place. */
double miz_lack_near(const miz_rim *rim, miz_point at, double reach);

#endif
