/* usage: floor INPUT OUTPUT WIDTH
 *
 * The least that any solver must do: decode the input, and encode it again at the overlay's width
 * with nothing drawn on it. Prints the input's number of pixels. */
#include "draw/drawing.h"

#include <stdio.h>
#include <stdlib.h>

static bool encode(const miz_image *image, const char *path, int width, miz_error *error)
{
    miz_job job = miz_job_begin(NULL);
    int zoom = miz_max(1, width / miz_image_width(image));
    miz_drawing *drawing = miz_drawing_of_image(&job, image, zoom);
    bool done = miz_job_end(&job, error) && miz_drawing_save(drawing, path, NULL, error);
    miz_drawing_free(drawing);
    return done;
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: floor INPUT OUTPUT WIDTH\n", stderr);
        return 2;
    }
    miz_error error;
    miz_image *image = miz_image_load(argv[1], NULL, &error);
    bool done = image && encode(image, argv[2], (int)strtol(argv[3], NULL, 10), &error);
    if (done)
        printf("%lld\n", (long long)miz_image_width(image) * miz_image_height(image));
    else
        fprintf(stderr, "floor: %s\n", error.message);
    miz_image_free(image);
    return done ? 0 : 1;
}
