/* The search as an animation: a wavefront spreads to the goal, and then the route is drawn. */
#include "draw/overlays/overlay.h"
#include "maze/route/wave.h"

#define WAVE_OPACITY 0.6
#define WAVE_ENDS 0.75 /* the share of the time that the wave takes; the answer has the rest */

static bool time_arrivals(miz_job *job, const miz_solved *solved, miz_plane *arrival)
{
    const miz_bits *path = &solved->maze.path;
    miz_wave wave;
    if (!miz_wave_spread_under(job, path, &solved->maze.tunnels,
                               solved->maze.one_pixel ? MIZ_MOVES_4 : MIZ_MOVES_16,
                               solved->entrance_cells.items, solved->entrance_cells.count, &wave))
        return false;
    uint32_t last = miz_wave_at(&wave, solved->chain.count ? solved->goal_cell : wave.farthest);
    bool ok = miz_plane_new(job, path->width, path->height, arrival);
    for (int y = 0; ok && y < path->height; y++) {
        uint8_t *row = miz_plane_row(arrival, y);
        for (int x = 0; x < path->width; x++) {
            uint32_t distance = miz_wave_at(&wave, (miz_cell){x, y});
            bool reached = distance != MIZ_UNREACHED && distance <= last;
            row[x] = reached ? (uint8_t)(1 + (UINT8_MAX - 1.0) * distance / fmax(last, 1)) : 0;
        }
    }
    miz_wave_free(&wave);
    return ok;
}

static bool add_wavefront(miz_job *job, miz_drawing *drawing, const miz_solved *solved)
{
    if (solved->entrance_cells.count == 0)
        return true;
    miz_plane arrival = {0};
    miz_drawing_layer(drawing, MIZ_LAYER_REACH);
    miz_drawing_during(drawing, 0, WAVE_ENDS);
    bool ok =
        time_arrivals(job, solved, &arrival) &&
        miz_add_wave(job, drawing, &arrival, solved->maze.frame, miz_faded(MIZ_SKY, WAVE_OPACITY));
    miz_plane_free(&arrival);
    return ok;
}

miz_drawing *miz_draw_search(const miz_solution *solution, const miz_settings *settings,
                             miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    const miz_solved *solved = miz_solved_of(solution);
    miz_drawing *drawing = MIZ_GIVEN(&job, solution) ? miz_drawing_of_plan(&job, solved) : NULL;
    if (miz_styled_plan(drawing, solved, settings) && add_wavefront(&job, drawing, solved)) {
        miz_drawing_during(drawing, 0, 0);
        miz_add_ends(&job, drawing, solved);
        miz_drawing_during(drawing, WAVE_ENDS, 1);
        miz_add_solution(&job, drawing, solved);
    }
    return miz_drawing_end(&job, drawing, error);
}
