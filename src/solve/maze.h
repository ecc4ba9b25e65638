/* What stands behind a miz_maze: a picture, read once. */
#ifndef MIZ_SOLVE_MAZE_H
#define MIZ_SOLVE_MAZE_H

#include "maze/weave/weave.h"
#include "solve/ends/answers.h"

struct miz_maze {
    const miz_image *picture;
    miz_weave weave;
    const miz_image *image; /* that the readers are given: the picture, or the weave's level copy */
    miz_box box;            /* of the picture, as cropped */
    miz_settings *settings; /* a copy of those that it was read with */
    miz_reading readings[2]; /* of each ground that may be the one that is walked */
    size_t reading_count;
    bool too_fine; /* to be read whole, so there is no reading, and the threshold must answer */
    miz_answers unaided;
};

/* One in which there is nothing to read. */
miz_maze *miz_blank_maze(miz_job *job, const miz_image *image, const miz_settings *settings);

miz_maze *miz_read_maze(miz_job *job, const miz_image *image, const miz_settings *settings);

/* Fails with MIZ_ERROR_ARGUMENT if an end, a stroke or the crop is off the picture. */
bool miz_check_settings(miz_job *job, const miz_image *image, const miz_settings *settings);

/* The same for the places alone, which must lie in `box`. */
bool miz_check_places(miz_job *job, const miz_image *image, const miz_settings *settings,
                      miz_box box);

/* The reading of the likeliest answer, or NULL if there is no maze. */
const miz_reading *miz_maze_reading(const miz_maze *maze);

/* The answers with the ends that the settings give, ranked. Fails with MIZ_ERROR_ARGUMENT if one
 * of those is off the picture or its crop. `solved` is the ground, if any, on which the threshold
 * has solved the maze by itself. */
bool miz_find_answers(miz_job *job, const miz_maze *maze, const miz_settings *settings,
                      miz_ground solved, miz_answers *answers);

#endif
