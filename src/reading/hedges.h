/* A reading: from the sheet's grey to hedge and ground, by one recipe. */
#ifndef MIZ_READING_HEDGES_H
#define MIZ_READING_HEDGES_H

#include "reading/marks.h"
#include "reading/necks.h"

/* Sizes are in cells. */
typedef struct miz_recipe {
    int threshold;
    double speck;     /* the longest */
    bool every_speck; /* drop all so short, whatever they look like */
    bool tracks;      /* drop pencil and pen strokes that run down the alleys */
    double shave;     /* drop all strokes that a disc of this radius does not fit into */
    double mend;      /* the widest break */
    bool every_neck;  /* mend all so narrow, whatever they look like */
    bool letters;     /* drop the strokes round small holes */
    double clearance;
    bool narrow_doors; /* a doorway may be far narrower than an alley */
    bool walled;       /* the picture's edge is a hedge */
} miz_recipe;

typedef enum miz_style {
    MIZ_ORDINARY,
    MIZ_FAINT,      /* far fainter grey is hedge */
    MIZ_UNLETTERED, /* letters that touch the hedges are taken out */
    MIZ_BOLD,       /* only the dark, thick strokes are hedge */
    MIZ_UNMENDED,   /* only pinholes are mended, since the true openings may be narrow */
    MIZ_WALLED,
    MIZ_BARE /* the threshold and nothing more */
} miz_style;

/* What the settings give wins over what the style would choose. */
miz_recipe miz_recipe_for(const miz_sheet *sheet, miz_style style, const miz_settings *settings);

typedef struct miz_reading {
    miz_recipe recipe;
    double alley, line;
    bool beaded; /* the hedges are rows of stones or dots */
    miz_bits ink, hedge;
    miz_bits cleared;  /* where marks, letters and tracks were, which no reading counts as hedge */
    miz_marks marks;   /* coloured */
    miz_marks figures; /* loose letters and the like */
    miz_necks mends;
} miz_reading;

bool miz_read_hedges(miz_job *job, const miz_sheet *sheet, miz_recipe recipe,
                     const miz_settings *settings, miz_reading *reading);
void miz_reading_free(miz_reading *reading);

/* A new grid of the hedges of the strict reading: those of `reading`, and all that is darker than
 * the paper's own noise. */
bool miz_read_strictly(miz_job *job, const miz_sheet *sheet, const miz_reading *reading,
                       const miz_settings *settings, int *threshold, miz_bits *hedge);

#endif
