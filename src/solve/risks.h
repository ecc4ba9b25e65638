/* The gates that could well be otherwise, and would then change the route. */
#ifndef MIZ_SOLVE_RISKS_H
#define MIZ_SOLVE_RISKS_H

#include "solve/trial.h"

typedef struct miz_risk {
    const miz_gate *gate;
    bool passed;   /* the route takes it for an opening; otherwise it shuts a shorter way */
    double chance; /* that this is a mistake */
} miz_risk;

typedef struct miz_risks {
    MIZ_LIST(miz_risk) list;           /* the gravest first, and one to a place */
    MIZ_LIST(const miz_gate *) forced; /* shut, but the likeliest way for the maze to have one */
    double safe;                       /* the chance that none is a mistake */
} miz_risks;

/* Both lists stay empty if the ends have no way between them that can be believed. */
bool miz_find_risks(miz_job *job, const miz_reading *reading, miz_cell start, miz_cell goal,
                    miz_risks *risks);
void miz_risks_free(miz_risks *risks);

/* The stroke that would make a gate the other thing, in cells. */
typedef struct miz_cut {
    miz_point points[3];
    double width;
} miz_cut;

miz_cut miz_cut_for(const miz_reading *reading, const miz_risk *risk);

#endif
