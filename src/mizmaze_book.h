/* Puzzle books: the mazes of a page. The rules of mizmaze.h hold here. */
#ifndef MIZMAZE_BOOK_H
#define MIZMAZE_BOOK_H

#include "mizmaze.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each pair is the top left pixel and the bottom right one. */
typedef struct miz_page_maze { /* grows */
    miz_point box[2];          /* round its hedges */
    miz_point crop[2];         /* with its marks, and short of its neighbours: solve this "crop" */
} miz_page_maze;

typedef struct miz_page_mazes {        /* grows */
    const miz_page_maze *const *mazes; /* in reading order */
    size_t maze_count;                 /* 0 on a page with no maze */
} miz_page_mazes;

/* Find every maze of a picture, or of its "crop". No other setting changes which are found, so a
 * maze keeps its number when it is corrected. Borrows nothing. */
MIZ_API miz_page_mazes *miz_find_mazes(const miz_image *image, const miz_settings *settings,
                                       miz_error *error);
MIZ_API void miz_page_mazes_free(miz_page_mazes *mazes);

/* New settings with which to solve one of them: a copy of the page's, with the maze's crop, and
 * without the ends, waypoints, bridges and strokes that lie outside that. */
MIZ_API miz_settings *miz_settings_for_maze(const miz_settings *settings, const miz_image *image,
                                            const miz_page_maze *maze, miz_error *error);

typedef struct miz_proof {   /* grows */
    const char *solutions;   /* in decimal: the ways from any entrance that pass no place twice */
    bool exact;              /* if not, "time-limit" ran out, and that is a lower bound */
    const miz_point *second; /* where another solution differs from the route, if there is one */
    size_t second_count;
    const miz_point *unreached; /* a place in each part of the maze that no entrance leads to */
    size_t unreached_count;
    size_t turnings;   /* the wrong ones that leave the route */
    double difficulty; /* 0 for a single path, and negative with no route */
} miz_proof;

/* Borrows the solution. */
MIZ_API miz_proof *miz_proofread(const miz_solution *solution, const miz_settings *settings,
                                 miz_error *error);
MIZ_API void miz_proof_free(miz_proof *proof);

/* A picture with the routes of its mazes, their unreached parts, and under "unique" their second
 * ways. `count` may be 0. Borrows the picture. */
MIZ_API miz_drawing *miz_draw_page(const miz_image *page, const miz_proof *const *proofs,
                                   size_t count, const miz_settings *settings, miz_error *error);

/* A PDF of many drawings, which the programs rsvg-convert and qpdf write. It has temporary files
 * until it is freed. */
typedef struct miz_key miz_key;

/* Fails at once if the file cannot be written, or a program is missing. */
MIZ_API miz_key *miz_key_new(const char *path, size_t page_count, const miz_settings *settings,
                             miz_error *error);

/* Make the page at `index`, from 0, in any order and on any thread. `image`, which may be NULL, is
 * what was drawn on, and gives the size of the paper. If it came from a PDF or an SVG, give that
 * file's `path`, or else its `bytes`, and the page stays vectors. */
MIZ_API bool miz_key_add(miz_key *key, size_t index, const miz_drawing *drawing,
                         const miz_image *image, const char *path, const void *bytes, size_t size,
                         const miz_settings *settings, miz_error *error);

/* Once: write the pages that were added. With none, it writes nothing. */
MIZ_API bool miz_key_save(miz_key *key, const miz_settings *settings, miz_error *error);
MIZ_API void miz_key_free(miz_key *key);

#ifdef __cplusplus
}
#endif

#endif
