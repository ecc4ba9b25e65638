/* Where a route starts and where it is to go. */
#ifndef MIZ_SOLVE_RULES_ENDS_ENDS_H
#define MIZ_SOLVE_RULES_ENDS_ENDS_H

#include "base/remarks.h"
#include "solve/rules/ends/doors.h"

/* Why ends are only a guess. */
typedef enum miz_rule_guess {
    MIZ_NO_GUESS,
    MIZ_GUESS_CLOSED,     /* no doorway and no marks */
    MIZ_GUESS_GOAL,       /* one way in, and nothing that looks like a goal */
    MIZ_GUESS_MANY_DOORS, /* and no centre */
    MIZ_GUESS_MANY_MARKS,
    MIZ_GUESS_SHUT_CENTRE, /* two doorways, and a furnished centre that neither reaches */
    MIZ_GUESS_STRAYED      /* a given end is far from any alley or doorway */
} miz_rule_guess;

typedef struct miz_rule_ends {
    miz_end_kind start_kind, goal_kind; /* both MIZ_END_NONE if there is nowhere to walk */
    miz_cells starts;
    miz_cell goal;
    miz_box contents; /* of a centre: the route stops before what stands there. May be empty */
    int on_hedges;    /* how many of the given ends were */
    bool at_stubs;    /* the path is a drawn road or line, and the route starts on a stub of it */
    miz_rule_guess guess;
} miz_rule_ends;

/* The ends that the settings give, and the drawing's own for those left out. */
bool miz_find_ends(miz_job *job, miz_enclosure *enclosure, const miz_settings *settings,
                   miz_rule_ends *ends, miz_remarks *notes);
void miz_rule_ends_free(miz_rule_ends *ends);

static inline bool miz_ends_are_given(const miz_rule_ends *ends)
{
    return ends->start_kind == MIZ_END_GIVEN && ends->goal_kind == MIZ_END_GIVEN;
}

/* Where a route to the goal should stop, so as not to run round or over the centre's contents. */
miz_cell miz_arrival(const miz_enclosure *enclosure, const miz_rule_ends *ends,
                     const miz_cells *chain);

/* Say why the ends are a guess, if they are, and what to try. */
bool miz_explain_guess(miz_job *job, const miz_enclosure *enclosure, const miz_rule_ends *ends,
                       miz_doubts *doubts);

/* ---- The parts, for the files of this folder ---- */

/* The ends that the drawing shows. If `anchor` is given, they are in its region. */
bool miz_read_ends(miz_job *job, miz_enclosure *enclosure, const miz_cell *anchor,
                   miz_rule_ends *ends);

/* The two far ends of a region; the goal is the one nearer the middle. `length` is the way between
 * them, in steps. */
bool miz_find_far_ends(miz_job *job, miz_enclosure *enclosure, const miz_piece *region,
                       miz_rule_ends *ends, double *length);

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
