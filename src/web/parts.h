/* The answer to the user's wishes: one solution, or one for each maze of the picture. */
#ifndef MIZ_WEB_PARTS_H
#define MIZ_WEB_PARTS_H

#include "mizmaze_book.h"
#include "web/wishes.h"

typedef struct part {
    miz_settings *settings;
    miz_solution *solution;
    miz_proof *proof; /* only where there are several */
} part;

typedef struct parts {
    MIZ_LIST(part) solved;
    miz_page_mazes *mazes; /* of the picture, once they have been sought */
} parts;

/* Keeps the list of the mazes. */
void parts_clear(parts *all);

bool parts_solve(miz_job *job, const miz_image *image, wishes *asked, parts *all);

/* The routes of all of several. */
miz_drawing *parts_draw(miz_job *job, const miz_image *image, const parts *all);

#endif
