/* The alleys of a maze to which no way leads. */
#include "image/morphology.h"
#include "image/pieces.h"
#include "puzzles/proof/proof.h"

#define ROOMY 0.3 /* alleys: the radius of a disc that fits in an alley, but not in a letter */

static void reach(miz_pieces *pieces, miz_cell cell)
{
    miz_piece *piece = miz_piece_at(pieces, cell.x, cell.y);
    if (piece)
        piece->chosen = true;
}

static void reach_through_tunnels(miz_pieces *pieces, const miz_tunnels *tunnels)
{
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < tunnels->count; i++) {
            const miz_cell *ends = tunnels->items[i].ends;
            miz_piece *near = miz_piece_at(pieces, ends[0].x, ends[0].y);
            miz_piece *far = miz_piece_at(pieces, ends[1].x, ends[1].y);
            if (near && far && near->chosen != far->chosen)
                near->chosen = far->chosen = grew = true;
        }
    }
}

static miz_box box_of_chosen(const miz_pieces *pieces)
{
    miz_box box = {0};
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->items[i].chosen)
            box = miz_box_gather(box, pieces->items[i].box);
    return box;
}

bool miz_find_unreached(miz_job *job, miz_proved *proved)
{
    const miz_solved *solved = proved->solved;
    const miz_grids *maze = &solved->maze;
    MIZ_SCOPED(miz_pieces) pieces = {0};
    MIZ_SCOPED(miz_bits) roomy = {0};
    if (!miz_pieces_find(job, &maze->path, maze->one_pixel ? MIZ_BY_EDGES : MIZ_BY_CORNERS,
                         &pieces) ||
        !(maze->one_pixel || maze->on_line
              ? miz_bits_copy(job, &maze->path, &roomy)
              : miz_erode(job, &maze->path, ROOMY * maze->alley, &roomy)))
        return false;
    MIZ_SCOPED_MEMORY size_t *room = miz_alloc(job, pieces.count, sizeof *room);
    if (!room)
        return false;
    miz_pieces_overlap(&pieces, &roomy, room);
    for (size_t i = 0; i < solved->entrance_cells.count; i++)
        reach(&pieces, solved->entrance_cells.items[i]);
    reach_through_tunnels(&pieces, &maze->tunnels);

    miz_box reached = box_of_chosen(&pieces);
    miz_box within = miz_box_grown(reached, (int)(maze->alley + maze->line));
    for (size_t i = 0; i < pieces.count; i++) {
        miz_piece *piece = &pieces.items[i];
        /* What lies all round the maze is the ground between it and a frame. */
        bool surrounds = miz_box_area(miz_box_common(piece->box, reached)) == miz_box_area(reached);
        piece->chosen =
            !piece->chosen && room[i] > 0 && !surrounds && miz_boxes_meet(piece->box, within);
        miz_point at = miz_to_picture(maze->frame, miz_point_of(miz_piece_cell(&pieces, piece)));
        if (piece->chosen && !MIZ_PUSH(job, &proved->pockets, at))
            return false;
    }
    return proved->pockets.count == 0 || miz_pieces_chosen(job, &pieces, &proved->unreached);
}
