#include "solve/rules/ends/centre.h"

#include "image/morphology.h"
#include "solve/rules/ends/contents.h"

#define MIDDLE 0.4 /* of the maze's radius */
#define RIVAL 0.87 /* of the chamber's width */

/* In alleys. */
#define BITMAP_CHAMBER 3.0 /* a crossing of two single cells is 2.2 wide */
#define AMPLE 4.0          /* more room than this says no more */

static void miz_rule_window_free(miz_rule_window *part)
{
    miz_bits_free(&part->hedge);
    miz_bits_free(&part->region);
}

static int room_at(const miz_enclosure *enclosure, const miz_plane *own, miz_box box, int x, int y)
{
    return miz_plane_exists(own) ? miz_plane_at(own, x, y)
                                 : miz_plane_at(&enclosure->room, box.left + x, box.top + y);
}

/* The roomiest cell, with room counting for less away from the middle. */
static bool find_roomiest(miz_job *job, const miz_rule_window *part, miz_centre *centre)
{
    const miz_enclosure *enclosure = part->enclosure;
    MIZ_SCOPED(miz_plane) own = {0};
    if (!miz_plane_exists(&enclosure->room) && !miz_room_between(job, &part->hedge, &own))
        return false;
    double best = 0;
    for (int y = 0; y < part->region.height; y++) {
        for (int x = 0; x < part->region.width; x++) {
            if (!miz_bit(&part->region, x, y))
                continue;
            double width =
                miz_width_of_room(room_at(enclosure, &own, part->box, x, y)) / enclosure->alley;
            double worth = (width < AMPLE ? width : AMPLE + width / 100);
            if (worth <= best)
                continue;
            double off = miz_distance((miz_point){x, y}, part->middle);
            worth *= 1 - off / part->radius;
            if (worth > best && off <= MIDDLE * part->radius + enclosure->alley / 2) {
                best = worth;
                *centre = (miz_centre){
                    .found = true, .cell = {x, y}, .width = width, .off = off / enclosure->alley};
            }
        }
    }
    return true;
}

static bool is_rivalled(miz_job *job, const miz_enclosure *enclosure, const miz_bits *region,
                        miz_centre *centre)
{
    MIZ_SCOPED(miz_bits) roomy = {0};
    if (!miz_plane_exists(&enclosure->room))
        return true;
    double width = centre->width * enclosure->alley;
    if (!miz_plane_up_to(job, &enclosure->room, (int)(RIVAL * width / 2 * MIZ_ROOM_UNIT), &roomy))
        return false;
    miz_bits_invert(&roomy);
    miz_bits_and(&roomy, region);
    miz_bits_disc(&roomy, miz_point_of(centre->cell), 2 * width, false);
    for (size_t i = 0; i < enclosure->doors.count; i++)
        miz_bits_disc(&roomy, miz_point_of(enclosure->doors.items[i]), width, false);
    centre->rivalled = miz_bits_count(&roomy) > 0;
    return true;
}

static void add_figures(const miz_enclosure *enclosure, miz_centre *centre)
{
    const miz_marks *figures = &enclosure->reading->figures;
    for (size_t i = 0; i < figures->count; i++) {
        const miz_rule_mark *figure = &figures->items[i];
        if (miz_distance(figure->middle, miz_point_of(centre->cell)) <=
                centre->width * enclosure->alley / 2 &&
            miz_bits_sees(&enclosure->path, figure->middle, miz_point_of(centre->cell)))
            centre->contents = miz_box_gather(centre->contents, figure->box);
    }
}

/* In alleys. A thin path swells at its bends, but never to the breadth of what lies between. */
static double narrowest_chamber(const miz_enclosure *enclosure)
{
    if (miz_enclosure_one_pixel(enclosure))
        return BITMAP_CHAMBER;
    return enclosure->reading->recipe.thin_path
               ? fmax(MIZ_CHAMBER, enclosure->reading->line / enclosure->alley)
               : MIZ_CHAMBER;
}

bool miz_find_centre(miz_job *job, const miz_enclosure *enclosure, const miz_bits *region,
                     miz_centre *centre)
{
    *centre = (miz_centre){0};
    MIZ_SCOPED(miz_rule_window)
    part = {.enclosure = enclosure, .radius = miz_outline_radius(&enclosure->outline)};
    miz_point middle = enclosure->outline.middle;
    part.box =
        miz_box_round(miz_cell_of(middle), (int)(MIDDLE * part.radius + 2 * enclosure->alley));
    part.middle = (miz_point){middle.x - part.box.left, middle.y - part.box.top};
    if (!miz_bits_cut(job, &enclosure->reading->hedge, part.box, &part.hedge) ||
        !miz_bits_cut(job, region, part.box, &part.region) || !find_roomiest(job, &part, centre) ||
        (!miz_enclosure_one_pixel(enclosure) && !miz_find_contents(job, &part, centre)))
        return false;
    centre->cell = (miz_cell){centre->cell.x + part.box.left, centre->cell.y + part.box.top};
    centre->chamber = centre->furnished || centre->width >= narrowest_chamber(enclosure);
    centre->central = centre->furnished || (centre->off - centre->width / 2) * enclosure->alley <=
                                               MIZ_TRUE_MIDDLE * part.radius;
    if (centre->found)
        add_figures(enclosure, centre);
    return !centre->chamber || centre->furnished || is_rivalled(job, enclosure, region, centre);
}
