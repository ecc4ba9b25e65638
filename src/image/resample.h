/* Pictures and planes at other sizes. */
#ifndef MIZ_IMAGE_RESAMPLE_H
#define MIZ_IMAGE_RESAMPLE_H

#include "image/frame.h"
#include "image/image.h"
#include "image/plane.h"

enum { MIZ_LARGEST_REDUCTION = 128 };

/* A new grey or RGB picture of `box`, each pixel the mean of a square `factor` pixels wide.
 * Squares that overhang the box repeat its last row and column. */
miz_image *miz_image_reduce(miz_job *job, const miz_image *image, miz_box box, int factor);

/* A new picture or plane of a window on a grey or RGB one: averaged where the window's cells are
 * the larger, and interpolated where they are the smaller. Beyond the edge, the edge repeats. */
miz_image *miz_image_resample(miz_job *job, const miz_image *image, miz_window window);
bool miz_plane_resample(miz_job *job, const miz_plane *plane, miz_window window, miz_plane *result);

/* New planes by a whole factor: reduced as a picture is, or enlarged by linear interpolation. */
bool miz_plane_reduce(miz_job *job, const miz_plane *plane, int factor, miz_plane *reduced);
bool miz_plane_enlarge(miz_job *job, const miz_plane *plane, int factor, miz_plane *enlarged);

/* A new plane with a rim of `value` all round. It has a source if `plane` has. */
bool miz_plane_pad(miz_job *job, const miz_plane *plane, int rim, uint8_t value, miz_plane *padded);

#endif
