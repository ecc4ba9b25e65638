/* Whole answers, a ground and two ends, ranked by one score. */
#ifndef MIZ_SOLVE_ENDS_ANSWERS_H
#define MIZ_SOLVE_ENDS_ANSWERS_H

#include "solve/ends/features.h"

typedef struct miz_answer {
    const miz_reading *reading;
    const miz_piece *maze;     /* NULL for a one-pixel bitmap */
    miz_candidate start, goal; /* both MIZ_END_NONE for "a maze, but none of these ends" */
    miz_cell entrances[MIZ_MOST_CANDIDATES]; /* other doorways that may stand for the start */
    size_t entrance_count;
    bool shut_centre; /* the alleys circle a centre that no way reaches */
    bool rival_pairs; /* there are two doorways, and two marks besides */
    double features[MIZ_FEATURES];
    double chance;
} miz_answer;

typedef struct miz_answers {
    MIZ_LIST(miz_answer) list; /* after ranking: with ends, each unlike the rest, likeliest first */
    double no_maze;            /* the chance of that */
} miz_answers;

/* Add every answer that a reading allows. `unaided`, which may be NULL, is the best answer with no
 * end given: where the settings give one end, the other stays as it is there. */
bool miz_add_answers(miz_job *job, const miz_reading *reading, const miz_settings *settings,
                     const miz_answer *unaided, miz_answers *answers);

/* Give each its chance, and gather the chances of those that draw the same route. */
void miz_rank_answers(miz_answers *answers);

/* The logit that an answer loses for want of a way between its ends. */
double miz_cost_of_blockage(const miz_answer *answer);

/* Add the one answer of a one-pixel bitmap, already ranked, unless it holds no maze. */
bool miz_answer_bitmap(miz_job *job, const miz_reading *reading, const miz_settings *settings,
                       miz_answers *answers);

/* Of ranked answers: the best is likelier than "no maze", or that is hardly likely at all. */
static inline bool miz_show_a_maze(const miz_answers *answers)
{
    return answers->list.count > 0 && answers->no_maze < fmax(answers->list.items[0].chance, 0.2);
}

void miz_answers_free(miz_answers *answers);

#endif
