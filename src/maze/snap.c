#include "maze/snap.h"

/* In square pitches. */
#define POCKET 2.0 /* the inside of a letter or a ring */
#define MIRAGE                                                                        \
    30.0 /* what is nowhere sure ground: the middle of a wide blank that is all hedge \
          */

bool miz_leads_on(const miz_reading *reading, uint32_t label)
{
    const miz_region *region = &reading->regions.list.items[label];
    return label != MIZ_OUTSIDE && region->part_area > (region->width > 0 ? POCKET : MIRAGE) *
                                                           reading->pitch * reading->pitch;
}

/* Within `only`, unless that is the outside. */
static bool is_footing(const miz_reading *reading, miz_cell cell, uint32_t only)
{
    if (!miz_bit(&reading->grids.path, cell.x, cell.y))
        return false;
    uint32_t region = miz_region_at(&reading->regions, cell);
    return (only == MIZ_OUTSIDE || region == only) && miz_leads_on(reading, region) &&
           miz_plane_at(&reading->grids.odds, cell.x, cell.y) <= MIZ_EVEN;
}

static bool find_nearest(const miz_reading *reading, miz_point place, double reach, uint32_t only,
                         miz_cell *found)
{
    miz_cell middle = miz_cell_of(place);
    bool any = false;
    for (int ring = 0; ring <= reach + 1; ring++) {
        miz_box box = miz_box_round(middle, ring);
        miz_box seen = miz_box_common(box, reading->picture);
        for (int y = seen.top; y < seen.bottom; y++) {
            bool whole = y == box.top || y == box.bottom - 1;
            for (int x = whole ? seen.left : box.left; x < seen.right; x += whole ? 1 : 2 * ring) {
                double distance = miz_distance(place, (miz_point){x, y});
                if (distance < reach && is_footing(reading, (miz_cell){x, y}, only)) {
                    *found = (miz_cell){x, y};
                    reach = distance;
                    any = true;
                }
            }
        }
    }
    return any;
}

miz_cell miz_mid_alley(const miz_reading *reading, miz_cell cell)
{
    for (int step = 0; miz_plane_exists(&reading->room) && step < reading->grids.alley / 2;
         step++) {
        miz_cell from = cell;
        for (int i = 0; i < 4; i++) {
            miz_cell to = {from.x + (i == 0) - (i == 1), from.y + (i == 2) - (i == 3)};
            if (miz_bit(&reading->grids.path, to.x, to.y) &&
                miz_plane_at(&reading->room, to.x, to.y) >
                    miz_plane_at(&reading->room, cell.x, cell.y))
                cell = to;
        }
    }
    return cell;
}

bool miz_snap(const miz_reading *reading, miz_point place, double reach, miz_cell *cell)
{
    if (reading->grids.one_pixel)
        return miz_bits_nearest(&reading->grids.path, place, reach, cell);
    *cell = miz_cell_of(place);
    if (is_footing(reading, *cell, MIZ_OUTSIDE))
        return true;
    uint32_t own = miz_region_at(&reading->regions, *cell);
    if (!(miz_leads_on(reading, own) &&
          find_nearest(reading, place, fmin(reach, reading->pitch), own, cell)) &&
        !find_nearest(reading, place, reach, MIZ_OUTSIDE, cell))
        return false;
    *cell = miz_mid_alley(reading, *cell);
    return true;
}
