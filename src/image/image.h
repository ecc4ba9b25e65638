/* A decoded picture: upright, opaque, with square pixels. */
#ifndef MIZ_IMAGE_IMAGE_H
#define MIZ_IMAGE_IMAGE_H

#include "base/geometry.h"

typedef enum miz_layout {
    MIZ_LAYOUT_BIT,  /* 1 is white; rows are laid out as in miz_bits, with the spare bits 0 */
    MIZ_LAYOUT_GREY, /* a byte a pixel */
    MIZ_LAYOUT_RGB   /* three bytes a pixel */
} miz_layout;

typedef enum miz_text_form { MIZ_TEXT_NONE, MIZ_TEXT_POSTS, MIZ_TEXT_BLOCKS } miz_text_form;

/* What the text said, of a picture that was drawn from one. */
typedef struct miz_text_maze {
    miz_text_form form;
    bool has_start, has_goal;
    miz_cell start, goal;
} miz_text_maze;

/* What a file says of the paper that its picture is on. */
typedef struct miz_sheet {
    double density; /* pixels an inch, or 0 */
    bool is_pdf;
    bool damaged;      /* part of the page may be missing, as the note says */
    miz_point trim[2]; /* the corners of a PDF page's trim box, in pixels from the top left edge */
} miz_sheet;

struct miz_image {
    int width, height;
    miz_layout layout;
    size_t stride; /* bytes from one row to the next */
    uint8_t *pixels;
    int pages;      /* how many its file holds: at least 1 */
    int page;       /* which of them this is, from 1; 0 if it came from no file */
    double dpi;     /* at which a vector file was drawn; otherwise 0 */
    char note[200]; /* a sentence on what was amiss in the file and was passed over; or empty */
    miz_text_maze text;
    miz_sheet sheet;
};

/* In pixels. Up to here a float holds any position exactly, and an int any row's size. */
#define MIZ_LONGEST_SIDE (1 << 24)

/* The pixels are left as they come. Rows follow one another with no gap. */
miz_image *miz_image_new(miz_job *job, int width, int height, miz_layout layout);

/* Change to the narrowest layout that holds the same pixels. Every decoded or copied picture has
 * been through this, so its layout depends on what it shows and not on how it was saved. */
bool miz_image_narrow(miz_job *job, miz_image *image);

/* Lay pixels of 1 (grey), 2 (grey, alpha), 3 (RGB) or 4 (RGBA) channels on white paper, giving grey
 * or RGB. `flat` may be `pixels`. */
void miz_flatten(const uint8_t *pixels, int channels, size_t count, uint8_t *flat);

static inline uint8_t *miz_image_row(const miz_image *image, int y)
{
    return image->pixels + (size_t)y * image->stride;
}

/* Part of a grey or RGB picture, with no copy made. */
static inline miz_image miz_image_part(const miz_image *image, miz_box box)
{
    size_t left = (size_t)box.left * (image->layout == MIZ_LAYOUT_RGB ? 3 : 1);
    return (miz_image){.width = box.right - box.left,
                       .height = box.bottom - box.top,
                       .layout = image->layout,
                       .stride = image->stride,
                       .pixels = miz_image_row(image, box.top) + left};
}

/* The one formula for grey (ITU-R BT.601). */
static inline uint8_t miz_grey(unsigned red, unsigned green, unsigned blue)
{
    return (uint8_t)((77 * red + 150 * green + 29 * blue + 128) >> 8);
}

/* `count` pixels from x,y onwards, whatever the layout. */
void miz_image_read_grey(const miz_image *image, int x, int y, int count, uint8_t *grey);
void miz_image_read_rgb(const miz_image *image, int x, int y, int count, uint8_t *rgb);

#endif
