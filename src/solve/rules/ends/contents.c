#include "solve/rules/ends/contents.h"

#include "image/morphology.h"

/* Of the maze's radius. */
#define ORNAMENT_MIDDLE 0.17
#define LARGEST_ORNAMENT 0.5

/* In alleys. */
#define DETAIL 0.2 /* half the widest gap within a drawing of a bench or a bower */
#define SHORTEST_ORNAMENT 0.6
#define LARGE_FIGURE 0.95
#define THINNEST_ORNAMENT 0.24
#define BROAD_ISLAND 2.0 /* however thick the hedges */

/* Of a box. */
#define SOLID_ISLAND 0.65 /* a bent hedge fills less */
#define ROUND_ISLAND 0.84 /* a square fills more */
#define INKED 0.11        /* scraps of a pencil line fill less */

#define ORNAMENT_LINES 2.3 /* line widths: thicker than any corner */
#define FREE_STANDING 0.6  /* of the ground round ornament is open */
#define BUSY 0.42          /* of ornament is ink: less is a narrow alley between two lines */
#define LARGEST_HOLLOW 3.0 /* square alleys */
#define LONE 2.5 /* times as large as any other blot, or as small as the island it is part of */
#define SNUG 1.3 /* the same for a hollow one, which may have taken in a ring of hedge */

static bool stands_free(miz_job *job, const miz_rule_window *part, const miz_bits *blot,
                        bool *free_standing)
{
    MIZ_SCOPED(miz_bits) ring = {0};
    double alley = part->enclosure->alley;
    if (!miz_dilate(job, blot, 1.5 * DETAIL * alley + 1, &ring) ||
        !miz_subtract_near(job, &ring, blot, DETAIL * alley))
        return false;
    *free_standing = (double)miz_bits_count_both(&ring, &part->region) >=
                     FREE_STANDING * (double)miz_bits_count(&ring);
    return true;
}

/* Of the blots of a fit size at the very middle, the one with most ink, and most densely inked. */
static const miz_piece *likeliest_blot(const miz_rule_window *part, const miz_pieces *blots,
                                       const size_t *ink, bool hollow)
{
    const miz_piece *best = NULL;
    double most = 0;
    for (size_t i = 0; i < blots->count; i++) {
        const miz_piece *blot = &blots->items[i];
        double density = (double)ink[i] / (double)blot->area;
        double length = miz_box_long_side(blot->box);
        if (miz_distance(blot->middle, part->middle) <= ORNAMENT_MIDDLE * part->radius &&
            length <= LARGEST_ORNAMENT * part->radius &&
            length >= SHORTEST_ORNAMENT * part->enclosure->alley && (hollow || density >= BUSY) &&
            density * (double)ink[i] > most) {
            most = density * (double)ink[i];
            best = blot;
        }
    }
    return best;
}

/* Hollow hedges and hatching make blots everywhere. Ornament has no like, or else is an island. */
static bool stands_alone(miz_job *job, const miz_rule_window *part, const miz_pieces *blots,
                         const miz_piece *best, const miz_bits *blot, bool hollow, bool *alone)
{
    MIZ_SCOPED(miz_bits) island = {0};
    size_t alike = 0;
    for (size_t i = 0; i < blots->count; i++)
        alike += LONE * (double)blots->items[i].area > (double)best->area;
    *alone = alike == 1 && !hollow;
    if (*alone)
        return true;
    if (!miz_flood(job, &part->hedge, MIZ_BY_CORNERS, blot, &island))
        return false;
    *alone = miz_box_long_side(miz_bits_bounds(&island)) <=
             (hollow ? SNUG : LONE) * miz_box_long_side(best->box);
    return true;
}

/* Set the box round the ornament at the very middle, if there is any. With `hollow`, it may be
 * drawn in outline. */
static bool find_ornament(miz_job *job, const miz_rule_window *part, bool hollow, miz_box *found)
{
    MIZ_SCOPED(miz_bits) solid = {0};
    MIZ_SCOPED(miz_bits) thick = {0};
    MIZ_SCOPED(miz_pieces) blots = {0};
    double alley = part->enclosure->alley;
    double thickness =
        fmax(THINNEST_ORNAMENT * alley, ORNAMENT_LINES * part->enclosure->reading->line);
    if (!miz_close(job, &part->hedge, DETAIL * alley, &solid) ||
        (hollow && !miz_fill_holes(job, &solid, LARGEST_HOLLOW * alley * alley)) ||
        !miz_open(job, &solid, thickness / 2, &thick) ||
        !miz_pieces_find(job, &thick, MIZ_BY_CORNERS, &blots))
        return false;
    MIZ_SCOPED_MEMORY size_t *ink = miz_alloc(job, blots.count, sizeof *ink);
    if (!ink)
        return false;
    miz_pieces_overlap(&blots, &part->hedge, ink);
    const miz_piece *best = likeliest_blot(part, &blots, ink, hollow);
    MIZ_SCOPED(miz_bits) blot = {0};
    bool alone = false;
    bool free_standing = false;
    if (best && !(miz_piece_alone(job, &blots, best, &blot) &&
                  stands_alone(job, part, &blots, best, &blot, hollow, &alone) &&
                  stands_free(job, part, &blot, &free_standing)))
        return false;
    if (alone && free_standing)
        *found = best->box;
    return true;
}

/* A hollow island may be a centre whose way in is blocked, or was mended as a break. Only a round
 * one with no such mend is surely a basin. */
static bool is_a_basin(const miz_rule_window *part, const miz_piece *island)
{
    const miz_necks *mends = &part->enclosure->reading->mends;
    miz_box box = miz_box_moved(island->box, part->box.left, part->box.top);
    for (size_t i = 0; i < mends->count; i++)
        if (mends->items[i].gap >= DETAIL * part->enclosure->alley &&
            miz_box_holds(box, miz_cell_of(miz_neck_middle(&mends->items[i]))))
            return false;
    return (double)island->area < ROUND_ISLAND * miz_box_area(box);
}

/* A fountain or a bed: the only solid island that the path goes round near the middle. */
static bool find_island(miz_job *job, const miz_rule_window *part, miz_box *found)
{
    MIZ_SCOPED(miz_bits) enclosed = {0};
    MIZ_SCOPED(miz_pieces) islands = {0};
    const miz_enclosure *enclosure = part->enclosure;
    double narrowest = fmax(enclosure->alley, ORNAMENT_LINES * enclosure->reading->line) +
                       2 * enclosure->reading->recipe.clearance;
    if (!miz_bits_copy(job, &part->region, &enclosed) || !miz_fill_holes(job, &enclosed, INFINITY))
        return false;
    miz_bits_subtract(&enclosed, &part->region);
    if (!miz_pieces_find(job, &enclosed, MIZ_BY_CORNERS, &islands))
        return false;
    size_t solid = 0;
    const miz_piece *middlemost = NULL;
    for (size_t i = 0; i < islands.count; i++) {
        const miz_piece *island = &islands.items[i];
        if (miz_box_short_side(island->box) < fmin(narrowest, BROAD_ISLAND * enclosure->alley) ||
            (double)island->area < SOLID_ISLAND * miz_box_area(island->box))
            continue;
        solid++;
        if (miz_distance(island->middle, part->middle) <= MIZ_TRUE_MIDDLE * part->radius)
            middlemost = island;
    }
    if (solid != 1 || !middlemost)
        return true;
    MIZ_SCOPED(miz_bits) alone = {0};
    if (!miz_piece_alone(job, &islands, middlemost, &alone))
        return false;
    if ((double)miz_bits_count_both(&alone, &part->hedge) >= BUSY * (double)middlemost->area ||
        is_a_basin(part, middlemost))
        *found = middlemost->box;
    return true;
}

/* A bench or a word in the middle may have been cleared from the hedges as figures.
 * Returns the box round them, which is empty if there are none. */
static miz_box find_figures(const miz_rule_window *part)
{
    const miz_enclosure *enclosure = part->enclosure;
    const miz_marks *figures = &enclosure->reading->figures;
    miz_box all = {0};
    double ink = 0;
    for (size_t i = 0; i < figures->count; i++) {
        const miz_rule_mark *figure = &figures->items[i];
        miz_cell cell = miz_cell_of(figure->middle);

        if (miz_distance(figure->middle, enclosure->outline.middle) <=
                ORNAMENT_MIDDLE * part->radius + enclosure->alley / 2 &&
            miz_bit(&part->region, cell.x - part->box.left, cell.y - part->box.top) &&
            (!all.right ||
             miz_distance(figure->middle, miz_box_middle(all)) <=
                 (miz_box_long_side(all) + miz_box_long_side(figure->box) + enclosure->alley) /
                     2)) {
            all = miz_box_gather(all, figure->box);
            ink += (double)figure->area;
        }
    }
    bool found = all.right > 0 && ink >= INKED * miz_box_area(all);
    return found ? miz_box_moved(all, -part->box.left, -part->box.top) : (miz_box){0};
}

static bool is_large(const miz_rule_window *part, miz_box figure)
{
    return miz_box_long_side(figure) >= LARGE_FIGURE * part->enclosure->alley &&
           miz_box_short_side(figure) >= THINNEST_ORNAMENT * part->enclosure->alley;
}

/* Solid ornament, then hollow, then a plain island; but none where the very middle is open. */
static bool find_any_ornament(miz_job *job, const miz_rule_window *part, const miz_centre *roomiest,
                              miz_box *found)
{
    bool open_middle = roomiest->width >= MIZ_CHAMBER && roomiest->off <= roomiest->width / 2;
    if (open_middle && roomiest->off <= roomiest->width / 4)
        return true;
    return find_ornament(job, part, false, found) &&
           (found->right > 0 || open_middle || find_ornament(job, part, true, found)) &&
           (found->right > 0 || open_middle || find_island(job, part, found));
}

bool miz_find_contents(miz_job *job, const miz_rule_window *part, miz_centre *centre)
{
    miz_box stand = find_figures(part);
    centre->furnished = is_large(part, stand);
    miz_box ornament = {0};
    if (!centre->furnished && !find_any_ornament(job, part, centre, &ornament))
        return false;
    if (ornament.right > 0) {
        centre->furnished = true;
        stand = ornament;
    }
    miz_point middle = miz_box_middle(stand);
    if (stand.right > 0 && (centre->furnished || centre->width < MIZ_CHAMBER) &&
        miz_bits_nearest(&part->region, middle, 2 * part->radius, &centre->cell)) {
        centre->found = centre->lettered = true;
        centre->off = miz_distance(middle, part->middle) / part->enclosure->alley;
        centre->contents = miz_box_moved(stand, part->box.left, part->box.top);
    }
    centre->furnished &= centre->lettered;
    return true;
}
