/* Run a trial over every call and every scene. */
#ifndef TESTS_API_TRIALS_H
#define TESTS_API_TRIALS_H

#include "calls.h"
#include "support.h"

typedef void trial_fn(const scene *, const call *);

/* Put each call to the trial in each scene that suits it, with mazes of this many cells. */
void for_each_call(int columns, int rows, trial_fn *trial);

/* The scene's settings, with this many threads. */
miz_settings *settings_for(const scene *s, const char *threads);

/* Make the call with nothing in its way, and fail the test if it fails. */
uint64_t expected_digest(const scene *s, const call *c, const miz_settings *settings);

/* A new, empty folder. Removing it fails the test if anything is left in it. */
void make_folder(char path[PATH_SIZE]);
void remove_folder(const char *path);

#endif
