/* The ends of a maze that has no doorway: its stubs, its icons, or the far ends of its path. */
#include "solve/rules/ends/clues.h"
#include "solve/rules/ends/signs.h"
#include "solve/rules/ends/stubs.h"

/* From stub to stub, or from the only one to a mark or a chamber. Leaves the ends unfound if the
 * stubs do not settle them. */
static bool from_stub(miz_job *job, const miz_clues *seen, const miz_centre *centre,
                      miz_rule_ends *ends)
{
    miz_enclosure *enclosure = seen->enclosure;
    MIZ_SCOPED(miz_cells) tips = {0};
    miz_given goal = {.found = centre->chamber && centre->central && !centre->rivalled,
                      .cell = centre->cell};
    if (!miz_find_stubs(job, enclosure, &seen->ground, &tips) ||
        (seen->inner.count == 1 &&
         !miz_find_given(job, enclosure, seen->inner.items[0].middle, &goal)))
        return false;
    ends->at_stubs = tips.count == 2 || (tips.count == 1 && goal.found);
    if (!ends->at_stubs)
        return true;
    bool in_order = tips.count == 1 ||
                    miz_rule_reads_first(miz_point_of(tips.items[0]), miz_point_of(tips.items[1]));
    ends->start_kind = MIZ_END_FAR_END;
    ends->goal_kind = tips.count == 2          ? MIZ_END_FAR_END
                      : seen->inner.count == 1 ? MIZ_END_MARK
                                               : MIZ_END_CENTRE;
    ends->goal = tips.count == 2 ? tips.items[in_order] : goal.cell;
    return MIZ_PUSH(job, &ends->starts, tips.items[!in_order]);
}

bool miz_ends_on_the_line(miz_job *job, const miz_clues *seen, miz_rule_ends *ends)
{
    miz_enclosure *enclosure = seen->enclosure;
    MIZ_SCOPED(miz_rule_ends) branching = {0};
    miz_centre centre;
    double length;
    if (!miz_find_far_ends(job, enclosure, seen->region, ends, &length))
        return false;
    if (length * enclosure->alley >= MIZ_MOSTLY_ONE_PATH * (double)seen->region->area)
        return true;
    if (!miz_find_centre(job, enclosure, &seen->ground, &centre) ||
        !from_stub(job, seen, &centre, &branching))
        return false;
    /* Hedges have loose ends too, but do not lead to a blot at the centre. */
    if (branching.at_stubs && branching.goal_kind != MIZ_END_FAR_END &&
        centre.width * enclosure->alley >= enclosure->reading->line) {
        miz_rule_ends far = *ends;
        *ends = branching;
        branching = far;
    }
    return true;
}

static bool between_icons(miz_job *job, const miz_clues *seen, miz_rule_ends *ends)
{
    const miz_rule_mark *pair = seen->inner.items;
    bool alike = miz_box_long_side(pair[0].box) <= 2 * miz_box_long_side(pair[1].box);
    ends->guess = seen->inner.count > 2 ? MIZ_GUESS_MANY_MARKS
                  : alike               ? MIZ_NO_GUESS
                                        : MIZ_GUESS_CLOSED;
    return miz_between_marks(job, seen->enclosure, pair, ends);
}

bool miz_ends_with_no_door(miz_job *job, miz_clues *seen, miz_rule_ends *ends)
{
    miz_enclosure *enclosure = seen->enclosure;
    miz_centre centre;
    double length;
    if (!miz_find_centre(job, enclosure, &seen->ground, &centre) ||
        !from_stub(job, seen, &centre, ends))
        return false;
    ends->contents = centre.contents;
    if (ends->at_stubs)
        return true;
    if (!miz_add_drawn_marks(job, enclosure, &seen->inner))
        return false;
    if (seen->inner.count >= 2)
        return between_icons(job, seen, ends);
    ends->guess = MIZ_GUESS_CLOSED;
    if (!miz_find_far_ends(job, enclosure, seen->region, ends, &length))
        return false;
    if (centre.chamber) {
        ends->goal = centre.cell;
        ends->goal_kind = MIZ_END_CENTRE;
    }
    return true;
}
