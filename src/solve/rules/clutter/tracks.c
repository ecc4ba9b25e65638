#include "solve/rules/clutter/tracks.h"

#include "image/morphology.h"
#include "image/pieces.h"
#include "solve/rules/clutter/specks.h"

/* In alleys. */
#define SHORTEST_TRACK 4.0
#define RULED 0.2 /* across: a hedge is so straight, and a hand is not */
#define NEAREST_TRACK 0.2
#define FARTHEST_TRACK 0.58 /* the middle of an alley is 0.5 from its hedges, more at junctions */
#define WIDEST_SPLIT 3.0    /* a track splits an alley in two, and so halves its measure */

#define MOST_TRACKS 0.4 /* of the length of all strokes: more is the colour of the hedges */

bool miz_keep_tracks(miz_job *job, miz_bits *suspects, const miz_bits *hedge, double alley)
{
    MIZ_SCOPED(miz_pieces) pieces = {0};
    MIZ_SCOPED(miz_plane) room = {0};
    if (!miz_pieces_find(job, suspects, MIZ_BY_CORNERS, &pieces))
        return false;
    MIZ_SCOPED_MEMORY size_t *sums = miz_alloc(job, pieces.count, sizeof *sums);
    if (!sums)
        return false;
    if (pieces.count && miz_pieces_choose_small(&pieces, SHORTEST_TRACK * alley) < 1) {
        if (!miz_room_between(job, hedge, &room) || !miz_pieces_sum(job, &pieces, &room, sums))
            return false;
    }
    for (size_t i = 0; i < pieces.count; i++) {
        double away = (double)sums[i] / (double)pieces.items[i].area / MIZ_ROOM_UNIT - 0.5;
        bool ruled = miz_box_short_side(pieces.items[i].box) <= RULED * alley;
        pieces.items[i].chosen |=
            ruled || away < NEAREST_TRACK * alley || away > FARTHEST_TRACK * alley;
    }
    miz_pieces_paint(&pieces, suspects, false);
    return true;
}

/* Take the tracks among `suspects`, which are part of the ink, out of the hedge. */
static bool clear_tracks_among(miz_job *job, miz_bits *suspects, miz_rule_reading *reading)
{
    MIZ_SCOPED(miz_bits) rest = {0};
    double alley;
    if (!miz_drop_small(job, suspects, SHORTEST_TRACK * reading->alley))
        return false;
    size_t length = miz_bits_count_runs(suspects);
    if (length == 0 || (double)length > MOST_TRACKS * (double)miz_bits_count_runs(&reading->hedge))
        return true;
    if (!miz_bits_copy(job, &reading->hedge, &rest) ||
        !miz_subtract_near(job, &rest, suspects, MIZ_FRINGE) ||
        !miz_drop_dust(job, &rest, reading->line, NULL) || !miz_measure_spaces(job, &rest, &alley))
        return false;
    if (alley == 0 || alley > WIDEST_SPLIT * reading->alley + reading->line)
        return true; /* with the suspects went the hedges */
    if (!miz_keep_tracks(job, suspects, &rest, alley))
        return false;
    if (miz_bits_count(suspects) == 0)
        return true;
    reading->alley = alley;
    miz_bits_or(&reading->cleared, suspects);
    miz_bits_subtract(&reading->hedge, suspects);
    return true;
}

bool miz_clear_tracks(miz_job *job, const miz_working_grid *working_grid, miz_rule_reading *reading)
{
    MIZ_SCOPED(miz_bits) pen = {0};
    MIZ_SCOPED(miz_bits) firm = {0};
    MIZ_SCOPED(miz_bits) pencil = {0};
    if (working_grid->coloured.words) {
        if (!miz_bits_copy(job, &working_grid->coloured, &pen))
            return false;
        miz_bits_and(&pen, &reading->hedge);
        if (!clear_tracks_among(job, &pen, reading))
            return false;
    }
    return miz_working_grid_ink(job, working_grid,
                                miz_rule_level_at(working_grid->levels, MIZ_FIRM_SHARE), &firm) &&
           miz_bits_copy(job, &reading->hedge, &pencil) &&
           miz_subtract_near(job, &pencil, &firm, MIZ_FRINGE) &&
           clear_tracks_among(job, &pencil, reading);
}
