#include "solve/plain/ends/ends.h"

#define POCKET 2.5         /* square alleys: the inside of a letter or a ring, not of a maze */
#define WRAP 1.3           /* times the distance to the nearest path */
#define LARGEST_ICON 1.5   /* alleys from its middle */
#define LARGEST_FIGURE 4.0 /* the same, for what stands in a centre */
#define LARGEST_PANEL 0.2  /* and as a share of the maze */
#define DOOR_REACH 3.0 /* alleys farther than the nearest path: a place outside means the door */

/* A new grid of the path without its pockets. */
static bool find_open_path(miz_job *job, miz_enclosure *enclosure, miz_bits *open)
{
    if (!miz_enclosure_find_regions(job, enclosure))
        return false;
    const miz_piece *largest = miz_pieces_largest(&enclosure->regions);
    double pocket =
        POCKET * enclosure->alley *
        (miz_enclosure_on_line(enclosure) ? 4 * enclosure->reading->line : enclosure->alley);
    for (size_t i = 0; i < enclosure->regions.count; i++) {
        miz_piece *region = &enclosure->regions.items[i];
        region->chosen = region == largest || (double)region->area > pocket;
    }
    return miz_pieces_chosen(job, &enclosure->regions, open);
}

/* An icon may touch a hedge, so that the ground beyond that is as near as its own. Its own ground
 * wraps round it, and so has more cells close by. */
static bool prefer_wrapping(miz_job *job, const miz_bits *path, miz_point place, miz_cell *nearest)
{
    MIZ_SCOPED(miz_bits) near = {0};
    MIZ_SCOPED(miz_bits) disc = {0};
    MIZ_SCOPED(miz_pieces) sides = {0};
    double radius = WRAP * miz_distance(place, miz_point_of(*nearest)) + 1;
    miz_cell middle = miz_cell_of(place);
    miz_box box = miz_box_round(middle, (int)radius + 1);
    miz_point within = {place.x - box.left, place.y - box.top};
    if (!miz_bits_cut(job, path, box, &near) || !miz_bits_like(job, &near, &disc))
        return false;
    miz_bits_disc(&disc, within, radius, true);
    miz_bits_and(&near, &disc);
    miz_bits_free(&disc);
    if (!miz_pieces_find(job, &near, MIZ_BY_EDGES, &sides) ||
        !miz_piece_alone(job, &sides, miz_pieces_largest(&sides), &disc))
        return false;
    if (miz_bits_nearest(&disc, within, radius, &middle))
        *nearest = (miz_cell){middle.x + box.left, middle.y + box.top};
    return true;
}

/* Whether the way to a door stays outside until its last stretch. */
static bool is_in_sight(const miz_enclosure *enclosure, miz_point place, miz_cell door)
{
    double distance = miz_distance(place, miz_point_of(door));
    for (int step = 0; step < distance - enclosure->alley - enclosure->reading->line; step++) {
        miz_cell at = miz_cell_of(miz_between(place, miz_point_of(door), step / distance));
        if (miz_bits_holds(&enclosure->path, at.x, at.y) &&
            !miz_bit(&enclosure->outline.outside, at.x, at.y))
            return false;
    }
    return true;
}

/* Whether a place some way from its nearest door is not much farther from another. */
static bool has_rival(const miz_enclosure *enclosure, miz_point place, miz_cell door)
{
    double distance = miz_distance(place, miz_point_of(door));
    size_t near = 0;
    for (size_t i = 0; i < enclosure->doors.count; i++)
        near += miz_distance(place, miz_point_of(enclosure->doors.items[i])) < 1.6 * distance;
    return near > 1 && distance > 2 * enclosure->alley;
}

bool miz_find_given(miz_job *job, miz_enclosure *enclosure, miz_point place, miz_given *given)
{
    MIZ_SCOPED(miz_bits) open = {0};
    const miz_bits *path = &enclosure->path;
    if (!miz_enclosure_one_pixel(enclosure)) {
        if (!find_open_path(job, enclosure, &open))
            return false;
        path = &open;
    }
    miz_cell cell = miz_cell_of(place);
    *given = (miz_given){.found = true,
                         .moved = !miz_bit(path, cell.x, cell.y),
                         .on_hedge = miz_bit(&enclosure->reading->hedge, cell.x, cell.y),
                         .cell = cell};
    if (!given->moved)
        return true;
    given->found = miz_bits_nearest(path, place, (double)path->width + path->height, &given->cell);
    bool outside = miz_bit(&enclosure->outline.outside, cell.x, cell.y) ||
                   !miz_bits_holds(path, cell.x, cell.y);
    if (outside && enclosure->doors.count > 0) {
        miz_cell door = enclosure->doors.items[miz_nearest_door(enclosure, place)];
        if (miz_distance(place, miz_point_of(door)) <=
                1.5 * miz_distance(place, miz_point_of(given->cell)) +
                    DOOR_REACH * enclosure->alley &&
            is_in_sight(enclosure, place, door)) {
            given->cell = door;
            given->strayed = has_rival(enclosure, place, door);
            return true;
        }
    }
    double farthest = outside ? enclosure->alley + enclosure->reading->line
                              : fmax(LARGEST_FIGURE * enclosure->alley,
                                     LARGEST_PANEL * miz_box_long_side(enclosure->outline.box));
    given->strayed = miz_distance(place, miz_point_of(given->cell)) > farthest;
    if (!given->found || miz_enclosure_one_pixel(enclosure))
        return true;
    if (miz_distance(place, miz_point_of(given->cell)) <= LARGEST_ICON * enclosure->alley &&
        !prefer_wrapping(job, path, place, &given->cell))
        return false;
    given->cell = miz_enclosure_mid_alley(enclosure, given->cell);
    return true;
}
