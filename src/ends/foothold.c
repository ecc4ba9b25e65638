#include "ends/ends.h"

#define POCKET 2.5     /* square alleys: the inside of a letter or a ring, not of a maze */
#define DOOR_REACH 3.0 /* alleys farther than the nearest path: a place outside means the door */

size_t miz_nearest_door(const miz_site *site, miz_point place)
{
    size_t nearest = 0;
    for (size_t i = 1; i < site->doors.count; i++)
        if (miz_distance(place, miz_point_of(site->doors.items[i])) <
            miz_distance(place, miz_point_of(site->doors.items[nearest])))
            nearest = i;
    return nearest;
}

/* A new grid of the path without its pockets. */
static bool find_open_path(miz_job *job, miz_site *site, miz_bits *open)
{
    if (!miz_site_find_regions(job, site))
        return false;
    const miz_piece *largest = miz_pieces_largest(&site->regions);
    double pocket =
        POCKET * site->alley * (miz_site_on_line(site) ? 4 * site->reading->line : site->alley);
    for (size_t i = 0; i < site->regions.count; i++) {
        miz_piece *region = &site->regions.items[i];
        region->chosen = region == largest || (double)region->area > pocket;
    }
    return miz_pieces_chosen(job, &site->regions, open);
}

bool miz_find_foothold(miz_job *job, miz_site *site, miz_point place, miz_foothold *foothold)
{
    MIZ_SCOPED(miz_bits) open = {0};
    const miz_bits *path = &site->path;
    if (!miz_site_one_pixel(site)) {
        if (!find_open_path(job, site, &open))
            return false;
        path = &open;
    }
    miz_cell cell = miz_cell_of(place);
    *foothold = (miz_foothold){true, !miz_bit(path, cell.x, cell.y), cell};
    if (!foothold->moved)
        return true;
    foothold->found =
        miz_bits_nearest(path, place, (double)path->width + path->height, &foothold->cell);
    bool outside =
        miz_bit(&site->outline.outside, cell.x, cell.y) || !miz_bits_holds(path, cell.x, cell.y);
    if (outside && site->doors.count > 0) {
        miz_cell door = site->doors.items[miz_nearest_door(site, place)];
        if (miz_distance(place, miz_point_of(door)) <=
            1.5 * miz_distance(place, miz_point_of(foothold->cell)) + DOOR_REACH * site->alley) {
            foothold->cell = door;
            return true;
        }
    }
    if (foothold->found)
        foothold->cell = miz_site_mid_alley(site, foothold->cell);
    return true;
}
