#include "solve/plain/ends/doors.h"

#include "image/morphology.h"

/* In alleys. Between the two, a gap is a doorway if the alleys behind it are as narrow. */
#define NARROWEST_DOOR 0.3
#define WIDEST_CRACK 0.46
#define WIDEST_LESSER_CRACK 0.6 /* where another doorway is this many times as wide: */
#define FAR_WIDER 1.7

/* Alleys: the roomiest place in so wide a doorway may be far from its middle. */
#define WIDE_DOOR 2.0
#define LEAST_BEHIND 2.0 /* square alleys of open ground behind a door; less is a dent */

/* A new grid of the ground inside the outline that a door's width fits into. */
static bool find_open_ground(miz_job *job, const miz_enclosure *enclosure, miz_bits *open)
{
    if (miz_enclosure_one_pixel(enclosure))
        return miz_bits_copy(job, &enclosure->path, open);
    double narrowest = NARROWEST_DOOR * enclosure->alley;
    if (!miz_plane_up_to(job, &enclosure->room, (int)(narrowest / 2 * MIZ_ROOM_UNIT), open))
        return false;
    miz_bits_invert(open);
    miz_bits_and(open, &enclosure->path);
    return true;
}

static double width_at(const miz_enclosure *enclosure, miz_cell cell)
{
    return miz_width_of_room(miz_plane_at(&enclosure->room, cell.x, cell.y));
}

/* Whether the way in from a threshold goes through a neck up to `widest`. */
static bool is_crack(const miz_enclosure *enclosure, const miz_bits *hedge, miz_cell threshold,
                     double widest, miz_neck *neck)
{
    const miz_plain_reading *reading = enclosure->reading;
    miz_neck_search cracks = {hedge, &enclosure->room, widest, enclosure->alley, reading->line,
                              true};
    int reach = (int)(reading->line / 2) + 2;
    for (int y = threshold.y - reach;
         width_at(enclosure, threshold) <= widest + 1 && y <= threshold.y + reach; y++)
        for (int x = threshold.x - reach; x <= threshold.x + reach; x++)
            if (miz_neck_at(&cracks, (miz_cell){x, y}, neck))
                return true;
    return false;
}

/* Take the cracks from among the doors, and list them. */
static bool sift_doors(miz_job *job, const miz_bits *hedge, miz_enclosure *enclosure)
{
    double broadest = 0;
    for (size_t i = 0; i < enclosure->doors.count; i++)
        broadest = fmax(broadest, width_at(enclosure, enclosure->doors.items[i]));
    double widest = fmax(WIDEST_CRACK * enclosure->alley,
                         fmin(WIDEST_LESSER_CRACK * enclosure->alley, broadest / FAR_WIDER));
    size_t kept = 0;
    for (size_t i = 0; i < enclosure->doors.count; i++) {
        miz_neck neck;
        if (!is_crack(enclosure, hedge, enclosure->doors.items[i], widest, &neck))
            enclosure->doors.items[kept++] = enclosure->doors.items[i];
        else if (!MIZ_PUSH(job, &enclosure->cracks, neck))
            return false;
    }
    enclosure->doors.count = kept;
    return true;
}

static bool list_doors(miz_job *job, const miz_pieces *thresholds, const miz_bits *rim,
                       const miz_bits *open, miz_enclosure *enclosure)
{
    MIZ_SCOPED(miz_pieces) behind = {0};
    MIZ_SCOPED_MEMORY miz_cell *peaks = miz_alloc(job, thresholds->count, sizeof *peaks);
    if (!peaks)
        return false;
    if (!miz_enclosure_one_pixel(enclosure) &&
        !(miz_pieces_find(job, open, MIZ_BY_CORNERS, &behind) &&
          miz_pieces_peaks(job, thresholds, &enclosure->room, peaks)))
        return false;
    for (size_t i = 0; i < thresholds->count; i++) {
        const miz_piece *threshold = &thresholds->items[i];
        bool leads_in;
        if (miz_enclosure_one_pixel(enclosure)) {
            leads_in = true;
            peaks[i] = miz_cell_of(threshold->middle);
            if (miz_piece_at(thresholds, peaks[i].x, peaks[i].y) != threshold)
                peaks[i] = miz_piece_cell(thresholds, threshold);
        } else {
            miz_cell middle;
            if (miz_box_long_side(threshold->box) > WIDE_DOOR * enclosure->alley &&
                miz_bits_nearest(rim, threshold->middle, enclosure->alley / 2, &middle) &&
                miz_piece_at(thresholds, middle.x, middle.y) == threshold)
                peaks[i] = middle;
            const miz_piece *ground = miz_piece_at(&behind, peaks[i].x, peaks[i].y);
            leads_in = (double)ground->area >= LEAST_BEHIND * enclosure->alley * enclosure->alley;
        }
        if (leads_in && !MIZ_PUSH(job, &enclosure->doors, peaks[i]))
            return false;
    }
    return true;
}

static bool find_doors(miz_job *job, const miz_bits *hedge, miz_enclosure *enclosure)
{
    MIZ_SCOPED(miz_bits) open = {0};
    MIZ_SCOPED(miz_bits) rim = {0};
    MIZ_SCOPED(miz_pieces) thresholds = {0};
    if (!find_open_ground(job, enclosure, &open) ||
        !miz_dilate(job, &enclosure->outline.outside, miz_enclosure_one_pixel(enclosure) ? 1 : 1.5,
                    &rim))
        return false;
    miz_bits_and(&rim, &open);
    return miz_pieces_find(job, &rim, MIZ_BY_CORNERS, &thresholds) &&
           (thresholds.count == 0 ||
            (list_doors(job, &thresholds, &rim, &open, enclosure) &&
             (miz_enclosure_one_pixel(enclosure) || sift_doors(job, hedge, enclosure))));
}

#define WIDEST_BAY 4.0 /* alleys between two thresholds */
#define WIDEST_DOORWAY 6.0
#define IN_A_BAY 0.5 /* of the line between two thresholds is outside; along a hedge none is */
enum { MOST_COMPARED = 16 };

static bool are_in_one_bay(const miz_enclosure *enclosure, miz_cell one, miz_cell other,
                           double widest)
{
    double apart = miz_distance(miz_point_of(one), miz_point_of(other));
    int outside = 0;
    for (int step = 0; apart <= widest * enclosure->alley && step < apart; step++) {
        miz_cell at =
            miz_cell_of(miz_between(miz_point_of(one), miz_point_of(other), step / apart));
        outside += miz_bit(&enclosure->outline.outside, at.x, at.y);
    }
    return outside > IN_A_BAY * apart;
}

/* The outside reaches in through a wide doorway, and may cut the alley behind it in two. Push it
 * back, so that one can turn either way from the doorway. */
static bool shut_bays(miz_job *job, miz_enclosure *enclosure, bool *any)
{
    const miz_cells *doors = &enclosure->doors;
    *any = false;
    for (size_t i = 0; i < doors->count && doors->count <= MOST_COMPARED; i++) {
        for (size_t j = 0; j < i; j++) {
            if (!are_in_one_bay(enclosure, doors->items[i], doors->items[j], WIDEST_BAY))
                continue;
            miz_box bay = miz_box_union(miz_box_round(doors->items[i], (int)enclosure->alley),
                                        miz_box_round(doors->items[j], (int)enclosure->alley));
            if (!miz_shut_bay(job, &enclosure->outline, bay, WIDEST_BAY * enclosure->alley))
                return false;
            *any = true;
        }
    }
    return true;
}

static bool find_path_and_doors(miz_job *job, const miz_bits *hedge, miz_enclosure *enclosure)
{
    miz_bits_free(&enclosure->path);
    enclosure->doors.count = enclosure->cracks.count = 0;
    return miz_enclosure_path(job, enclosure, hedge, enclosure->reading->recipe.clearance,
                              &enclosure->path) &&
           find_doors(job, hedge, enclosure);
}

bool miz_find_doors(miz_job *job, const miz_bits *hedge, miz_enclosure *enclosure)
{
    bool bays = false;
    return find_path_and_doors(job, hedge, enclosure) &&
           (miz_enclosure_one_pixel(enclosure) || shut_bays(job, enclosure, &bays)) &&
           (!bays || find_path_and_doors(job, hedge, enclosure));
}

bool miz_shares_a_doorway(const miz_enclosure *enclosure, const miz_cells *others, miz_cell door)
{
    for (size_t i = 0;
         i < others->count && i < MOST_COMPARED && !miz_enclosure_one_pixel(enclosure); i++)
        if (are_in_one_bay(enclosure, others->items[i], door, WIDEST_DOORWAY))
            return true;
    return false;
}

size_t miz_nearest_door(const miz_enclosure *enclosure, miz_point place)
{
    size_t nearest = 0;
    for (size_t i = 1; i < enclosure->doors.count; i++)
        if (miz_distance(place, miz_point_of(enclosure->doors.items[i])) <
            miz_distance(place, miz_point_of(enclosure->doors.items[nearest])))
            nearest = i;
    return nearest;
}

bool miz_is_near_a_door(const miz_enclosure *enclosure, miz_point place)
{
    const double near = 2; /* alleys */
    return enclosure->doors.count > 0 &&
           miz_distance(place,
                        miz_point_of(enclosure->doors.items[miz_nearest_door(enclosure, place)])) <=
               near * enclosure->alley;
}
