/* The plain bands that a viewer, a scanner or a page puts round a picture. */
#ifndef MIZ_IMAGE_MOUNT_H
#define MIZ_IMAGE_MOUNT_H

#include "image/image.h"

/* The picture within them, or the whole if there are none. A mount is broad and of one colour, and
 * meets the picture along straight edges that nothing of its colour crosses. */
miz_box miz_within_mount(const miz_image *image);

#endif
