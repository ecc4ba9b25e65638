/* The network says roughly where the maze ends. But an outline is hedge but for its doorways, so
 * wherever it crosses open ground, an alley may have been taken for the outside. Each kind of such
 * a mistake names the ground that it suspects, and says which pieces of that to take back. */
#include "maze/outside.h"

#include "image/morphology.h"

/* In square pitches. */
#define LEAST_MAZE 4.0    /* a smaller patch is a letter or an ornament */
#define LARGEST_ROOM 12.0 /* a larger hole in a maze is a court, which nobody enters */
#define DEEP_BAY 1.5      /* more than the corner of a stepped outline holds */

/* In pitches. */
#define AN_ALLEY 1.3
#define WIDEST_BAY 3.5
#define LONGEST_TAIL 5.0

#define ROADS 0.42 /* of a maze is alley at most, if it is the alleys that are drawn */
enum {
    UNSURE = MIZ_ODDS_BYTE(2),
    LIKELY = MIZ_ODDS_BYTE(4),
    SURE = MIZ_ODDS_BYTE(7),
    MANY_CUTS = 3
};

typedef struct {
    const miz_reading *reading;
    const miz_plane *odds;
    miz_bits *inside;
    miz_bits ground, open_air; /* what is no hedge, within and without */
    miz_bits steps;            /* the ground that touches the open air */
    miz_pieces cuts, parts;    /* of the steps, and of the ground */
} outline;

static void outline_free(outline *line)
{
    miz_bits_free(&line->ground);
    miz_bits_free(&line->open_air);
    miz_bits_free(&line->steps);
    miz_pieces_free(&line->cuts);
    miz_pieces_free(&line->parts);
}

static bool find_cuts(miz_job *job, outline *line)
{
    outline_free(line);
    if (!miz_plane_up_to(job, &line->reading->grids.odds, MIZ_EVEN, &line->ground) ||
        !miz_bits_copy(job, &line->ground, &line->open_air))
        return false;
    miz_bits_and(&line->ground, line->inside);
    miz_bits_subtract(&line->open_air, line->inside);
    miz_bits_beyond(&line->open_air, line->reading->picture, false);
    if (!miz_dilate(job, &line->open_air, 1, &line->steps))
        return false;
    miz_bits_and(&line->steps, &line->ground);
    return miz_pieces_find(job, &line->steps, MIZ_BY_CORNERS, &line->cuts) &&
           miz_pieces_find(job, &line->ground, MIZ_BY_EDGES, &line->parts);
}

/* A piece of suspected ground. */
typedef struct {
    double area;            /* in square pitches */
    size_t cuts;            /* that it touches */
    const miz_piece *first; /* part of the maze that it touches */
    bool joins;             /* it touches another too */
} suspect;

static bool by_the_maze(miz_job *job, const outline *line, miz_bits *ground)
{
    return miz_dilate(job, line->inside, AN_ALLEY * line->reading->pitch, ground);
}

static bool joins_parts(suspect piece)
{
    return piece.joins;
}

static bool by_the_edge(miz_job *job, const outline *line, miz_bits *ground)
{
    if (!by_the_maze(job, line, ground))
        return false;
    miz_bits_box(ground,
                 miz_box_grown(line->reading->picture, -(int)(AN_ALLEY * line->reading->pitch)),
                 false);
    return true;
}

static bool is_unfenced(suspect piece)
{
    return piece.joins || piece.cuts >= MANY_CUTS;
}

static bool in_bays(miz_job *job, const outline *line, miz_bits *ground)
{
    MIZ_SCOPED(miz_bits) padded = {0};
    MIZ_SCOPED(miz_bits) closed = {0};
    miz_box all = {0, 0, line->inside->width, line->inside->height};
    int rim = (int)(WIDEST_BAY / 2 * line->reading->pitch) + 2;
    return miz_bits_cut(job, line->inside, miz_box_grown(all, rim), &padded) &&
           miz_close(job, &padded, rim - 2, &closed) &&
           miz_bits_cut(job, &closed, miz_box_moved(all, rim, rim), ground);
}

static bool is_a_bay(suspect piece)
{
    return piece.cuts > 1 || piece.area > DEEP_BAY;
}

static bool along_roads(miz_job *job, const outline *line, miz_bits *ground)
{
    MIZ_SCOPED(miz_bits) wide = {0};
    if ((double)miz_bits_count(&line->ground) > ROADS * (double)miz_bits_count(line->inside))
        return miz_bits_like(job, line->inside, ground);
    return miz_dilate(job, &line->steps, LONGEST_TAIL * line->reading->pitch, ground) &&
           miz_open(job, &line->open_air, line->reading->pitch / 2, &wide) &&
           miz_subtract_near(job, ground, &wide, 1);
}

static bool is_a_tail(suspect piece)
{
    return piece.cuts > 0;
}

static const struct mistake {
    bool (*suspects)(miz_job *job, const outline *line, miz_bits *ground);
    int most_odds; /* of outside */
    bool (*holds)(suspect piece);
} mistakes[] = {
    {by_the_maze, LIKELY, joins_parts}, /* an outer alley, without which the maze falls apart */
    {by_the_edge, UNSURE, is_unfenced}, /* one whose outer hedge the picture cuts off */
    {in_bays, SURE, is_a_bay},          /* a wide doorway, or a wide alley */
    {along_roads, 255, is_a_tail},      /* a road that runs on, away from the rest */
};

static bool choose(miz_job *job, const outline *line, const struct mistake *kind,
                   miz_pieces *pieces, bool *any)
{
    MIZ_SCOPED_MEMORY suspect *found = miz_alloc(job, pieces->count + 1, sizeof *found);
    double cell = line->reading->pitch * line->reading->pitch;
    for (size_t i = 0; found && i < line->cuts.count; i++) {
        miz_cell at = miz_piece_cell(&line->cuts, &line->cuts.items[i]);
        const miz_piece *piece = miz_piece_at(pieces, at.x, at.y);
        const miz_piece *part = miz_piece_at(&line->parts, at.x, at.y);
        suspect *tally = &found[piece - pieces->items];
        if ((double)part->area < cell / 2)
            continue;
        tally->area = (double)piece->area / cell;
        tally->cuts++;
        tally->joins |= tally->first && tally->first != part;
        tally->first = part;
    }
    for (size_t i = 0; found && i < pieces->count; i++)
        *any |= pieces->items[i].chosen = kind->holds(found[i]);
    return found != NULL;
}

static bool take_back(miz_job *job, const struct mistake *kind, outline *line)
{
    MIZ_SCOPED(miz_bits) ground = {0};
    MIZ_SCOPED(miz_bits) unsure = {0};
    MIZ_SCOPED(miz_bits) alleys = {0};
    MIZ_SCOPED(miz_bits) hedges = {0};
    MIZ_SCOPED(miz_pieces) pieces = {0};
    bool any = false;
    if (!kind->suspects(job, line, &ground) ||
        !miz_plane_up_to(job, line->odds, kind->most_odds, &unsure))
        return false;
    miz_bits_and(&ground, &unsure);
    miz_bits_and(&ground, &line->open_air);
    miz_bits_or(&ground, &line->steps);
    if (!miz_pieces_find(job, &ground, MIZ_BY_CORNERS, &pieces) ||
        !choose(job, line, kind, &pieces, &any))
        return false;
    if (!any)
        return true;
    if (!miz_pieces_chosen(job, &pieces, &alleys) ||
        !miz_dilate(job, &alleys, line->reading->pitch / 4, &hedges))
        return false;
    miz_bits_subtract(&hedges, &line->open_air);
    miz_bits_or(line->inside, &hedges);
    miz_bits_or(line->inside, &alleys);
    miz_bits_beyond(line->inside, line->reading->picture, false);
    return find_cuts(job, line);
}

bool miz_find_outside(miz_job *job, const miz_plane *odds, miz_reading *reading)
{
    miz_bits *inside = &reading->grids.outside; /* until the end */
    MIZ_SCOPED(outline) line = {reading, odds, .inside = inside};
    MIZ_SCOPED(miz_pieces) patches = {0};
    double cell = reading->pitch * reading->pitch;
    if (!miz_plane_up_to(job, odds, MIZ_EVEN, inside))
        return false;
    miz_bits_beyond(inside, reading->picture, false);
    if (!miz_pieces_find(job, inside, MIZ_BY_EDGES, &patches))
        return false;
    for (size_t i = 0; i < patches.count; i++)
        patches.items[i].chosen = (double)patches.items[i].area < LEAST_MAZE * cell;
    miz_pieces_paint(&patches, inside, false);
    if (!find_cuts(job, &line))
        return false;
    for (size_t i = 0; i < MIZ_COUNT(mistakes) && line.cuts.count > 0; i++)
        if (!take_back(job, &mistakes[i], &line))
            return false;
    if (!miz_fill_holes(job, inside, LARGEST_ROOM * cell) ||
        !miz_pieces_find(job, inside, MIZ_BY_EDGES, &reading->mazes))
        return false;
    miz_bits_invert(inside);
    return true;
}
