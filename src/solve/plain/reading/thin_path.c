#include "solve/plain/reading/thin_path.h"

#include "image/morphology.h"
#include "image/pieces.h"
#include "solve/plain/reading/mend.h"

/* Drop the pieces of hedge that are nowhere wider than `widest`. */
static bool drop_slits(miz_job *job, double widest, miz_bits *hedge)
{
    MIZ_SCOPED(miz_bits) broad = {0};
    MIZ_SCOPED(miz_bits) kept = {0};
    if (!miz_erode(job, hedge, widest / 2, &broad))
        return false;
    miz_bits_beyond(&broad, (miz_box){1, 1, hedge->width - 1, hedge->height - 1}, true);
    if (!miz_flood(job, hedge, MIZ_BY_CORNERS, &broad, &kept))
        return false;
    miz_bits_move(hedge, &kept);
    return true;
}

bool miz_clean_thin_path(miz_job *job, miz_plain_recipe recipe, double width, double space,
                         miz_bits *hedge, miz_necks *mends)
{
    if (recipe.speck > 0 && !drop_slits(job, recipe.speck, hedge))
        return false;
    miz_bits_invert(hedge);
    bool ok = miz_mend_line(job, hedge, recipe.mend, space, width, mends);
    miz_bits_invert(hedge);
    return ok;
}
