/* A drawing as an animated PNG, each frame only the rectangle that has changed. */
#include "codec/save.h"
#include "codec/save_painter.h"
#include "draw/changes.h"

#include <stdlib.h>

enum { FRAME_RATE = 25, LEAST_STEPS = 8 };
enum { OPENING = 600, REST = 2500 };     /* milliseconds: the finished drawing, before and after */
static const double LONGEST = 60;        /* seconds: a frame's time must fit in 16 bits */
static const double MOST_PIXELS = 1.5e8; /* painted in all the frames: a few seconds' work */

typedef struct {
    int steps;
    int milliseconds; /* for each step */
    miz_box *changes;
} film;

static double pixels_in(const film *self)
{
    double pixels = 0;
    for (int frame = 1; frame <= self->steps; frame++) {
        miz_box box = self->changes[frame];
        pixels += (double)(box.right - box.left) * (box.bottom - box.top);
    }
    return pixels;
}

/* A wave across a large plan changes most of it in every frame, and so gets fewer frames. */
static bool plan_film(miz_job *job, const miz_drawing *drawing, double seconds, film *self)
{
    seconds = fmax(fmin(seconds, LONGEST), (double)LEAST_STEPS / FRAME_RATE);
    self->steps = (int)lround(seconds * FRAME_RATE);
    while ((self->changes = miz_drawing_changes(job, drawing, self->steps))) {
        self->milliseconds = (int)(1000 * seconds / self->steps);
        if (self->steps < 2 * LEAST_STEPS || pixels_in(self) <= MOST_PIXELS)
            return true;
        free(self->changes);
        self->steps /= 2;
    }
    return false;
}

static int next_change(const film *self, int frame)
{
    do
        frame++;
    while (frame <= self->steps && miz_box_is_empty(self->changes[frame]));
    return frame;
}

static bool write_frame(miz_job *job, miz_animation *animation, miz_painter *painter,
                        int milliseconds)
{
    miz_raster raster = miz_painter_raster(painter);
    return miz_encode_frame(job, animation, &raster, painter->area.left, painter->area.top,
                            milliseconds);
}

/* The finished drawing comes first, as it is all that a still viewer shows. */
static bool write_film(miz_job *job, miz_writer *writer, miz_painter *painter, const film *self)
{
    miz_animation animation = {.writer = writer, .frame_count = 1};
    for (int frame = 0; frame <= self->steps; frame = next_change(self, frame))
        animation.frame_count++;
    bool ok = write_frame(job, &animation, painter, OPENING);
    for (int frame = 0; ok && frame <= self->steps; frame = next_change(self, frame)) {
        int next = next_change(self, frame);
        if (frame > 0) {
            painter->area = self->changes[frame];
            painter->since = painter->easel.time;
        }
        painter->easel.time = miz_frame_time(frame, self->steps);
        ok = write_frame(job, &animation, painter,
                         next > self->steps ? REST : (next - frame) * self->milliseconds) &&
             miz_progress(job, "animating", painter->easel.time);
    }
    return ok;
}

bool miz_save_animation(miz_job *job, const miz_drawing *drawing, double seconds, const char *path)
{
    miz_painter painter = {0};
    film self = {0};
    miz_writer *writer = miz_writer_open(job, path);
    bool ok = writer && miz_painter_new(job, drawing, MIZ_FOR_ANIMATION, &painter) &&
              plan_film(job, drawing, seconds, &self) && write_film(job, writer, &painter, &self) &&
              miz_writer_commit(job, writer);
    free(self.changes);
    miz_painter_free(&painter);
    miz_writer_free(writer);
    return ok;
}
