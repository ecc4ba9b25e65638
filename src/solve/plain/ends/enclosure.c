#include "solve/plain/ends/enclosure.h"

#include "image/morphology.h"
#include "solve/plain/ends/doors.h"

enum { MOST_FRAMES = 3, MOST_DOORS_IN_A_FRAME = 4 };

bool miz_enclosure_path(miz_job *job, const miz_enclosure *enclosure, const miz_bits *hedge,
                        double clearance, miz_bits *path)
{
    if (!(clearance < 1 ? miz_bits_copy(job, hedge, path)
                        : miz_dilate(job, hedge, clearance, path)))
        return false;
    miz_bits_or(path, &enclosure->outline.outside);
    miz_bits_invert(path);
    miz_bits_beyond(path, (miz_box){1, 1, path->width - 1, path->height - 1}, false);
    return true;
}

static bool lay_out(miz_job *job, miz_bits *hedge, miz_enclosure *enclosure)
{
    bool outlined = miz_enclosure_one_pixel(enclosure)
                        ? miz_find_bitmap_outline(job, hedge, &enclosure->outline)
                        : miz_find_outline(job, hedge, enclosure->alley, enclosure->reading->line,
                                           &enclosure->outline) &&
                              miz_room_between(job, hedge, &enclosure->room);
    return outlined && miz_find_doors(job, hedge, enclosure);
}

/* A closed frame hides the doorways of the maze within it. */
static bool look_within_frames(miz_job *job, miz_plain_reading *reading, miz_enclosure *enclosure)
{
    MIZ_SCOPED(miz_enclosure) inner = {0};
    MIZ_SCOPED(miz_bits) hedge = {0};
    for (int frame = 0; frame < MOST_FRAMES && inner.doors.count == 0; frame++) {
        MIZ_SCOPED(miz_bits) peeled = {0};
        if (!miz_peel_frame(job, frame ? &hedge : &reading->hedge,
                            frame ? &inner.outline : &enclosure->outline, &peeled))
            return false;
        if (!peeled.words)
            return true;
        miz_bits_move(&hedge, &peeled);
        miz_enclosure_free(&inner);
        inner = (miz_enclosure){
            .working_grid = enclosure->working_grid, .reading = reading, .alley = enclosure->alley};
        if (!lay_out(job, &hedge, &inner))
            return false;
    }
    if (inner.doors.count > 0 && inner.doors.count <= MOST_DOORS_IN_A_FRAME) {
        miz_enclosure outer = *enclosure;
        *enclosure = inner;
        inner = outer;
        miz_bits_move(&reading->hedge, &hedge);
    }
    return true;
}

static bool mend_cracks(miz_job *job, miz_plain_reading *reading, miz_enclosure *enclosure)
{
    for (size_t i = 0; i < enclosure->cracks.count; i++) {
        const miz_neck *crack = &enclosure->cracks.items[i];
        miz_bits_stroke(&reading->hedge, miz_point_of(crack->a), miz_point_of(crack->b),
                        reading->line, true);
        if (!MIZ_PUSH(job, &reading->mends, *crack))
            return false;
    }
    miz_enclosure_free(enclosure);
    return lay_out(job, &reading->hedge, enclosure);
}

static bool lay_out_line(miz_job *job, miz_enclosure *enclosure)
{
    const miz_plain_reading *reading = enclosure->reading;
    if (!miz_bits_like(job, &reading->hedge, &enclosure->outline.outside) ||
        !miz_enclosure_path(job, enclosure, &reading->hedge, reading->recipe.clearance,
                            &enclosure->path) ||
        !miz_room_between(job, &reading->hedge, &enclosure->room) ||
        !miz_enclosure_find_regions(job, enclosure))
        return false;
    const miz_piece *line = miz_pieces_largest(&enclosure->regions);
    if (line) {
        enclosure->outline.box = line->box;
        enclosure->outline.middle = miz_box_middle(line->box);
        enclosure->outline.area = miz_box_area(line->box);
    }
    return true;
}

bool miz_enclosure_make(miz_job *job, const miz_working_grid *working_grid,
                        miz_plain_reading *reading, miz_enclosure *enclosure)
{
    *enclosure =
        (miz_enclosure){.working_grid = working_grid, .reading = reading, .alley = reading->alley};
    if (miz_enclosure_on_line(enclosure))
        return lay_out_line(job, enclosure);
    if (miz_enclosure_one_pixel(enclosure))
        return lay_out(job, &reading->hedge, enclosure);
    MIZ_SCOPED(miz_bits) taken = {0};
    if (!miz_bits_copy(job, &reading->hedge, &taken) || !lay_out(job, &reading->hedge, enclosure) ||
        (enclosure->doors.count == 0 && !look_within_frames(job, reading, enclosure)))
        return false;
    miz_bits_subtract(&taken, &reading->hedge);
    miz_bits_or(&reading->cleared, &taken);
    return reading->recipe.every_neck || enclosure->cracks.count == 0 ||
           mend_cracks(job, reading, enclosure);
}

bool miz_enclosure_find_regions(miz_job *job, miz_enclosure *enclosure)
{
    return enclosure->regions.items ||
           miz_pieces_find(job, &enclosure->path, MIZ_BY_EDGES, &enclosure->regions);
}

void miz_enclosure_free(miz_enclosure *enclosure)
{
    miz_plain_outline_free(&enclosure->outline);
    miz_bits_free(&enclosure->path);
    miz_cells_free(&enclosure->doors);
    miz_necks_free(&enclosure->cracks);
    miz_plane_free(&enclosure->room);
    miz_pieces_free(&enclosure->regions);
}

miz_cell miz_enclosure_mid_alley(const miz_enclosure *enclosure, miz_cell cell)
{
    for (int step = 0; miz_plane_exists(&enclosure->room) && step < enclosure->alley / 2 + 1;
         step++) {
        miz_cell from = cell;
        for (int i = 0; i < 9; i++) {
            miz_cell next = {from.x + i % 3 - 1, from.y + i / 3 - 1};
            if (miz_plane_at(&enclosure->room, next.x, next.y) >
                    miz_plane_at(&enclosure->room, cell.x, cell.y) &&
                miz_bits_sees(&enclosure->path, miz_point_of(from), miz_point_of(next)))
                cell = next;
        }
    }
    return cell;
}
