/* The first witness: what the network says of a window on the picture. */
#ifndef MIZ_EVIDENCE_EVIDENCE_H
#define MIZ_EVIDENCE_EVIDENCE_H

#include "evidence/extract.h"
#include "evidence/odds.h"

#define MIZ_USUAL_PITCH \
    12.0 /* cells across an alley and a hedge, at which the network reads best */

typedef struct miz_evidence {
    miz_window window;
    bool negative;     /* the dark ground is the one that is walked */
    bool turned;       /* so the hints' cells are flush with the last corner, not the first */
    miz_plane hedge;   /* odds against alley, if the place is in a maze */
    miz_plane outside; /* odds against its being in a maze */
    miz_plane hints[MIZ_HINTS]; /* on the coarser grid of miz_hint_frame */
} miz_evidence;

/* With `turned`, the network sees the window upside down, and so errs in other places. */
bool miz_evidence_take(miz_job *job, miz_extract *extract, miz_window window, bool negative,
                       bool turned, miz_evidence *evidence);
void miz_evidence_free(miz_evidence *evidence);

/* Give `evidence` the mean of its own odds and those of a look no finer at the same window. At
 * each place, the look whose scale suits the alleys there has the most say. */
bool miz_evidence_blend(miz_job *job, miz_evidence *evidence, const miz_evidence *coarser);

static inline miz_frame miz_hint_frame(const miz_evidence *evidence)
{
    miz_frame frame = evidence->window.frame;
    double middle = (MIZ_HINT_CELL - 1) / 2.0;
    miz_point first = {middle, middle};
    if (evidence->turned) {
        first.x -= evidence->hints[0].width * MIZ_HINT_CELL - evidence->window.width;
        first.y -= evidence->hints[0].height * MIZ_HINT_CELL - evidence->window.height;
    }
    return (miz_frame){miz_to_picture(frame, first), frame.cell * MIZ_HINT_CELL};
}

/* The highest logit of a hint within `reach` cells of its grid, at a place in pixels. */
double miz_hint_near(const miz_evidence *evidence, miz_hint hint, miz_point at, int reach);

/* The share of the maze of which the network is unsure, beyond the blur of every edge. */
double miz_evidence_unsure(const miz_evidence *evidence);

#endif
