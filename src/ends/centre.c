#include "ends/centre.h"

#include "image/morphology.h"

/* Of the maze's radius. */
#define MIDDLE 0.4
#define FURNITURE_MIDDLE 0.17
#define LARGEST_FURNITURE 0.5

/* In alleys. */
#define CHAMBER 1.75 /* a crossing of two alleys is 1.41 wide, corner to corner */
#define AMPLE 4.0    /* more room than this says no more */
#define DETAIL 0.2   /* half the widest gap within a drawing of a bench or a bower */
#define LARGE_FIGURE 0.95
#define THINNEST_FURNITURE 0.24

#define FURNITURE_LINES 2.3 /* line widths: thicker than any corner */
#define FREE_STANDING 0.6   /* of the ground round furniture is open */
enum { MOST_FIGURES = 16 }; /* where more litter the maze, those in the middle mean nothing */
#define LARGEST_HOLLOW 3.0  /* square alleys */
/* Times as large as any other blot, or as small as the island that it is part of. */
#define LONE 2.5
#define RIVAL 0.87 /* of the chamber's width */

/* The middle part of the site, as grids of its own. */
typedef struct {
    const miz_site *site;
    miz_box box;
    miz_point middle; /* within the box */
    double radius;    /* of the whole maze */
    miz_bits hedge, region;
} window;

static void window_free(window *part)
{
    miz_bits_free(&part->hedge);
    miz_bits_free(&part->region);
}

static bool stands_free(miz_job *job, const window *part, const miz_bits *blot, bool *free_standing)
{
    MIZ_SCOPED(miz_bits) ring = {0};
    double alley = part->site->alley;
    if (!miz_dilate(job, blot, 1.5 * DETAIL * alley + 1, &ring) ||
        !miz_subtract_near(job, &ring, blot, DETAIL * alley))
        return false;
    *free_standing = (double)miz_bits_count_both(&ring, &part->region) >=
                     FREE_STANDING * (double)miz_bits_count(&ring);
    return true;
}

/* A new grid of the furniture at the very middle, if there is any; otherwise it has no words.
 * With `hollow`, it may be drawn in outline. */
static bool find_furniture(miz_job *job, const window *part, bool hollow, miz_bits *furniture,
                           miz_piece *found)
{
    MIZ_SCOPED(miz_bits) solid = {0};
    MIZ_SCOPED(miz_bits) blots = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    double alley = part->site->alley;
    double thickness =
        fmax(THINNEST_FURNITURE * alley, FURNITURE_LINES * part->site->reading->line);
    if (!miz_close(job, &part->hedge, DETAIL * alley, &solid) ||
        (hollow && !miz_fill_holes(job, &solid, LARGEST_HOLLOW * alley * alley)) ||
        !miz_open(job, &solid, thickness / 2, &blots) ||
        !miz_pieces_find(job, &blots, MIZ_BY_CORNERS, &pieces))
        return false;
    const miz_piece *best = NULL;
    for (size_t i = 0; i < pieces.count; i++) {
        const miz_piece *blot = &pieces.items[i];
        if (miz_distance(blot->middle, part->middle) <= FURNITURE_MIDDLE * part->radius &&
            miz_box_long_side(blot->box) <= LARGEST_FURNITURE * part->radius &&
            miz_box_long_side(blot->box) >= 0.6 * alley && (!best || blot->area > best->area))
            best = blot;
    }
    /* Hollow hedges and hatching make such blots everywhere. */
    size_t alike = 0;
    for (size_t i = 0; best && i < pieces.count; i++)
        alike += LONE * (double)pieces.items[i].area > (double)best->area;
    if (alike > 1 || (best && hollow)) {
        MIZ_SCOPED(miz_bits) island = {0};
        MIZ_SCOPED(miz_bits) blot = {0};
        if (!miz_piece_alone(job, &pieces, best, &blot) ||
            !miz_flood(job, &part->hedge, MIZ_BY_CORNERS, &blot, &island))
            return false;
        if (miz_box_long_side(miz_bits_bounds(&island)) > LONE * miz_box_long_side(best->box))
            return true;
    }
    bool free_standing = false;
    if (best && !(miz_piece_alone(job, &pieces, best, furniture) &&
                  stands_free(job, part, furniture, &free_standing)))
        return false;
    if (free_standing)
        *found = *best;
    else
        miz_bits_free(furniture);
    return true;
}

/* A bench or a word in the middle may have been cleared from the hedges as figures. */
static bool find_figures(const window *part, miz_piece *found)
{
    const miz_site *site = part->site;
    const miz_marks *figures = &site->reading->figures;
    miz_box all = {0};
    size_t inside = 0;
    for (size_t i = 0; i < figures->count; i++) {
        const miz_mark *figure = &figures->items[i];
        miz_cell cell = miz_cell_of(figure->middle);
        inside += !miz_bit(&site->outline.outside, cell.x, cell.y);
        if (miz_distance(figure->middle, site->outline.middle) <=
                FURNITURE_MIDDLE * part->radius + site->alley / 2 &&
            miz_bit(&part->region, cell.x - part->box.left, cell.y - part->box.top) &&
            (!all.right ||
             miz_distance(figure->middle, miz_box_middle(all)) <=
                 (miz_box_long_side(all) + miz_box_long_side(figure->box) + site->alley) / 2))
            all = all.right ? miz_box_union(all, figure->box) : figure->box;
    }
    found->box = miz_box_moved(all, -part->box.left, -part->box.top);
    found->middle = miz_box_middle(found->box);
    return all.right > 0 && inside <= MOST_FIGURES;
}

static int room_at(const miz_site *site, const miz_plane *own, miz_box box, int x, int y)
{
    return own->values ? miz_plane_at(own, x, y)
                       : miz_plane_at(&site->room, box.left + x, box.top + y);
}

/* The roomiest cell, with room counting for less away from the middle. */
static bool find_roomiest(miz_job *job, const window *part, miz_centre *centre)
{
    const miz_site *site = part->site;
    MIZ_SCOPED(miz_plane) own = {0};
    if (!site->room.values && !miz_room_between(job, &part->hedge, &own))
        return false;
    double best = 0;
    for (int y = 0; y < part->region.height; y++) {
        for (int x = 0; x < part->region.width; x++) {
            double width = miz_width_of_room(room_at(site, &own, part->box, x, y)) / site->alley;
            double worth = (width < AMPLE ? width : AMPLE + width / 100);
            if (worth <= best || !miz_bit(&part->region, x, y))
                continue;
            double off = miz_distance((miz_point){x, y}, part->middle);
            worth *= 1 - off / part->radius;
            if (worth > best && off <= MIDDLE * part->radius + site->alley / 2) {
                best = worth;
                *centre = (miz_centre){
                    .found = true, .cell = {x, y}, .width = width, .off = off / site->alley};
            }
        }
    }
    return true;
}

static bool is_rivalled(miz_job *job, const miz_site *site, const miz_bits *region,
                        miz_centre *centre)
{
    MIZ_SCOPED(miz_bits) roomy = {0};
    if (!site->room.values)
        return true;
    double width = centre->width * site->alley;
    if (!miz_plane_up_to(job, &site->room, (int)(RIVAL * width / 2 * MIZ_ROOM_UNIT), &roomy))
        return false;
    miz_bits_invert(&roomy);
    miz_bits_and(&roomy, region);
    miz_bits_disc(&roomy, miz_point_of(centre->cell), 2 * width, false);
    for (size_t i = 0; i < site->doors.count; i++)
        miz_bits_disc(&roomy, miz_point_of(site->doors.items[i]), width, false);
    centre->rivalled = miz_bits_count(&roomy) > 0;
    return true;
}

static void add_figures(const miz_site *site, miz_centre *centre)
{
    const miz_marks *figures = &site->reading->figures;
    for (size_t i = 0; i < figures->count; i++) {
        const miz_mark *figure = &figures->items[i];
        if (miz_distance(figure->middle, miz_point_of(centre->cell)) <=
                centre->width * site->alley / 2 &&
            miz_bits_sees(&site->path, figure->middle, miz_point_of(centre->cell)))
            centre->contents =
                centre->contents.right ? miz_box_union(centre->contents, figure->box) : figure->box;
    }
}

bool miz_find_centre(miz_job *job, const miz_site *site, const miz_bits *region, miz_centre *centre)
{
    *centre = (miz_centre){0};
    MIZ_SCOPED(window) part = {.site = site, .radius = sqrt(site->outline.area / MIZ_PI)};
    miz_cell middle = miz_cell_of(site->outline.middle);
    part.box = miz_box_grown((miz_box){middle.x, middle.y, middle.x + 1, middle.y + 1},
                             (int)(MIDDLE * part.radius + 2 * site->alley));
    part.middle =
        (miz_point){site->outline.middle.x - part.box.left, site->outline.middle.y - part.box.top};
    MIZ_SCOPED(miz_bits) furniture = {0};
    miz_piece stand = {0};
    if (!miz_bits_cut(job, &site->reading->hedge, part.box, &part.hedge) ||
        !miz_bits_cut(job, region, part.box, &part.region) || !find_roomiest(job, &part, centre) ||
        !find_furniture(job, &part, false, &furniture, &stand) ||
        (!furniture.words && centre->width < CHAMBER &&
         !find_furniture(job, &part, true, &furniture, &stand)))
        return false;
    if ((furniture.words || find_figures(&part, &stand)) &&
        (furniture.words || centre->width < CHAMBER ||
         miz_box_long_side(stand.box) >= LARGE_FIGURE * site->alley) &&
        miz_bits_nearest(&part.region, stand.middle, part.radius, &centre->cell)) {
        centre->found = centre->lettered = true;
        centre->furnished =
            furniture.words || miz_box_long_side(stand.box) >= LARGE_FIGURE * site->alley;
        centre->off = miz_distance(stand.middle, part.middle) / site->alley;
        centre->contents = miz_box_moved(stand.box, part.box.left, part.box.top);
    }
    centre->cell = (miz_cell){centre->cell.x + part.box.left, centre->cell.y + part.box.top};
    centre->chamber = centre->furnished || centre->width >= CHAMBER;
    if (centre->found)
        add_figures(site, centre);
    return !centre->found || centre->furnished || is_rivalled(job, site, region, centre);
}
