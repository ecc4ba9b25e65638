#include "solve/rules/ends/hidden.h"

#include "image/morphology.h"
#include "solve/rules/ends/doors.h"

/* In alleys. */
#define LONGEST_SIGN 6.0
#define LUMP 0.5      /* beyond the outer hedge */
#define WIDE_MEND 0.3 /* a doorway seen from far off is no wider */

enum { MOST_LUMPS = 2 }; /* more are the drawing's ornament */

static bool has_wide_mend_on_rim(const miz_enclosure *enclosure)
{
    const miz_rule_reading *reading = enclosure->reading;
    for (size_t i = 0; i < reading->mends.count; i++) {
        miz_point middle = miz_neck_middle(&reading->mends.items[i]);
        miz_cell outside;
        if (reading->mends.items[i].gap >= WIDE_MEND * enclosure->alley &&
            !miz_is_near_a_door(enclosure, middle) &&
            miz_bits_nearest(&enclosure->outline.outside, middle, reading->line + 1, &outside))
            return true;
    }
    return false;
}

bool miz_may_hide_a_door(miz_job *job, const miz_enclosure *enclosure, const miz_bits *ground,
                         bool *may)
{
    MIZ_SCOPED(miz_bits) body = {0};
    MIZ_SCOPED(miz_bits) beyond = {0};
    MIZ_SCOPED(miz_pieces) lumps = {0};
    const miz_rule_reading *reading = enclosure->reading;
    *may = has_wide_mend_on_rim(enclosure);
    if (*may || miz_enclosure_one_pixel(enclosure))
        return true;
    if (!miz_dilate(job, ground,
                    reading->recipe.clearance + reading->line + LUMP * enclosure->alley, &body) ||
        !miz_fill_holes(job, &body, INFINITY) || !miz_bits_inverse(job, &body, &beyond))
        return false;
    miz_bits_subtract(&beyond, &enclosure->outline.outside);
    if (!miz_pieces_find(job, &beyond, MIZ_BY_CORNERS, &lumps))
        return false;
    size_t count = 0;
    for (size_t i = 0; i < lumps.count; i++)
        count += !miz_is_near_a_door(enclosure, lumps.items[i].middle) &&
                 miz_box_long_side(lumps.items[i].box) <= LONGEST_SIGN * enclosure->alley;
    *may = count > 0 && count <= MOST_LUMPS;
    return true;
}
