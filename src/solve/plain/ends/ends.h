/* Where a route starts and where it is to go. */
#ifndef MIZ_SOLVE_PLAIN_ENDS_ENDS_H
#define MIZ_SOLVE_PLAIN_ENDS_ENDS_H

#include "base/remarks.h"
#include "solve/lead.h"
#include "solve/plain/ends/doors.h"

/* Why ends are only a guess. */
typedef enum miz_plain_guess {
    MIZ_NO_GUESS,
    MIZ_GUESS_UNSHOWN, /* the drawing shows fewer than two, or more */
    MIZ_GUESS_STRAYED  /* a given end is far from any alley or doorway */
} miz_plain_guess;

typedef struct miz_plain_ends {
    miz_end_kind start_kind, goal_kind; /* both MIZ_END_NONE if there is nowhere to walk */
    miz_cells starts;
    miz_cell goal;
    miz_plain_guess guess;
    /* Of a lead's: 1 if the threshold would have found them too, and -1 if what is taken for a
     * doorway lies deep within an outline that has none. Otherwise 0. */
    int seconds;
} miz_plain_ends;

/* The ends that the settings give. Those left out are the lead's, or if that is NULL the drawing's
 * own. */
bool miz_find_ends(miz_job *job, miz_enclosure *enclosure, const miz_settings *settings,
                   const miz_lead *lead, miz_plain_ends *ends, miz_remarks *notes);
void miz_plain_ends_free(miz_plain_ends *ends);

static inline bool miz_ends_are_given(const miz_plain_ends *ends)
{
    return ends->start_kind == MIZ_END_GIVEN && ends->goal_kind == MIZ_END_GIVEN;
}

/* ---- The parts, for the files of this folder ---- */

/* For a maze that the network does not read, and so the score cannot weigh. */
bool miz_find_own_ends(miz_job *job, miz_enclosure *enclosure, miz_plain_ends *ends);

/* Set `seconds`, of ends that have a start. */
bool miz_second_ends(miz_job *job, miz_enclosure *enclosure, miz_plain_ends *ends);

/* The cell of the path that a place stands for, passing over pockets too small to lead anywhere.
 * `moved` is false if the place was on it already. Leaves `found` false if there is no path. */
typedef struct miz_given {
    bool found, moved;
    bool strayed; /* the place is far from the path, and out of sight of any door */
    bool on_hedge;
    miz_cell cell;
} miz_given;

bool miz_find_given(miz_job *job, miz_enclosure *enclosure, miz_point place, miz_given *given);

#endif
