/* The settings of one reading, chosen from the working grid's measures unless the user gives them.
 */
#ifndef MIZ_SOLVE_RULES_READING_RECIPE_H
#define MIZ_SOLVE_RULES_READING_RECIPE_H

#include "solve/rules/reading/working_grid.h"

typedef enum miz_style {
    MIZ_ORDINARY,
    MIZ_GENTLE, /* only pinholes are mended, since the true openings may be narrow */
    MIZ_WALLED, /* the picture's edge is a hedge */
    MIZ_BARE    /* the threshold and nothing more */
} miz_style;

/* The style that cleans nothing, and has the same outer hedge. */
static inline miz_style miz_bare_style(miz_style style)
{
    return style == MIZ_WALLED ? MIZ_WALLED : MIZ_BARE;
}

/* Sizes are in cells. */
typedef struct miz_rule_recipe {
    miz_style style;
    int threshold;
    bool tidy;        /* drop the surround, and faint stains */
    bool thin_path;   /* the path is the thin line: it is that which has specks and breaks */
    double speck;     /* the longest */
    bool every_speck; /* drop all so short, whatever they look like */
    double mend;      /* the widest break */
    bool every_neck;  /* mend all so narrow, whatever they look like */
    double clearance;
} miz_rule_recipe;

miz_rule_recipe miz_rule_recipe_for(const miz_working_grid *working_grid, miz_style style,
                                    const miz_settings *settings);

/* Pixels: a thinner line is grey, however black its ink. */
#define MIZ_HAIRLINE 2.8

/* Cells of blur round anything. */
#define MIZ_FRINGE 1.5

#endif
