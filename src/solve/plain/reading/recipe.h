/* The settings of one reading, chosen from the working grid's measures unless the user gives them.
 */
#ifndef MIZ_SOLVE_PLAIN_READING_RECIPE_H
#define MIZ_SOLVE_PLAIN_READING_RECIPE_H

#include "solve/plain/reading/working_grid.h"

/* Sizes are in cells. */
typedef struct miz_plain_recipe {
    int threshold;
    bool tidy;        /* drop the surround, and faint stains */
    bool thin_path;   /* the path is the thin line: it is that which has specks and breaks */
    double speck;     /* the longest */
    bool every_speck; /* drop all so short, whatever they look like */
    double mend;      /* the widest break */
    bool every_neck;  /* mend all so narrow, whatever they look like */
    double clearance;
} miz_plain_recipe;

/* With `bare`, nothing is cleaned that the settings do not ask for. */
miz_plain_recipe miz_plain_recipe_for(const miz_working_grid *working_grid, bool bare,
                                      const miz_settings *settings);

/* Pixels: a thinner line is grey, however black its ink. */
#define MIZ_HAIRLINE 2.8

/* Cells of blur round anything. */
#define MIZ_FRINGE 1.5

#endif
